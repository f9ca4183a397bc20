import type { Command } from '../../../src/games/blocks/commands';
import { engine, type Action } from '../../../src/games/blocks/game';
import type { Event } from '../../../src/games/blocks/next-state';
import { handlingOf } from '../../../src/games/blocks/settings';
import type { Setup } from '../../../src/games/blocks/setup';
import type { Hand, State } from '../../../src/games/blocks/state';
import type { GameView, Play } from '../../kit/game-view';

export type BlocksPlay = Play<State, Action, Event>;
export type EngineView<Chosen extends Setup> = GameView<Chosen, State, Action, Event>;

/** What the views of Tetris and Custom Tetris have in common. */
export const ENGINE_VIEW = {
  game: engine,
  realTime: true,
  adopt: (settings) => ({ type: 'adopt', handling: handlingOf(settings) }),
  isNaturalPoint: ({ type }) => type === 'locked',
} satisfies Partial<EngineView<Setup>>;

export function keyAction(command: Command, down: boolean, hand: Hand = 0): Action {
  return { type: down ? 'press' : 'release', command, hand };
}
