import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { canonical } from '../../../src/primitives/text';
import { formatResult } from '../../../src/contract/result';
import { type Plan, titleOf } from '../../../src/runs/plan';
import type { GameView } from '../../kit/game-view';
import { useShell } from '../state/context';
import { useToday } from '../state/use-today';
import { Box } from './Box';
import { DailyResult } from './DailyResult';
import { MainButton } from './MainButton';
import { MenuFrame } from './MenuFrame';

/** The start menu of one fixed thing: a challenge, or a trial from the pack editor. */
export function PlanMenu({ view, plan }: { readonly view: GameView; readonly plan: Plan }): JSX.Element {
  const [shell, today] = [useShell(), useToday()];
  const { game, challenge, rival } = plan;
  const paused = shell.navigation.suspendedRun(plan);
  const isOutdated = (challenge?.day ?? today) !== today && !paused;
  useEffect(() => {
    if (isOutdated) shell.go({ place: 'daily', game });
  }, [shell, game, isOutdated]);
  const kept = paused?.plan.rival;

  return (
    <MenuFrame view={view} plan={plan} kind="one thing">
      <section class="plan-terms">
        <h2>{titleOf(view.descriptor, plan)}</h2>
        <p class="muted">{termsOf(plan)}</p>
        {rival?.result && (
          <p>
            To beat: <strong>{formatResult(rival.result, view.descriptor.rankingOf(plan.setup))}</strong>, by{' '}
            <bdi>{rival.name}</bdi>
          </p>
        )}
        {kept && canonical(kept) !== canonical(rival) && (
          <p>
            Your paused run is against <bdi>{kept.name}</bdi>. Restart to take this challenge.
          </p>
        )}
        {challenge?.day !== undefined && <DailyResult descriptor={view.descriptor} day={challenge.day} />}
      </section>
    </MenuFrame>
  );
}

function termsOf({ challenge }: Plan): string {
  if (!challenge) return 'A trial from the pack editor. Nothing is saved or ranked.';
  return challenge.day === undefined
    ? 'Everyone with this seed gets the same game. It is not ranked.'
    : 'Everyone gets the same game on this day. Your first attempt counts.';
}

export function LackingScreen({ words }: { readonly words: string }): JSX.Element {
  const { host, navigation } = useShell();
  const buttons = (
    <>
      <MainButton onClick={() => navigation.show({ name: 'home' })}>All Games</MainButton>
      <button onClick={() => host.post({ type: 'command', name: 'importPack' })}>Import Pack…</button>
    </>
  );
  return (
    <>
      <h1 class="hidden-text">Break Arcade</h1>
      <Box role="alertdialog" title="That game is not here" buttons={buttons}>
        <p>{words}</p>
      </Box>
    </>
  );
}
