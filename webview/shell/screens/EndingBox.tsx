import type { JSX } from 'preact';
import type { Outcome } from '../../../src/contract/game';
import { formatResult } from '../../../src/contract/result';
import { modesOf, rankIn, type Listing } from '../../../src/records/listing';
import { planOf, type Plan } from '../../../src/runs/plan';
import { Icon } from '../../kit/Icon';
import type { LiveRun } from '../run/live-run';
import { useShell } from '../state/context';
import { Box } from './Box';
import { DailyResult } from './DailyResult';
import { MainButton } from './MainButton';
import { NameField } from './NameField';
import { NoticeLine } from './NoticeBox';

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
  const { game, table, challenge } = plan;
  const isScored = run.isScored.value;
  const rank = table === undefined ? undefined : rankIn(host.scores.value, table, id, descriptor.tableSize);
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
      ready={isScored && !run.guard.isUp.value}
      buttons={buttons}
      footer={navigation.notice.value && <NoticeLine told={navigation.notice.value} />}
    >
      {outcome.result && (
        <p class="ending-result">{formatResult(outcome.result, descriptor.rankingOf(plan.setup))}</p>
      )}
      {outcome.detail && <p class="muted">{outcome.detail}</p>}
      {isScored && outcome.result && table !== undefined && (
        <Placing rank={rank} places={descriptor.tableSize} />
      )}
      {rank !== undefined && table !== undefined && <NameField table={table} id={id} />}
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
