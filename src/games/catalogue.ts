import * as v from 'valibot';
import type { Descriptor } from './descriptor';
import { memoryDescriptor } from './memory/descriptor';

export const CATALOGUE: readonly Descriptor[] = [memoryDescriptor];

export const GAME_IDS: readonly string[] = CATALOGUE.map(({ id }) => id);

export const GameId = v.picklist(GAME_IDS);

export function findGame(id: unknown): Descriptor | undefined {
  return CATALOGUE.find((descriptor) => descriptor.id === id);
}
