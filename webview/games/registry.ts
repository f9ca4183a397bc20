import type { GameId } from '../../src/games/catalog';
import type { GameView } from '../kit/game-view';

/** A view for each game of the catalog. On the standalone page, each is a download of its own. */
export const VIEWS: Readonly<Record<GameId, () => Promise<{ view: GameView }>>> = {
  tetris: () => import('./tetris/view'),
  'custom-tetris': () => import('./custom-tetris/view'),
  memory: () => import('./memory/view'),
  'one-touch': () => import('./one-touch/view'),
  invaders: () => import('./invaders/view'),
  trace: () => import('./trace/view'),
};
