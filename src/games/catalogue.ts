import * as v from 'valibot';
import { customTetrisDescriptor } from './custom-tetris/descriptor';
import type { Descriptor } from '../contract/descriptor';
import { invadersDescriptor } from './invaders/descriptor';
import { memoryDescriptor } from './memory/descriptor';
import { oneTouchDescriptor } from './one-touch/descriptor';
import { tetrisDescriptor } from './tetris/descriptor';

export const CATALOGUE: readonly Descriptor[] = [
  tetrisDescriptor,
  customTetrisDescriptor,
  memoryDescriptor,
  oneTouchDescriptor,
  invadersDescriptor,
];

export const GAME_IDS: readonly string[] = CATALOGUE.map(({ id }) => id);

export const GameId = v.picklist(GAME_IDS);

export function findGame(id: unknown): Descriptor | undefined {
  return CATALOGUE.find((descriptor) => descriptor.id === id);
}
