import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Descriptor } from '../../../src/contract/descriptor';
import { formatResult, ranksBy, DEFAULT_RANKING } from '../../../src/contract/result';
import { type ListedTable, tablesOf } from '../../../src/menus/listing';
import { andList, dateFormat, plural, t } from '../../../src/primitives/words';
import type { Entry } from '../../../src/records/leaderboard';
import type { Unsynced } from '../../../src/records/synced';
import { splitTableKey } from '../../../src/runs/plan';
import { CommandButton } from '../parts/Buttons';
import { ResultName } from '../parts/ResultName';
import { useShell, useTopic } from '../state/hooks';
import { RunTable, WatchButton } from './RunTable';
import { type ResultsPage, Tables } from './Tables';

const IMPORTED = { sign: '*', meaning: t('Imported') };
const OTHER_RULES = { sign: '†', meaning: t('Scored before the rules were edited') };

interface ScoreTableProps {
  readonly table: ListedTable;
  readonly levelName?: string;
  readonly highlighted?: string;
  /** The ids of the runs that have replays. */
  readonly watchable: readonly string[];
  readonly watch: (id: string) => void;
}

function ScoreTable({
  table: { title, entries, mode, victories, ranking = DEFAULT_RANKING },
  levelName = t('Level'),
  highlighted,
  watchable,
  watch,
}: ScoreTableProps): JSX.Element {
  const markOf = ({ imported, rules }: Entry): typeof IMPORTED | undefined => {
    if (imported) return IMPORTED;
    return mode && rules !== mode.rules ? OTHER_RULES : undefined;
  };
  const extras = (['level', 'moves'] as const).filter(
    (measure) => !ranksBy(ranking, measure) && entries.some((entry) => entry[measure] !== undefined),
  );

  const noteOn = (entry: Entry): string =>
    [
      dateOf(entry),
      ...extras.map(
        (measure) =>
          entry[measure] !== undefined &&
          (measure === 'level'
            ? `${levelName} ${entry.level}`
            : plural(entry.moves ?? 0, '{count} move', '{count} moves')),
      ),
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <>
      {Boolean(victories) && (
        <p>
          {plural(
            victories ?? 0,
            'You’ve won {count} time.',
            'You’ve won {count} times. These are your fastest wins.',
          )}
        </p>
      )}
      <RunTable
        label={title}
        isRanked
        highlighted={highlighted}
        rows={entries.map((entry, index) => ({
          id: entry.id,
          title: (
            <>
              <ResultName entry={entry} />
              {markOf(entry)?.sign}
            </>
          ),
          note: noteOn(entry),
          result: formatResult(entry, ranking),
          buttons: watchable.includes(entry.id) && (
            <WatchButton label={t('Watch #{rank}', { rank: index + 1 })} watch={() => watch(entry.id)} />
          ),
        }))}
      />
      {[...new Set(entries.map(markOf))].map(
        (mark) =>
          mark && (
            <p key={mark.sign} class="muted">
              {mark.sign} {mark.meaning}
            </p>
          ),
      )}
      {!mode && <p class="muted">{t('This game was deleted, or its pack isn’t available.')}</p>}
    </>
  );
}

/** An imported result has a day but no time, so its date is the same in every time zone. */
function dateOf({ at, imported }: Entry): string {
  if (at === undefined) return '';
  return dateFormat({ dateStyle: 'medium', timeZone: imported && 'UTC' }).format(at);
}

export function ScoresPage(opened: ResultsPage): JSX.Element {
  const { host } = useShell();
  const listing = host.listing.value;
  useTopic('history');
  const { watchable = [], unsynced } = host.history.value ?? {};
  const tablesFor = useCallback(
    (descriptor: Descriptor) => {
      const tables = tablesOf(descriptor, listing).filter(({ entries }) => entries.length > 0);
      const played = listing.scores.lastPlayed[descriptor.id]?.mode;
      return tables.map((table) => ({ ...table, isFirst: table.mode && table.mode.id === played }));
    },
    [listing],
  );

  return (
    <Tables
      opened={opened}
      tablesFor={tablesFor}
      gamesWithResults={Object.keys(listing.scores.tables).map((key) => splitTableKey(key).game)}
      isFirst={({ isFirst }) => isFirst}
      empty={(title) => t('No results yet. Finish a game of {title} to get on the board.', { title })}
      draw={(table, watch, { levelName }) => (
        <ScoreTable
          table={table}
          levelName={levelName}
          highlighted={opened.entry}
          watchable={watchable}
          watch={watch}
        />
      )}
      below={
        <>
          {unsynced && host.isInEditor && <UnsyncedNote {...unsynced} />}
          <CommandButton name="resetScores" class="link small-print">
            {t('Reset Scores…')}
          </CommandButton>
        </>
      }
    />
  );
}

function UnsyncedNote({ bests, rows, levels }: Unsynced): JSX.Element | null {
  const left = [
    bests > 0 && plural(bests, '{count} best result', '{count} best results'),
    levels > 0 && plural(levels, '{count} solved level', '{count} solved levels'),
    rows > 0 && plural(rows, '{count} other result', '{count} other results'),
  ].filter((words) => words !== false);
  if (left.length === 0) return null;
  if (bests + levels === 0)
    return (
      <p class="muted small-print">
        {t('Your best results are synced. A backup also includes the {rest}.', { rest: andList(left) })}
      </p>
    );
  return (
    <p class="muted small-print">
      {t('Settings Sync doesn’t have room for {left}. A backup includes everything.', {
        left: andList(left),
      })}
    </p>
  );
}
