import type { Instructions } from '../../../src/connecting/instructions';
import type { Destination } from '../../../src/protocol/destination';
import type { Plan } from '../../../src/runs/plan';
import type { PasteReport } from '../../../src/team/pasted';
import type { GameView } from '../../kit/game-view';
import type { LiveRun } from '../run/live-run';

/** Where a rebuilt page, or the other surface, should carry on. */
export function locationOf(shown: Screen | undefined, page: Page | undefined): Destination {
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

export type Screen =
  | { readonly name: 'home' }
  | { readonly name: 'menu'; readonly view: GameView; readonly mode?: string }
  /** The start menu of one fixed thing: a challenge, or a trial from the pack editor. */
  | { readonly name: 'plan'; readonly view: GameView; readonly plan: Plan }
  | { readonly name: 'learn'; readonly view: GameView }
  | { readonly name: 'run'; readonly run: LiveRun }
  | { readonly name: 'connect'; readonly instructions: Instructions }
  /** A shared line that cannot be played here. */
  | { readonly name: 'lacking'; readonly words: string }
  | { readonly name: 'crash'; readonly cause: string; readonly runId?: string };

/** Covers the screen until the player goes back. */
export type Page = { /** The page that Back leads to. */ readonly from?: Page } & (
  | { readonly name: 'rules'; readonly view: GameView }
  | { readonly name: 'options'; readonly view?: GameView }
  | {
      readonly name: 'scores' | 'history' | 'team';
      readonly game?: string;
      readonly table?: string;
      readonly entry?: string;
      /** The day of the league that the team's page opens at. */
      readonly day?: string;
      /** What the paste that led there came to. */
      readonly report?: PasteReport;
    }
  | { readonly name: 'work' }
  | {
      readonly name: 'replay';
      readonly id: string;
      readonly reviews?: boolean;
      /** Where the player left it to practice, and which of the review's findings was showing. */
      readonly frame?: number;
      readonly finding?: number;
    }
  | { readonly name: 'solution'; readonly failed: LiveRun }
);

/** What a link's game does not need, which waits until everything has loaded. */
export type Late = Extract<
  Screen | Page,
  { name: 'home' | 'menu' | 'learn' | 'scores' | 'history' | 'team' | 'replay' | 'solution' }
>;

export type PageDestination = Extract<
  Destination,
  { place: 'scores' | 'history' | 'team' } | { place: 'replay' }
>;

export function isPage(destination: Destination): destination is PageDestination {
  return ['scores', 'history', 'team', 'replay'].includes(destination.place);
}

export interface Question {
  readonly title: string;
  readonly detail: string;
  readonly yes: string;
  readonly onYes: () => void;
  /**
   * Whether the restart key opened it, perhaps as part of a word. Holding that key answers yes. Enter or a letter
   * answers no.
   */
  readonly isByKey?: boolean;
}
