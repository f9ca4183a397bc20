import type { Command } from '../../../src/games/tetris/commands';
import type { TetrisEvent } from '../../../src/games/tetris/draft';
import { engine, type Action } from '../../../src/games/tetris/engine';
import { handlingOf } from '../../../src/games/tetris/settings';
import type { Hand, Setup, State } from '../../../src/games/tetris/state';
import type { GameView, Play } from '../../shell/game-view';

export type TetrisPlay = Play<State, Action, TetrisEvent>;
export type EngineView<Chosen extends Setup> = GameView<Chosen, State, Action, TetrisEvent>;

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
