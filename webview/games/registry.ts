import type { GameId } from '../../src/games/catalogue';
import { customTetrisDescriptor } from '../../src/games/custom-tetris/descriptor';
import { invadersDescriptor } from '../../src/games/invaders/descriptor';
import { memoryDescriptor } from '../../src/games/memory/descriptor';
import { oneTouchDescriptor } from '../../src/games/one-touch/descriptor';
import { tetrisDescriptor } from '../../src/games/tetris/descriptor';
import type { PartEditor } from '../kit/editing/editing';
import type { Registered } from '../kit/game-view';
import { Tile as CustomTetrisTile } from './custom-tetris/Tile';
import { Tile as InvadersTile } from './invaders/Tile';
import { Tile as MemoryTile } from './memory/Tile';
import { Tile as OneTouchTile } from './one-touch/Tile';
import { Tile as TetrisTile } from './tetris/Tile';

/** A view for each game of the catalogue. Only its tile is loaded until it is opened. */
export const VIEWS: Readonly<Record<GameId, Registered>> = {
  tetris: { descriptor: tetrisDescriptor, Tile: TetrisTile, load: () => import('./tetris/view') },
  'custom-tetris': {
    descriptor: customTetrisDescriptor,
    Tile: CustomTetrisTile,
    load: () => import('./custom-tetris/view'),
  },
  memory: { descriptor: memoryDescriptor, Tile: MemoryTile, load: () => import('./memory/view') },
  'one-touch': { descriptor: oneTouchDescriptor, Tile: OneTouchTile, load: () => import('./one-touch/view') },
  invaders: { descriptor: invadersDescriptor, Tile: InvadersTile, load: () => import('./invaders/view') },
};

/** The pack editor's pages, for the games that have parts in packs. */
const EDITORS = [() => import('./custom-tetris/editor/editors'), () => import('./one-touch/editor/editors')];

export async function loadPartEditors(): Promise<PartEditor[]> {
  return (await Promise.all(EDITORS.map((load) => load()))).flatMap(({ editors }) => editors);
}
