import type { GameId } from '../../src/games/catalog';
import type { GameView } from '../kit/game-view';
import { view as customTetris } from './custom-tetris/view';
import { view as invaders } from './invaders/view';
import { view as memory } from './memory/view';
import { view as oneTouch } from './one-touch/view';
import { view as tetris } from './tetris/view';
import { view as trace } from './trace/view';

/** A view for each game of the catalog. */
export const VIEWS: Readonly<Record<GameId, GameView>> = {
  tetris,
  'custom-tetris': customTetris,
  memory,
  'one-touch': oneTouch,
  invaders,
  trace,
};
