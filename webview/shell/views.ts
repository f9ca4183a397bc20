import found from 'game-views';
import { CATALOGUE } from '../../src/games/catalogue';
import type { GameView } from '../kit/game-view';

/** In the catalogue's order. */
export const VIEWS = CATALOGUE.flatMap((game) => found.filter(({ descriptor }) => descriptor === game));

export function viewOf(game: string): GameView {
  const view = VIEWS.find(({ descriptor }) => descriptor.id === game);
  if (!view) throw new Error(`There is no view for the game "${game}".`);
  return view;
}
