import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Descriptor } from '../../../src/contract/descriptor';
import { formatResult } from '../../../src/contract/result';
import { groupBy } from '../../../src/primitives/lists';
import { capitalised, counted } from '../../../src/primitives/text';
import { streakOn } from '../../../src/records/daily';
import { CHALLENGES, minutesThisWeek, type PastRun, seriesOf } from '../../../src/records/history';
import { modesOf } from '../../../src/menus/listing';
import { Figures } from '../pages/Figures';
import { useShell } from '../state/context';
import { useToday } from '../state/use-today';
import { Calendar } from './Calendar';
import { Chart } from './Chart';
import { RunTable, WatchButton } from './RunTable';
import { type Opened, Tables, useTopic } from './Tables';

const MOST_LISTED = 20;

export function HistoryPage(opened: Opened): JSX.Element {
  const [{ host }, today] = [useShell(), useToday()];
  const history = useTopic('history');
  const listing = host.listing.value;
  const { dailies } = listing.scores;

  const tablesFor = useCallback(
    (descriptor: Descriptor) => {
      const modes = new Map(modesOf(descriptor, listing).map((mode) => [mode.id, mode]));
      // Each level is played once or twice, so they make one list.
      const keyOf = ({ mode }: PastRun): string => (modes.get(mode)?.level ? 'Levels' : mode);
      const titleOf = (mode: string): string =>
        modes.get(mode)?.title ?? listing.scores.parts[mode]?.name ?? capitalised(mode);
      const runs = (history?.runs ?? []).filter(({ game }) => game === descriptor.id);
      return [...groupBy(runs, keyOf)].map(([key, ofMode]) => ({
        key,
        title: titleOf(key),
        runs: ofMode,
        titleOf,
      }));
    },
    [history, listing],
  );

  const above = (
    <section class="week" aria-label="These weeks">
      <Calendar dailies={dailies} today={today} />
      <Figures
        figures={[
          ['Streak', counted(streakOn(dailies, today), 'day')],
          ['Breaks this week', `${minutesThisWeek(history?.runs ?? [], today)} min`],
        ]}
      />
    </section>
  );

  return (
    <Tables
      opened={opened}
      tablesFor={tablesFor}
      filled={history?.runs.map(({ game }) => game) ?? []}
      above={above}
      draw={(table, watch, { title }) =>
        table ? (
          <Runs
            {...table}
            key={table.key}
            isOneMode={table.key !== CHALLENGES}
            watchable={history?.watchable ?? []}
            watch={watch}
          />
        ) : (
          history && <p class="muted">Finish a game of {title}, and it is listed here.</p>
        )
      }
    />
  );
}

interface RunsProps {
  readonly runs: readonly PastRun[];
  readonly isOneMode: boolean;
  readonly titleOf: (mode: string) => string;
  readonly watchable: readonly string[];
  readonly watch: (id: string) => void;
}

function Runs({ runs, isOneMode, titleOf, watchable, watch }: RunsProps): JSX.Element {
  const series = isOneMode ? seriesOf(runs) : undefined;
  const when = (at: number): string =>
    new Date(at).toLocaleString(undefined, {
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
    });
  const summary = ({ result, ranking, won, isDefeat, mode }: PastRun): string =>
    result
      ? formatResult(result, ranking)
      : `${titleOf(mode)}: ${won ? 'finished' : isDefeat ? 'lost' : 'ended'}`;
  return (
    <>
      {series && series.values.length > 1 && <Chart series={series} />}
      {series && (
        <Figures
          figures={[
            ['Runs', runs.length],
            ['Average', series.measure.format(series.average)],
            ['Last five', series.measure.format(series.recentAverage)],
          ]}
        />
      )}
      <RunTable
        label="Recent runs"
        rows={runs.slice(0, MOST_LISTED)}
        columns={[
          { heading: 'When', class: 'words', cell: ({ at }) => when(at) },
          { heading: 'Result', class: 'wraps', cell: summary },
        ]}
        buttons={({ id, at }) =>
          watchable.includes(id) && <WatchButton what={`the run of ${when(at)}`} watch={() => watch(id)} />
        }
      />
    </>
  );
}
