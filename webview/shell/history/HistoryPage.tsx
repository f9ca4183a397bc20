import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { ChartedStat, Descriptor } from '../../../src/contract/descriptor';
import { formatResult } from '../../../src/contract/result';
import { modesOf } from '../../../src/menus/listing';
import { groupBy, itemAt } from '../../../src/primitives/lists';
import { capitalized } from '../../../src/primitives/text';
import { dateFormat, plural, t } from '../../../src/primitives/words';
import { streakOn } from '../../../src/records/daily';
import {
  CHALLENGES,
  minutesThisWeek,
  type PastRun,
  type Series,
  seriesOf,
} from '../../../src/records/history';
import { earnsRow } from '../../../src/records/scoring';
import { Choices } from '../../kit/Choices';
import { dailyTitle } from '../../../src/runs/plan';
import { StatList } from '../../kit/Stats';
import { ResultName } from '../parts/ResultName';
import { useShell, useToday, useTopic } from '../state/hooks';
import { Calendar } from './Calendar';
import { PostButton, RunTable, WatchButton } from './RunTable';
import { type ResultsPage, Tables } from './Tables';

const MAX_POINTS = 60;

/** A mode's latest results, with the best and the trend. Better is always higher. */
function Chart({ series }: { readonly series: Series }): JSX.Element {
  const { measure, best } = series;
  const values = series.values.slice(-MAX_POINTS);
  const trend = series.trend.slice(-MAX_POINTS);
  const worst = measure.sign * Math.min(...[...values, ...trend].map((value) => measure.sign * value));
  const x = (index: number): number => 3 + (94 * index) / (values.length - 1);
  const y = (value: number): number => 6 + (88 * (best - value)) / (worst === best ? 1 : best - worst);
  const words = t('Last {count} results, trending from {from} to {to}. Best: {best}.', {
    count: values.length,
    from: measure.format(itemAt(trend, 0)),
    to: measure.format(itemAt(trend, trend.length - 1)),
    best: measure.format(best),
  });

  const line = trend.map((value, index) => `${x(index)},${y(value)}`).join(' ');

  return (
    <figure class="chart">
      <div class="chart-scale muted" aria-hidden="true">
        <span>{measure.format(best)}</span>
        <span>{measure.format(worst)}</span>
      </div>
      <svg role="img" aria-label={words}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="chart-grid" d={`M0 ${y(best)}h100M0 50h100M0 94h100`} />
          <polygon class="chart-area" points={`${x(0)},100 ${line} ${x(trend.length - 1)},100`} />
          <polyline class="chart-trend" points={line} />
        </svg>
        {values.map((value, index) => (
          <circle
            key={index}
            class={value === best ? 'chart-best' : undefined}
            cx={`${x(index)}%`}
            cy={`${y(value)}%`}
            r={value === best ? 4.5 : 2.5}
          >
            <title>{measure.format(value)}</title>
          </circle>
        ))}
      </svg>
      <figcaption class="muted">{t('Last {count} results and trend', { count: values.length })}</figcaption>
    </figure>
  );
}

const MAX_LISTED = 20;

