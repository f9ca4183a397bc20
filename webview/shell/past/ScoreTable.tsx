import type { JSX } from 'preact';
import { formatResult, ranksBy, USUAL_RANKING } from '../../../src/contract/result';
import { counted } from '../../../src/primitives/text';
import type { ListedTable } from '../../../src/menus/listing';
import type { Entry } from '../../../src/records/table';
import { ResultName } from '../pages/ResultName';
import { type Column, RANK, RunTable, WatchButton } from './RunTable';

const IMPORTED = { sign: '*', meaning: 'Imported' };
const OTHER_RULES = { sign: '†', meaning: 'Set under rules that have since been edited' };

interface ScoreTableProps {
  readonly table: ListedTable;
  readonly levelName?: string;
  readonly highlighted?: string;
  /** The ids of the runs that have replays. */
  readonly watchable: readonly string[];
  readonly watch: (id: string) => void;
}

export function ScoreTable({
  table: { title, entries, mode, victories, ranking = USUAL_RANKING },
  levelName = 'Level',
  highlighted,
  watchable,
  watch,
}: ScoreTableProps): JSX.Element {
  if (entries.length === 0)
    return <p class="muted">No results yet. Finish a game of {title} to set the first.</p>;

  const markOf = ({ imported, rules }: Entry): typeof IMPORTED | undefined => {
    if (imported) return IMPORTED;
    return mode && rules !== mode.rules ? OTHER_RULES : undefined;
  };
  const extras = (['level', 'moves'] as const).filter(
    (measure) => !ranksBy(ranking, measure) && entries.some((entry) => entry[measure] !== undefined),
  );

  const columns: Column<Entry>[] = [
    RANK,
    {
      heading: 'Name',
      class: 'words',
      cell: (entry) => (
        <>
          <ResultName entry={entry} />
          {markOf(entry)?.sign}
        </>
      ),
    },
    { heading: 'Result', cell: (entry) => formatResult(entry, ranking) },
    ...extras.map((measure) => ({
      heading: measure === 'level' ? levelName : 'Moves',
      cell: (entry: Entry) => entry[measure],
    })),
    { heading: 'Date', class: 'muted date', cell: dateOf },
  ];

  return (
    <>
      {victories && <p>You have won {counted(victories, 'time')}. These were the fastest.</p>}
      <RunTable
        label={title}
        rows={entries}
        columns={columns}
        highlighted={highlighted}
        buttons={({ id }, index) =>
          watchable.includes(id) && <WatchButton what={`number ${index + 1}`} watch={() => watch(id)} />
        }
      />
      {[...new Set(entries.map(markOf))].map(
        (mark) =>
          mark && (
            <p key={mark.sign} class="muted">
              {mark.sign} {mark.meaning}
            </p>
          ),
      )}
      {!mode && <p class="muted">This game has been deleted, or its pack is not here.</p>}
    </>
  );
}

/** An imported result has a day but no time, so its date is the same in every time zone. */
function dateOf({ at, imported }: Entry): string {
  if (at === undefined) return '–';
  return new Date(at).toLocaleDateString(undefined, { dateStyle: 'short', timeZone: imported && 'UTC' });
}
