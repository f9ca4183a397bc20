import { Dice } from '../../../contract/random';
import { ticksIn } from '../../../contract/time';
import { itemAt, range } from '../../../primitives/lists';
import { sum } from '../../../primitives/numbers';
import { type NextState, emit } from '../model/next-state';
import { rulesAt } from '../model/rules';
import type { Clear } from '../model/scoring';
import type { State } from '../model/state';
import { EMPTY, GRAY } from '../model/well';

const GARBAGE_DELAY_TICKS = ticksIn(500);
const MAX_ROWS_TO_DIG_AT_ONCE = 9;

/** Garbage lines sent, indexed by the number of lines cleared or by the length of the combo. */
export const ATTACKS = {
  plain: [0, 0, 1, 2, 4],
  spin: [0, 2, 4, 6],
  perfect: 10,
  combo: [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
};

export function isGarbage(row: string): boolean {
  return row.includes(GRAY);
}

export function incomingLines({ garbage }: State): number {
  return sum(garbage.incoming.map(({ lines }) => lines));
}

/** The lines that a clear is worth against the other player. */
export function attackOf({ lines, spin, backToBack, combo, perfect }: Clear): number {
  const forLines = itemAt(spin === 'full' ? ATTACKS.spin : ATTACKS.plain, lines) + Number(backToBack);
  return (
    (perfect ? ATTACKS.perfect : forLines) + itemAt(ATTACKS.combo, Math.min(combo, ATTACKS.combo.length - 1))
  );
}

/** A clear first cancels incoming garbage, oldest first, and sends what is left. */
export function attack(next: NextState, clear: Clear): void {
  let left = attackOf(clear);
  const incoming: State['garbage']['incoming'] = [];
  for (const { lines, dueAt } of next.garbage.incoming) {
    const canceled = Math.min(left, lines);
    left -= canceled;
    next.tally = { ...next.tally, canceled: (next.tally.canceled ?? 0) + canceled };
    if (canceled < lines) incoming.push({ lines: lines - canceled, dueAt });
  }
  next.garbage = { ...next.garbage, incoming };
  if (left === 0) return;
  next.tally = { ...next.tally, sent: next.tally.sent + left };
  emit(next, { type: 'sent', lines: left });
}

export function receive(next: NextState, lines: number): void {
  const incoming = [...next.garbage.incoming, { lines, dueAt: next.ticks + GARBAGE_DELAY_TICKS }];
  next.garbage = { ...next.garbage, incoming };
  emit(next, { type: 'received', lines });
}

/** Pushes the stack up with garbage rows that share one hole, never in the same column as the previous hole. */
function push(next: NextState, lines: number): void {
  const { well, garbage } = next;
  const dice = new Dice(garbage.random);
  const hole = dice.pick(range(well.width).filter((x) => x !== garbage.lastHole));
  const row = GRAY.repeat(hole) + EMPTY + GRAY.repeat(well.width - hole - 1);
  next.well = { ...well, rows: [...range(lines).map(() => row), ...well.rows] };
  next.garbage = { ...garbage, random: dice.save(), lastHole: hole };
}

/** The size of each batch of rows that rises if a piece locks now without a clear. */
export function dueGarbage(state: State): number[] {
  const { garbage, goal = 0 } = rulesAt(state);
  if (garbage === 'dig') {
    const wanted = Math.min(MAX_ROWS_TO_DIG_AT_ONCE, goal - state.linesTowardsGoal);
    return range(wanted - state.well.rows.filter(isGarbage).length).map(() => 1);
  }
  return state.garbage.incoming.filter(({ dueAt }) => dueAt <= state.ticks).map(({ lines }) => lines);
}

export function raiseGarbage(next: NextState): void {
  const batches = dueGarbage(next);
  if (batches.length === 0) return;
  next.garbage = { ...next.garbage, incoming: next.garbage.incoming.slice(batches.length) };
  for (const lines of batches) push(next, lines);
  emit(next, { type: 'rose', lines: sum(batches) });
}
