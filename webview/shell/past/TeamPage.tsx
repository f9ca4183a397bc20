import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Descriptor } from '../../../src/contract/descriptor';
import { formatResult } from '../../../src/contract/result';
import { counted } from '../../../src/primitives/text';
import { type TeamEntry, teamTables } from '../../../src/sharing/team';
import { useShell } from '../state/context';
import { RunTable, WatchButton } from './RunTable';
import { type Opened, Tables, useTopic } from './Tables';

export function TeamPage(opened: Opened): JSX.Element {
  const shell = useShell();
  const team = useTopic('team');
  const tablesFor = useCallback(
    ({ id }: Descriptor) =>
      teamTables(team?.entries ?? [], id).map(([title, entries]) => ({ key: title, title, entries })),
    [team],
  );
  const race = ({ id, code, player, result }: TeamEntry): void =>
    shell.go({ place: 'challenge', ...code, rival: { name: player, result, replay: id } });

  const below = (
    <>
      <p class="muted" role="status">
        {!team
          ? 'Reading the team’s files…'
          : team.unchecked > 0 && `Checking ${counted(team.unchecked, 'more file')}…`}
      </p>
      {team && team.refusals.length > 0 && (
        <section class="refusals">
          <h2>Left out</h2>
          <ul>
            {team.refusals.map((refusal) => (
              <li key={refusal}>{refusal}</li>
            ))}
          </ul>
        </section>
      )}
      {Boolean(team?.entries.length) && (
        <p class="muted small-print">Each result has been replayed under its mode’s real rules.</p>
      )}
    </>
  );

  return (
    <Tables
      opened={opened}
      tablesFor={tablesFor}
      filled={team?.entries.map(({ code }) => code.game) ?? []}
      below={below}
      empty={
        team &&
        ((title) =>
          team.hasFolder
            ? `Nobody has posted a game of ${title}. After a game, choose Share › Post to Team, and commit the file.`
            : 'Open the folder that your team shares.')
      }
      draw={(table, watch) => (
        <RunTable
          label={table.title}
          isRanked
          rows={table.entries.map((entry) => ({
            id: entry.id,
            title: <bdi>{entry.player}</bdi>,
            note: new Date(entry.at).toLocaleDateString(undefined, { dateStyle: 'medium' }),
            result: formatResult(entry.result, entry.ranking),
            buttons: (
              <>
                <WatchButton what={entry.player} watch={() => watch(entry.id)} />
                <button aria-label={`Race ${entry.player}`} onClick={() => race(entry)}>
                  Race
                </button>
              </>
            ),
          }))}
        />
      )}
    />
  );
}
