import { Dice, seeded } from '../../src/contract/random';
import { CATALOG, GAME_IDS } from '../../src/games/catalog';
import { modesOf } from '../../src/menus/listing';
import { daysAfter } from '../../src/primitives/dates';
import { range } from '../../src/primitives/lists';
import { CHALLENGES } from '../../src/records/history';
import type { Mark } from '../../src/records/progress';
import { mergeRecords, NO_RECORDS, type Records } from '../../src/records/records';
import type { RunRecord } from '../../src/records/run-record';
import { NO_SCORES } from '../../src/records/scores';
import { tableKey } from '../../src/runs/plan';
import { BUILT_IN } from './built-in';

const DAYS = 365;
const RUNS_A_DAY = 10;
/** Besides those of the built-in modes. */
const OWN_TABLES = 30;

/** The records of someone who plays every daily and ten other runs every day, and has solved every level. */
export function aYearOfPlay(lastDay: string): Records {
  const dice = new Dice(seeded(1));
  const listing = { packs: BUILT_IN, settings: {}, scores: NO_SCORES };
  const modes = CATALOG.flatMap((game) => modesOf(game, listing).map((mode) => ({ game: game.id, ...mode })));
  const parts = range(OWN_TABLES).map((index) => {
    const part = {
      game: 'custom-tetris',
      pack: 'global/My Pack',
      name: `My Game ${index}`,
      fingerprint: '1a2b3c4',
      at: 1,
    };
    return [`part-${(1e9 + index).toString(36)}`, part] as const;
  });
  const ranked = [
    ...modes.filter((mode): mode is typeof mode & { table: string } => mode.table !== undefined),
    ...parts.map(([id, { game }]) => ({ game, id, table: id })),
  ];

  function runOf(game: string, mode: string, at: number): RunRecord {
    return {
      id: dice.between(2 ** 44, 2 ** 48 - 1).toString(16),
      game,
      stamp: ['a1b2c3', at],
      name: 'Keen Player',
      at,
      result: { score: dice.between(1, 99_999), level: dice.between(1, 15) },
      ranking: ['most score'],
      history: { mode, playedMs: dice.between(60_000, 300_000), won: false },
    };
  }

  const runs = range(DAYS).flatMap((index) => {
    const day = daysAfter(lastDay, index + 1 - DAYS);
    const noon = Date.parse(`${day}T12:00Z`);
    const daily = { day, startedAt: noon, status: 'ended', streak: index + 1 } as const;
    return [
      ...GAME_IDS.map((game, minute) => ({ ...runOf(game, CHALLENGES, noon + minute * 60_000), daily })),
      ...range(RUNS_A_DAY).map((turn) => {
        const { game, id, table } = dice.pick(ranked);
        return { ...runOf(game, id, noon + (turn + 1) * 600_000), tables: [tableKey(game, table)] };
      }),
    ];
  });
  const marks = modes
    .filter(({ level }) => level)
    .map(({ game, id }): Mark => ({
      game,
      mode: id,
      how: 'unaided',
      stamp: ['a1b2c3', Date.parse(lastDay)],
    }));
  const player = { id: 'a1b2c3d4e5f6a7b8', name: 'Keen Player', at: 1 };
  return mergeRecords(NO_RECORDS, { player, runs, marks, parts: Object.fromEntries(parts) });
}
