import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Outcome } from '../../../src/contract/game';
import { formatResult } from '../../../src/contract/result';
import { type Listing, modesOf, placeOfRun, playerOf } from '../../../src/records/listing';
import { earnsRow } from '../../../src/records/scoring';
import { type Plan, planOf } from '../../../src/runs/plan';
import { focusWithin } from '../../kit/focus';
import { Icon } from '../../kit/Icon';
import { browserTiming } from '../../kit/timing';
import { ResultName } from '../pages/ResultName';
import type { LiveRun } from '../run/live-run';
import { useShell } from '../state/context';
import { Box } from './Box';
import { DailyResult } from './DailyResult';
import { MainButton } from './MainButton';

/** The name field does not wait for the game's keys to rest, as a name holds some of them. */
const NAME_AFTER_MS = 350;

function useElapsed(milliseconds: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useLayoutEffect(() => browserTiming.after(milliseconds, () => setElapsed(true)), [milliseconds]);
  return elapsed;
}

export function EndingBox({
  run,
  outcome,
}: {
  readonly run: LiveRun;
  readonly outcome: Outcome;
}): JSX.Element {
  const { host, navigation } = useShell();
  const { view } = run;
  const { descriptor } = view;
  const { id, plan } = run.header;
  const { game, challenge } = plan;
  const isScored = run.isScored.value;
  const placed = placeOfRun(host.scores.value, plan, id, descriptor.tableSize);
  const table = placed?.table ?? plan.table;
  const [isNameless] = useState(!playerOf(host.listing.value).isKnown);
  const asksName = isNameless && placed !== undefined;
  const isSeen = useElapsed(NAME_AFTER_MS);
  const isSettled = isScored || host.requests.watchdog.isSilent.value;
  const next = outcome.solved && nextLevel(run, host.listing.value);

  const Again = next ? 'button' : MainButton;
  const buttons = (
    <>
      {next && <MainButton onClick={() => navigation.playPlan(view, next)}>Next Level</MainButton>}
      <Again onClick={() => navigation.playPlan(view, plan)}>Play Again</Again>
      {table !== undefined && (
        <button onClick={() => navigation.openPage({ name: 'scores', game, table, entry: id })}>
          Best Scores
        </button>
      )}
      <button onClick={() => navigation.leaveRun()}>Menu</button>
    </>
  );

  return (
    <Box
      class={outcome.won ? 'ending won' : 'ending'}
      title={outcome.headline}
      ready={isSettled && (asksName ? isSeen : !run.guard.isUp.value)}
      buttons={buttons}
    >
      {outcome.result && (
        <p class="ending-result">{formatResult(outcome.result, descriptor.rankingOf(plan.setup))}</p>
      )}
      {outcome.detail && <p class="muted">{outcome.detail}</p>}
      {isScored && earnsRow(outcome.result) && table !== undefined && (
        <Placing rank={placed?.rank} places={descriptor.tableSize} />
      )}
      {placed && (
        <div class="ending-name">
          <span class="muted">Name</span>
          <ResultName
            {...placed}
            isOwn
            asks={asksName}
            onDone={() => focusWithin(document.querySelector('.ending .actions'))}
          />
        </div>
      )}
      {challenge?.day !== undefined && <DailyResult descriptor={descriptor} day={challenge.day} />}
    </Box>
  );
}

function Placing({ rank, places }: { readonly rank?: number; readonly places: number }): JSX.Element {
  if (rank === undefined) return <p>Not in the top {places} this time</p>;
  return (
    <p class="ending-rank">
      {rank === 1 && <Icon name="star" />} {rank === 1 ? 'New best' : `Number ${rank} in the table`}
    </p>
  );
}

function nextLevel({ view: { descriptor }, header: { plan } }: LiveRun, listing: Listing): Plan | undefined {
  const modes = modesOf(descriptor, listing);
  const next = modes.find(({ id }) => id === plan.mode)?.level?.next;
  const mode = modes.find(({ id }) => id === next);
  return mode && planOf(descriptor, mode);
}