export function HistoryPage(opened: ResultsPage): JSX.Element {
  const { host } = useShell();
  const today = useToday();
  useTopic('history');
  const history = host.history.value;
  const [posted, setPosted] = useState<{ readonly id: string; readonly words?: string }>();
  function post(id: string): void {
    void host.requests.ask('post', { id }).then((words) => setPosted({ id, words }));
  }
  const [rowCount, setRowCount] = useState(MAX_LISTED);
  const listing = host.listing.value;
  const { dailies } = listing.scores;

  const tablesFor = useCallback(
    (descriptor: Descriptor) => {
      const modes = new Map(modesOf(descriptor, listing).map((mode) => [mode.id, mode]));
      // Each level is played once or twice, so they make one list.
      const keyOf = ({ mode }: PastRun): string => (modes.get(mode)?.level ? t('Levels') : mode);
      const titleOfMode = (mode: string): string =>
        modes.get(mode)?.title ??
        listing.scores.parts[mode]?.name ??
        (mode === CHALLENGES ? t('Challenges') : capitalized(mode));
      const runs = (history?.runs ?? []).filter(({ game }) => game === descriptor.id);
      return [...groupBy(runs, keyOf)].map(([key, ofMode]) => ({
        key,
        title: titleOfMode(key),
        runs: ofMode,
        titleOf: ({ mode, day }: PastRun): string =>
          day ? dailyTitle(t('Daily'), day) : mode === CHALLENGES ? t('Challenge') : titleOfMode(mode),
      }));
    },
    [history, listing],
  );

  const watchable = history?.watchable ?? [];
  const dailyCard = (
    <section class="card history-days" aria-label={t('Daily challenges')}>
      <Calendar days={history?.days ?? {}} today={today} />
      <StatList
        stats={[
          [t('Streak'), plural(streakOn(dailies, today), '{count} day', '{count} days')],
          [t('This week'), t('{minutes} min', { minutes: minutesThisWeek(history?.runs ?? [], today) })],
        ]}
      />
    </section>
  );

  return (
    <Tables
      opened={opened}
      tablesFor={tablesFor}
      gamesWithResults={history?.runs.map(({ game }) => game) ?? []}
      empty={history && ((title) => t('Finish a game of {title} to see your progress here.', { title }))}
      withEmpty={dailyCard}
      draw={({ key, title, runs, titleOf }, watch, { charts = [] }) => (
        <div class="history">
          {key !== CHALLENGES && <Progress title={title} runs={runs} charts={charts} />}
          {dailyCard}
          <section>
            <h2>{t('Recent runs')}</h2>
            <RunTable
              label={t('Recent runs')}
              rows={runs.slice(0, rowCount).map((run) => ({
                id: run.id,
                title: titleOf(run),
                note: (
                  <>
                    {[formatEndTime(run), run.day && describeAttempt(run)].filter(Boolean).join(' · ')}
                    {' · '}
                    <ResultName entry={{ id: run.id, name: run.name ?? '' }} />
                  </>
                ),
                status: posted?.id === run.id ? posted.words : undefined,
                result: describeResult(run),
                buttons: watchable.includes(run.id) && (
                  <>
                    {host.hasTeamFolders.value && earnsRow(run.result) && (
                      <PostButton
                        label={t('Post to Team: run from {time}', { time: formatEndTime(run) })}
                        post={() => post(run.id)}
                      />
                    )}
                    <WatchButton
                      label={t('Watch run from {time}', { time: formatEndTime(run) })}
                      watch={() => watch(run.id)}
                    />
                  </>
                ),
              }))}
            />
            {runs.length > rowCount && (
              <button class="quiet muted more-runs" onClick={() => setRowCount(rowCount + MAX_LISTED)}>
                {t('Show More')}
              </button>
            )}
          </section>
        </div>
      )}
    />
  );
}

function describeResult({ result, ranking, won, isDefeat }: PastRun): string {
  if (result) return formatResult(result, ranking);
  if (won) return t('Finished');
  return isDefeat ? t('Lost') : t('Unfinished');
}

function describeAttempt({ retry, late }: PastRun): string {
  if (late) return t('Too late for points');
  return retry ? t('Second try') : t('Scored attempt');
}

function formatEndTime({ at }: PastRun): string {
  return dateFormat({ month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' }).format(at);
}

interface ProgressProps {
  readonly title: string;
  readonly runs: readonly PastRun[];
  readonly charts: readonly ChartedStat[];
}

function Progress({ title, runs, charts }: ProgressProps): JSX.Element | null {
  const [wanted, choose] = useState<string>();
  const all: { id: string; content: string; series: Series }[] = [];
  for (const chart of [undefined, ...charts]) {
    const series = seriesOf(runs, chart);
    if (series) all.push({ id: chart?.key ?? 'result', content: chart?.title ?? t('Result'), series });
  }
  const { id, series } = all.find((chart) => chart.id === wanted) ?? all[0] ?? {};
  if (!series) return null;
  const { format } = series.measure;
  return (
    <section class="card history-progress" aria-label={t('Progress in {title}', { title })}>
      {all.some((chart) => chart.id !== 'result') && (
        <Choices class="chart-choice" label={t('Chart')} items={all} chosen={id} choose={choose} />
      )}
      {series.values.length > 1 ? (
        <Chart series={series} />
      ) : (
        <p class="muted">{t('Play {title} again to see a chart.', { title })}</p>
      )}
      <StatList
        stats={[
          [t('Recent best'), format(series.best)],
          [t('Average'), format(series.average)],
          [t('Average of last 5'), format(series.recentAverage)],
        ]}
      />
    </section>
  );
}
