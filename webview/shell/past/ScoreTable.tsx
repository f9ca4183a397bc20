import type { JSX } from 'preact';
import { formatResult, ranksBy, USUAL_RANKING } from '../../../src/contract/result';
import type { ListedTable } from '../../../src/records/listing';
import type { Entry } from '../../../src/records/table';
import { ResultName } from '../pages/ResultName';
import { WatchButton } from './Tables';

const IMPORTED = { sign: '*', meaning: 'Imported' };
const OTHER_RULES = { sign: '†', meaning: 'Set under rules that have since been edited' };

interface ScoreTableProps {
  readonly table: ListedTable;
  readonly highlighted?: string;
  /** The ids of the runs that have replays. */
  readonly watchable: readonly string[];
  readonly watch: (id: string) => void;
}

export function ScoreTable({
  table: { key, title, entries, mode, ranking = USUAL_RANKING },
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

  return (
    <>
      <table class="scores" aria-label={title}>
        <thead>
          <tr>
            <th aria-label="Rank">#</th>
            <th class="words">Name</th>
            <th>Result</th>
            {extras.map((measure) => (
              <th key={measure}>{measure === 'level' ? 'Level' : 'Moves'}</th>
            ))}
            <th class="date">Date</th>
            <th>
              <span class="hidden-text">Replay</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {entries.map((entry, index) => (
            <tr key={entry.id} aria-current={entry.id === highlighted || undefined}>
              <td>{index + 1}</td>
              <td class="words">
                <ResultName table={key} entry={entry} />
                {markOf(entry)?.sign}
              </td>
              <td>{formatResult(entry, ranking)}</td>
              {extras.map((measure) => (
                <td key={measure}>{entry[measure]}</td>
              ))}
              <td class="muted date">{dateOf(entry)}</td>
              <td class="does">
                {watchable.includes(entry.id) && (
                  <WatchButton what={`number ${index + 1}`} watch={() => watch(entry.id)} />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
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
