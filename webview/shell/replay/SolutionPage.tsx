import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Solution } from '../../../src/contract/coach';
import { t } from '../../../src/primitives/words';
import { appendActions, EMPTY_LOG } from '../../../src/runs/run';
import { useTask } from '../../kit/timing';
import { PageFrame } from '../parts/Containers';
import type { LiveRun } from '../run/live-run';
import { reportSolutionShown, tryAgain } from '../state/coaching';
import { useShell } from '../state/hooks';
import { Player, useReplayRun } from './Player';

/** The answer to the puzzle that a run has failed. */
export function SolutionPage({ failed }: { readonly failed: LiveRun }): JSX.Element {
  const answer = useTask(useMemo(() => failed.view.coach.solve?.(failed.state.peek()), [failed]));
  if (answer && 'solution' in answer) return <Solved failed={failed} solution={answer.solution} />;
  return (
    <PageFrame title={t('Solution')} forReading>
      <p role="status">{answer?.reason ?? t('Looking for a solution…')}</p>
    </PageFrame>
  );
}

function Solved({
  failed,
  solution,
}: {
  readonly failed: LiveRun;
  readonly solution: Solution;
}): JSX.Element {
  const shell = useShell();
  const { view } = failed;
  const { id, plan, seed } = failed.header;
  const { game, mode } = plan;
  const run = useReplayRun(view, {
    ...solution,
    game,
    mode,
    seed: 0,
    log: appendActions(EMPTY_LOG, solution.log),
  });
  useEffect(() => {
    void reportSolutionShown(shell, failed);
  }, [shell, failed]);
  const head = <h1>{t('Solution to “{title}”', { title: view.descriptor.titleOf(plan.setup) })}</h1>;
  return (
    <Player {...{ view, run, head }}>
      <button class="primary" onClick={() => tryAgain(shell, failed)}>
        {t('Try Again')}
      </button>
      {seed !== undefined && !plan.trial && (
        <button onClick={() => shell.navigation.openPage({ name: 'replay', id, reviews: true })}>
          {t('Review')}
        </button>
      )}
    </Player>
  );
}
