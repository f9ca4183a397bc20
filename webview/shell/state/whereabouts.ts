import type { Destination } from '../../../src/protocol/destination';
import type { Plan } from '../../../src/runs/plan';
import type { Page, Screen } from './screens';

/** Where a rebuilt page, or the other surface, should carry on. */
export function whereaboutsOf(shown: Screen | undefined, page: Page | undefined): Destination {
  if (page?.name === 'replay') return { place: 'replay', id: page.id, reviews: page.reviews };
  switch (shown?.name) {
    case 'menu':
      return { place: 'menu', game: shown.view.descriptor.id, mode: shown.mode };
    case 'learn':
      return { place: 'learn', game: shown.view.descriptor.id };
    case 'connect':
      // A diff quotes the agent's settings, which must not be stored with the page.
      return shown.instructions.diff
        ? { place: 'home' }
        : { place: 'connect', instructions: shown.instructions };
    case 'plan':
      return startOf(shown.plan);
    case 'run': {
      const {
        header: { plan },
        phase,
      } = shown.run;
      if (plan.trial) return startOf(plan);
      // A daily challenge keeps its date though the day has changed, so its run is found by mode.
      return phase.value === 'over'
        ? { place: 'ending', checkpoint: shown.run.checkpoint }
        : { place: 'game', game: plan.game, mode: plan.mode };
    }
    default:
      return page?.name === 'scores' || page?.name === 'history' || page?.name === 'team'
        ? { place: page.name, game: page.game }
        : { place: 'home' };
  }
}

function startOf(plan: Plan): Destination {
  const { game, challenge, rival } = plan;
  if (!challenge) return { place: 'trial', plan, start: false };
  return challenge.day === undefined || rival
    ? { place: 'challenge', game, mode: challenge.mode, seed: challenge.seed, rival }
    : { place: 'daily', game };
}
