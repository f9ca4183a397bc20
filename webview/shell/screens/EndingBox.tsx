import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Outcome } from '../../../src/contract/game';
import { describeGap, formatResult } from '../../../src/contract/result';
import { capitalised } from '../../../src/primitives/text';
import { nextChallenge } from '../../../src/records/daily';
import { type Listing, modesOf, needsName, playerOf, standingOf } from '../../../src/menus/listing';
import { earnsRow } from '../../../src/records/scoring';
import { challengeLine } from '../../../src/sharing/lines';
import { type Plan, planOf } from '../../../src/runs/plan';
import { focusWithin } from '../../kit/focus';
import { Icon } from '../../kit/Icon';
import { browserTiming } from '../../kit/timing';
import { CopyButton } from '../pages/CopyButton';
import { Figures } from '../pages/Figures';
import { ResultName } from '../pages/ResultName';
import type { LiveRun } from '../run/live-run';
import { useShell } from '../state/context';
import { Box } from './Box';
import { DailyResult } from './DailyResult';
import { MainButton } from './MainButton';
import { Splits } from './Pace';

/** The name field does not wait for the game's keys to rest, as a name holds some of them. */
const NAME_AFTER_MS = 350;
/** On a busy machine the buttons do not wait for the result to be written. */
const SCORE_PATIENCE_MS = 3000;

interface Props {
  readonly run: LiveRun;
  readonly outcome: Outcome;
}

function useElapsed(milliseconds: number, isWanted = true): boolean {
  const [elapsed, setElapsed] = useState(false);
  useLayoutEffect(
    () => (isWanted ? browserTiming.after(milliseconds, () => setElapsed(true)) : undefined),
    [milliseconds, isWanted],
  );
  return elapsed;
}

export function EndingBox({ run, outcome }: Props): JSX.Element {
  const { host } = useShell();
  const { descriptor } = run.view;
  const { id, plan } = run.header;
  const { result } = outcome;
  const ranking = descriptor.rankingOf(plan.setup);
  const isScored = run.isScored.value;
  const { table } = plan;
  const listing = host.listing.value;
  const standing = standingOf(listing.scores, run.header, ranking, result);
  const [asksName] = useState(needsName(listing, plan, outcome));
  const named = plan.challenge ? { id, name: playerOf(listing).name } : standing?.own;
  const best = standing?.best;
  const isSeen = useElapsed(NAME_AFTER_MS);
  const isSettled = useElapsed(SCORE_PATIENCE_MS, !isScored) || isScored;
  const [news, tell] = useState<string>();

  return (
    <Box
      class={outcome.won ? 'ending won' : 'ending'}
      title={outcome.headline}
      ready={isSettled && (asksName ? isSeen : !run.guard.isUp.value)}
      buttons={<Buttons run={run} outcome={outcome} table={table} tell={tell} />}
      footer={
        news && (
          <p class="hints" role="status">
            {news}
          </p>
        )
      }
    >
      {result && <p class="ending-result">{formatResult(result, ranking)}</p>}
      {outcome.detail && <p class="muted">{outcome.detail}</p>}
      {standing && result && (
        <p>
          <Placing rank={standing.rank} rows={descriptor.tableSize} />
          {best && (
            <span class="muted">
              {' '}
              · {describeGap(ranking, result, best)} {standing.rank === 1 ? 'your old best' : 'your best'}
            </span>
          )}
        </p>
      )}
      {plan.rival?.result && (
        <p class="ending-rank">
          {capitalised(describeGap(ranking, result ?? {}, plan.rival.result))} <bdi>{plan.rival.name}</bdi>
        </p>
      )}
      {outcome.figures && <Figures figures={outcome.figures} />}
      {outcome.footnote && <p class="muted ending-footnote">{outcome.footnote}</p>}
      {isScored && outcome.splits && outcome.splits.length > 1 && (
        <Splits splits={outcome.splits} against={best?.id} />
      )}
      {isScored && named && (
        <div class="ending-name">
          <span class="muted">Name</span>
          <ResultName
            entry={named}
            isOwn
            asks={asksName}
            onDone={() => focusWithin(document.querySelector('.ending .actions'))}
          />
        </div>
      )}
      {plan.challenge?.day !== undefined && <DailyResult descriptor={descriptor} day={plan.challenge.day} />}
    </Box>
  );
}

function Buttons({
  run,
  outcome,
  table,
  tell,
}: Props & { readonly table?: string; readonly tell: (news: string) => void }): JSX.Element {
  const shell = useShell();
  const { host, navigation } = shell;
  const {
    view,
    header: { id, plan, seed },
  } = run;
  const listing = host.listing.value;
  const level = outcome.solved && nextLevel(run, listing);
  const daily =
    plan.challenge?.day === undefined
      ? undefined
      : nextChallenge(
          navigation.games.map(({ descriptor }) => descriptor.id),
          listing.scores.dailies,
          navigation.today,
        );
  const canTakeBack = view.takeBack?.(run.state.value) !== undefined;
  const [hasReplay, noteReplay] = useState(true);
  const isScored = run.isScored.value;
  useLayoutEffect(() => {
    if (isScored && !plan.trial)
      void host.requests.ask('hasReplay', { id }).then((has) => noteReplay(has ?? true));
  }, [host, id, isScored, plan.trial]);
  const Again = level || daily !== undefined ? 'button' : MainButton;

  async function post(): Promise<void> {
    const answer = await host.requests.ask('post', { id });
    if (answer !== undefined) tell(answer);
  }

  return (
    <>
      {level && <MainButton onClick={() => navigation.playPlan(view, level)}>Next Level</MainButton>}
      {daily !== undefined && (
        <MainButton onClick={() => shell.go({ place: 'today' })}>Next Challenge</MainButton>
      )}
      <Again onClick={() => navigation.playPlan(view, plan)}>Play Again</Again>
      {canTakeBack && <button onClick={() => void navigation.takeBack(run)}>Undo</button>}
      {table !== undefined && (
        <button onClick={() => navigation.openPage({ name: 'scores', game: plan.game, table, entry: id })}>
          Best Scores
        </button>
      )}
      <button onClick={() => navigation.leaveRun()}>Menu</button>
      {seed !== undefined && !plan.trial && (
        <span class="links">
          {hasReplay && <button onClick={() => navigation.openPage({ name: 'replay', id })}>Watch</button>}
          <CopyButton
            label={plan.rival ? 'Copy Reply' : 'Copy Challenge'}
            text={challengeLine(
              view.descriptor,
              { name: playerOf(listing).name, plan, seed, outcome },
              listing.packs,
            )}
          />
          {hasReplay && earnsRow(outcome.result) && <button onClick={() => void post()}>Post to Team</button>}
        </span>
      )}
    </>
  );
}

function Placing({ rank, rows }: { readonly rank: number; readonly rows: number }): JSX.Element {
  if (rank > rows) return <>Not in the top {rows}</>;
  return (
    <span class="ending-rank">
      {rank === 1 && <Icon name="star" />} {rank === 1 ? 'New best' : `Number ${rank}`}
    </span>
  );
}

function nextLevel({ view: { descriptor }, header: { plan } }: LiveRun, listing: Listing): Plan | undefined {
  const modes = modesOf(descriptor, listing);
  const next = modes.find(({ id }) => id === plan.mode)?.level?.next;
  const mode = modes.find(({ id }) => id === next);
  return mode && planOf(descriptor, mode);
}
