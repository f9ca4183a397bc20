import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useState } from 'preact/hooks';
import type { Descriptor } from '../../../src/contract/descriptor';
import { formatResult } from '../../../src/contract/result';
import { dayOf, formatDay } from '../../../src/primitives/dates';
import { plural, t } from '../../../src/primitives/words';
import { POST_DAILIES, TEAM_FOLDER_SETTING } from '../../../src/settings/general';
import { TEAM_FOLDER } from '../../../src/team/entry';
import type { TeamStatus } from '../../../src/team/standings';
import { type TeamTable, teamTables } from '../../../src/team/tables';
import { Icon } from '../../kit/Icon';
import { RunTable, WatchButton } from '../history/RunTable';
import { type ResultsPage, Tables } from '../history/Tables';
import { SettingField } from '../options/SettingField';
import { CommandButton } from '../parts/Buttons';
import { useShell, useToday, useTopic } from '../state/hooks';
import { League } from './League';
import { PasteBox } from './Pasting';
import { useChallenge, useLeague } from './use-league';
import './team.css';

/** What has gone wrong with the folder, or with writing to it. */
function FolderWarnings({ trouble }: Pick<TeamStatus, 'trouble'>): JSX.Element {
  const { host } = useShell();
  const { count = 0, reason } = host.unposted.value ?? {};
  return (
    <>
      {trouble !== undefined && (
        <p class="warning-strip team-trouble" role="alert">
          <Icon name="warning" /> {trouble}
        </p>
      )}
      {count > 0 && (
        <div class="warning-strip team-trouble" role="status">
          <span>
            <strong>
              {plural(
                count,
                '{count} result is waiting to be posted.',
                '{count} results are waiting to be posted.',
              )}
            </strong>{' '}
            {reason !== trouble && reason}
          </span>
          <button onClick={() => host.post({ type: 'unposted', isWanted: true })}>{t('Post Now')}</button>
          <button onClick={() => host.post({ type: 'unposted', isWanted: false })}>{t('Don’t Post')}</button>
        </div>
      )}
    </>
  );
}

/** Shows where the team's files go, and the switch for posting dailies automatically. */
function Folder(): JSX.Element {
  const { host } = useShell();
  const folder = host.preferences.get(TEAM_FOLDER_SETTING).trim();
  const unchosen = t(
    'For verified results and replays, post to a team folder: a shared drive, a Git repo, or {folder} in a workspace.',
    { folder: TEAM_FOLDER },
  );
  return (
    <section class="team-folder">
      <h2>{t('Team folder')}</h2>
      <p class="muted">{folder || unchosen}</p>
      <CommandButton name="chooseTeamFolder">{t('Select Folder…')}</CommandButton>
      <SettingField of={POST_DAILIES} />
    </section>
  );
}

export function TeamPage(opened: ResultsPage): JSX.Element {
  const { host } = useShell();
  const today = useToday();
  const { report } = opened;
  const [picked, choose] = useState(report?.day ?? opened.day);
  useLayoutEffect(() => {
    if (report?.day) choose(report.day);
  }, [report]);
  const day = picked ?? today;
  useTopic('team', day);
  const team = host.team.value;
  const packs = host.packs.value;
  const { entries, standings } = useLeague(day) ?? {};
  const tablesFor = useCallback(
    (descriptor: Descriptor) => teamTables(entries ?? [], descriptor, packs),
    [entries, packs],
  );
  const refusals = team?.refusals ?? [];
  const above = team ? (
    <>
      <FolderWarnings trouble={team.trouble} />
      <PasteBox leads={entries?.length === 0 && team.winners.length === 0} report={report} />
      <League {...{ team, standings, day, today, choose }} />
      {entries?.[0] && <h2 class="team-tables">{t('Best results')}</h2>}
    </>
  ) : (
    <p class="muted">{t('Loading team files…')}</p>
  );
  const below = team && (
    <>
      {refusals.length > 0 && (
        <section class="refusals">
          <h2>{t('Skipped')}</h2>
          <ul>
            {refusals.map((refusal) => (
              <li key={refusal}>{refusal}</li>
            ))}
          </ul>
        </section>
      )}
      {host.hasTeamFolders.value && <Folder />}
    </>
  );
  return (
    <Tables
      {...{ opened, tablesFor, above, below }}
      hidesGames={!entries?.[0]}
      gamesWithResults={entries?.map(({ code }) => code.game) ?? []}
      empty={(game) => t('No one has posted a {game} result yet.', { game })}
      draw={(table, watch) => <Table table={table} watch={watch} />}
    />
  );
}

function Table({
  table,
  watch,
}: {
  readonly table: TeamTable;
  readonly watch: (id: string) => void;
}): JSX.Element {
  const challengeOf = useChallenge();
  const rows = table.entries.map((entry) => {
    const { id, source, player, day, at } = entry;
    const isPasted = source === 'pasted';
    const challenge = table.isHere && challengeOf(entry, player, isPasted ? undefined : id);
    const date = formatDay((source && day) ?? dayOf(new Date(at)), { dateStyle: 'medium' });
    return {
      id,
      title: <bdi>{player}</bdi>,
      note: isPasted ? t('self-reported, not verified') : date,
      result: formatResult(entry.result, entry.ranking),
      buttons: (
        <>
          {!isPasted && <WatchButton label={t('Watch {player}', { player })} watch={() => watch(id)} />}
          {challenge && (
            <button
              aria-label={isPasted ? t('Play against {player}', { player }) : t('Race {player}', { player })}
              onClick={challenge}
            >
              {isPasted ? t('Play') : t('Race')}
            </button>
          )}
        </>
      ),
    };
  });
  return <RunTable label={table.title} isRanked rows={rows} />;
}
