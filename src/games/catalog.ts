import type { Descriptor } from '../contract/descriptor';
import type { Game } from '../contract/game';
import { verbatim } from '../primitives/words';
import { customTetrisDescriptor } from './custom-tetris/descriptor';
import { customTetris } from './custom-tetris/game';
import { invadersDescriptor } from './invaders/descriptor';
import { invaders } from './invaders/game';
import { memoryDescriptor } from './memory/descriptor';
import { memory } from './memory/game';
import { oneTouchDescriptor } from './one-touch/descriptor';
import { oneTouch } from './one-touch/game';
import { tetrisDescriptor } from './tetris/descriptor';
import { tetris } from './tetris/game';
import { traceDescriptor } from './trace/descriptor';
import { trace } from './trace/game';

const GAMES = {
  tetris: { descriptor: tetrisDescriptor, rules: tetris },
  'custom-tetris': { descriptor: customTetrisDescriptor, rules: customTetris },
  memory: { descriptor: memoryDescriptor, rules: memory },
  'one-touch': { descriptor: oneTouchDescriptor, rules: oneTouch },
  invaders: { descriptor: invadersDescriptor, rules: invaders },
  trace: { descriptor: traceDescriptor, rules: trace },
};

export type GameId = keyof typeof GAMES;

export interface Listed {
  readonly descriptor: Descriptor;
  readonly rules: Game;
}

const LISTED: readonly Listed[] = Object.values(GAMES);

export const CATALOG = LISTED.map(({ descriptor }) => descriptor);
export const GAME_IDS = CATALOG.map(({ id }) => id);

export function findGame(id: unknown): Listed | undefined {
  return LISTED.find(({ descriptor }) => descriptor.id === id);
}

/** Looks up an id that has already been validated, and throws if it is unknown. */
export function gameCalled(id: string): Listed {
  const game = findGame(id);
  if (!game) throw new Error(verbatim(`There is no game "${id}".`));
  return game;
}
