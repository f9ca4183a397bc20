// Version 1 kept results and marks under names, which two packs could share. Each part that had such a name
// gets a copy, and goes on getting what version 1 adds.

import { filterKeys, groupBy, mapValues } from '../primitives/lists';
import { tableKey } from '../runs/plan';
import { type FormerNames, type KnownParts, mergeParts, type SeenPart } from '../library/parts';
import { NO_PROGRESS, type Progress, withSolved } from './progress';
import type { Scores } from './scores';
import { EMPTY_TABLE, withEntries } from './table';

export function hasFormerScores(
  { tables, progress }: Scores,
  { game, formerly, isBuiltIn }: SeenPart,
): boolean {
  const isSolved = !isBuiltIn && progress[game]?.solved[formerly.mode] !== undefined;
  return isSolved || Boolean(tables[tableKey(game, formerly.table)]?.entries.length);
}

/** A part, and the names that it takes results and marks from. */
export interface Heir {
  readonly id: string;
  readonly game: string;
  readonly from: FormerNames;
}

export function heirsIn({ parts }: Pick<Scores, 'parts'>): Heir[] {
  return Object.entries(parts).flatMap(([id, { game, formerly }]) =>
    formerly ? { id, game, from: formerly } : [],
  );
}

/** Gives each heir a copy of what `source` holds under its names. */
export function inherit(scores: Scores, heirs = heirsIn(scores), source = scores): Scores {
  const [tables, progress] = [{ ...scores.tables }, { ...scores.progress }];
  for (const [game, ofGame] of groupBy(heirs, (heir) => heir.game)) {
    const marks: Progress['solved'] = {};
    for (const { id, from } of ofGame) {
      const [key, table] = [tableKey(game, id), source.tables[tableKey(game, from.table)]];
      if (table?.entries.length)
        tables[key] = withEntries(tables[key] ?? EMPTY_TABLE, table.entries, table.ranking);
      const mark = source.progress[game]?.solved[from.mode];
      if (mark) marks[id] = mark;
    }
    if (Object.keys(marks).length > 0) progress[game] = withSolved(progress[game] ?? NO_PROGRESS, marks);
  }
  return { ...scores, tables, progress };
}

export function withParts(scores: Scores, changes: KnownParts): Scores {
  return inherit({ ...scores, parts: mergeParts(scores.parts, changes) });
}

/** The scores as a player sees them: without the tables and marks that have found their owners. */
export function withoutInherited(scores: Scores): Scores {
  const heirs = heirsIn(scores);
  const tables = new Set(heirs.map(({ game, from }) => tableKey(game, from.table)));
  const modes = new Set(heirs.flatMap(({ id, from }) => (from.mode === id ? [] : from.mode)));
  return {
    ...scores,
    tables: filterKeys(scores.tables, (key) => !tables.has(key)),
    progress: mapValues(scores.progress, (game) => ({
      ...game,
      solved: filterKeys(game.solved, (mode) => !modes.has(mode)),
    })),
  };
}
