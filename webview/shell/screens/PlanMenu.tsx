import type { JSX } from 'preact';
import type { Plan } from '../../../src/runs/plan';
import { show } from '../navigation';
import { viewOf } from '../views';
import { DailyResult } from './DailyResult';
import { MenuFrame } from './MenuFrame';

/** The start menu of one fixed thing: a challenge, or a trial from the pack editor. */
export function PlanMenu({ plan }: { readonly plan: Plan }): JSX.Element {
  const { game, title, challenge } = plan;
  const view = viewOf(game);
  const allModes = <button onClick={() => show({ name: 'menu', game })}>All Modes</button>;
  return (
    <MenuFrame view={view} plan={plan} moreButtons={allModes}>
      <section class="plan-terms">
        <h2>{title}</h2>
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
