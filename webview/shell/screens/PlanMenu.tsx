import type { JSX } from 'preact';
import { type Plan, titleOf } from '../../../src/runs/plan';
import type { GameView } from '../../kit/game-view';
import { DailyResult } from './DailyResult';
import { MenuFrame } from './MenuFrame';

/** The start menu of one fixed thing: a challenge, or a trial from the pack editor. */
export function PlanMenu({ view, plan }: { readonly view: GameView; readonly plan: Plan }): JSX.Element {
  const { challenge } = plan;

  return (
    <MenuFrame view={view} plan={plan} listing="one thing">
      <section class="plan-terms">
        <h2>{titleOf(view.descriptor, plan)}</h2>
        <p class="muted">{termsOf(plan)}</p>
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
