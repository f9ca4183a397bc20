import type { JSX } from 'preact';
import { formatResult } from '../../../src/records/words';
import { modesOf } from '../../../src/records/listing';
import { planOf, type Plan } from '../../../src/runs/plan';
import { listing } from '../host';
import { leaveRun, notice, openPage, playPlan } from '../navigation';
import { Icon } from '../../kit/Icon';
import type { Ending } from '../run/keeping';
import type { LiveRun } from '../run/live-run';
import { Box } from './Box';
import { DailyResult } from './DailyResult';
import { NameField } from './NameField';
import { NoticeLine } from './NoticeBox';

export function EndingBox({ run, ending }: { readonly run: LiveRun; readonly ending: Ending }): JSX.Element {
  const { descriptor } = run.view;
  const { id, plan } = run.header;
  const { game, table, challenge } = plan;
  const { outcome, rank } = ending;
  const next = outcome.solved && nextLevel(run);

  const buttons = (
    <>
      {next && (
        <button class="primary" onClick={() => playPlan(next)}>
          Next Level
        </button>
      )}
      <button class={next ? undefined : 'primary'} onClick={() => playPlan(plan)}>
        Play Again
      </button>
      {table !== undefined && (
        <button onClick={() => openPage({ name: 'scores', game, table, entry: id })}>Best Scores</button>
      )}
      <button onClick={leaveRun}>Menu</button>
    </>
  );

  return (
    <Box
      class={outcome.won ? 'ending won' : 'ending'}
      title={outcome.headline}
      buttons={buttons}
      footer={notice.value && <NoticeLine told={notice.value} />}
    >
      {outcome.result && <p class="ending-result">{formatResult(outcome.result)}</p>}
      {outcome.detail && <p class="muted">{outcome.detail}</p>}
      {outcome.result && table !== undefined && <Placing rank={rank} places={descriptor.tableSize} />}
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

function nextLevel({ view: { descriptor }, header: { plan } }: LiveRun): Plan | undefined {
  const modes = modesOf(descriptor, listing.value);
  const next = modes.find(({ id }) => id === plan.mode)?.level?.next;
  const mode = modes.find(({ id }) => id === next);
  return mode && planOf(descriptor, mode);
}
