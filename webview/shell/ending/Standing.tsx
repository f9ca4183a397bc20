import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Outcome } from '../../../src/contract/game';
import { describeGap, formatResult, fractionOfBest } from '../../../src/contract/result';
import { leaderboardRankOf } from '../../../src/menus/listing';
import { reasonForNoPoints } from '../../../src/menus/stakes';
import { bidiIsolate, sentences, t } from '../../../src/primitives/words';
import { finishedAttempt, ranksForItsDay } from '../../../src/records/daily';
import type { Average as Averaged } from '../../../src/records/history';
import { earnsRow } from '../../../src/records/scoring';
import { nameOfRival } from '../../../src/runs/plan';
import { attemptSummary } from '../../../src/sharing/lines';
import { Icon } from '../../kit/Icon';
import { rich } from '../../kit/rich';
import { Meter } from '../../kit/Stats';
import { Streak } from '../parts/Streak';
import type { LiveRun } from '../run/live-run';
import { useShell } from '../state/hooks';
import { Passed } from '../team/Passed';

const PLACES: Readonly<Record<number, string>> = {
  1: t('New best'),
  2: t('Your 2nd best'),
  3: t('Your 3rd best'),
};

export interface Ended {
  readonly run: LiveRun;
  readonly outcome: Outcome;
}

export function useStanding({ run: { header, view }, outcome }: Ended): ReturnType<typeof leaderboardRankOf> {
  const ranking = view.descriptor.rankingOf(header.plan.setup);
  return leaderboardRankOf(useShell().host.scores.value, header, ranking, outcome.result);
}

/** Shows how the result compares: on its leaderboard, against a rival, or as the day's attempt. */
export function Standing({ run, outcome }: Ended): JSX.Element {
  const { host, navigation, launcher } = useShell();
  const { descriptor } = run.view;
  const { id, plan } = run.header;
  const { result = {} } = outcome;
  const { game, table, rival, challenge } = plan;
  const ranking = descriptor.rankingOf(plan.setup);
  const { rank, best } = useStanding({ run, outcome }) ?? {};
  const counted = challenge?.day
    ? finishedAttempt(host.scores.value.dailies[game], challenge.day)
    : undefined;
  const other = rival?.result ?? best;
  const reason = counted?.id === id ? reasonForNoPoints(counted) : undefined;

  return (
    <>
      {rank !== undefined && (
        <button
          class={rank === 1 ? 'quiet ending-rank best' : 'quiet ending-rank'}
          title={t('Best Scores')}
          onClick={() => navigation.openPage({ name: 'scores', game, table, entry: id })}
        >
          {rank === 1 && <Icon name="star" />}
          {rank > descriptor.tableSize
            ? t('Not in your top {count}', { count: descriptor.tableSize })
            : (PLACES[rank] ?? t('Your {rank}th best', { rank }))}
          <Icon name="next" />
        </button>
      )}
      {other && (
        <div class={rank === 1 ? 'ending-gap best' : 'ending-gap'}>
          <Meter share={fractionOfBest(ranking, result, other)} />
          <span class="muted">
            {describeGap(
              ranking,
              result,
              other,
              rival?.result
                ? bidiIsolate(nameOfRival(rival))
                : rank === 1
                  ? t('your previous best')
                  : t('your best'),
            )}
          </span>
        </div>
      )}
      {earnsRow(outcome.result) && (rank === 1 || (counted?.id === id && ranksForItsDay(counted))) && (
        <Passed run={run} result={result} before={best} />
      )}
      {reason && <p class="muted">{sentences(t('This attempt doesn’t earn league points.'), reason)}</p>}
      {counted && counted.id !== id && (
        <p class="muted">
          {rich(t('Scored attempt: {result}'), {
            result: <strong>{attemptSummary(descriptor, counted)}</strong>,
          })}
        </p>
      )}
      {challenge?.day && <Streak day={launcher.today} />}
    </>
  );
}

/** The player's average in the run's mode. It must not be shown before the host has scored the run. */
export function Average({ run: { header, view }, outcome }: Ended): JSX.Element | undefined {
  const { requests } = useShell().host;
  const { descriptor } = view;
  const { game, mode, setup, challenge, trial } = header.plan;
  const name = challenge ? challenge.mode : mode;
  const isWanted = descriptor.showsAverage && outcome.won && !outcome.solved && !trial;
  const [average, setAverage] = useState<Averaged | null>();
  useLayoutEffect(() => {
    if (isWanted && name !== undefined) void requests.ask('average', { game, mode: name }).then(setAverage);
  }, [requests, isWanted, game, name]);
  if (!average) return undefined;
  return (
    <p class="muted">
      {rich(t('Your {title} average: {result} over {count} runs'), {
        title: descriptor.titleOf(setup),
        result: <strong>{formatResult(average.result, descriptor.rankingOf(setup))}</strong>,
        count: String(average.runs),
      })}
    </p>
  );
}
