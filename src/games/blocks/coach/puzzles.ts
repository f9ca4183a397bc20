import type { SolveResult, NewPart, Solution } from '../../../contract/coach';
import { itemAt, range } from '../../../primitives/lists';
import type { Task } from '../../../primitives/task';
import { t } from '../../../primitives/words';
import { type Action, tapOf } from '../model/actions';
import type { CustomGame, Level } from '../model/definition';
import type { Tap } from '../model/intent';
import { stepFrom } from '../model/next-state';
import { rulesAt } from '../model/rules';
import { type CustomSetup, customSetup } from '../model/setup';
import type { State } from '../model/state';
import { EMPTY, GRAY } from '../model/well';
import { takeFromQueue } from '../play/dealing';
import { actOnSide, startSide, tickSide } from '../play/side';
import type { Move } from '../search/lines-of-play';
import { keysFor } from '../search/routes';
import { solve } from '../search/solver';

const PUZZLE_PIECES = [5, 9];
const PLACEMENTS_PER_GOAL = 30_000;
/** The empty rows above the stack, which a piece needs in order to enter. */
const HEADROOM = { least: 2, usual: 8 };

/** The taps of all the moves, each from where its piece enters. */
export function keysOfAll(start: State, moves: readonly Move[]): Tap[] {
  let state = start;
  return moves.flatMap((move) => {
    const keys = keysFor(state, move);
    for (const action of keys.flatMap(tapOf)) state = actOnSide(state, action).state;
    return keys;
  });
}

/** Turns keys into a solution that is easy to watch: soft drop is held, not tapped. */
function solutionOf(setup: CustomSetup, keys: readonly Tap[]): Solution {
  let state = startSide(setup, 0);
  const log: Solution['log'][number][] = [];
  function take(type: 'press' | 'release', command: Tap): void {
    const action: Action = { type, command, hand: 0 };
    log.push({ tick: state.ticks, action });
    state = actOnSide(state, action).state;
  }
  keys.forEach((key, at) => {
    const { y } = itemAt(state.pieces, 0);
    if (key !== 'softDrop' || keys[at - 1] !== key) take('press', key);
    while (key === 'softDrop' && state.pieces[0]?.y === y) state = tickSide(state).state;
    const isHeldOn = key === 'softDrop' && keys[at + 1] === key;
    if (['left', 'right', 'softDrop'].includes(key) && !isHeldOn) take('release', key);
  });
  return { setup, ticks: state.ticks, log };
}

/** Solves one level. The solution plays without gravity, so that a viewer has time to see each key. */
export function* answerTo({ game, shapes }: CustomSetup, level: Level): Task<SolveResult> {
  if (level.obstacles > 0)
    return { reason: t('This puzzle’s obstacles move randomly, so no single solution always works.') };
  const setup = customSetup({ ...game, levels: [{ ...level, speed: 0 }] }, shapes);
  const start = startSide(setup, 0);
  const moves = yield* solve(start);
  if (moves === 'too large') return { reason: t('This puzzle is too large to check for a solution.') };
  if (moves !== 'none') return { solution: solutionOf(setup, keysOfAll(start, moves)) };
  return {
    reason: level.bonus ? t('This puzzle requires lifting a piece.') : t('This puzzle has no solution.'),
  };
}

/** The piece in play, the held one, and those that would have come. */
function piecesFrom(state: State, count: number): string[] {
  const dealt = [...state.pieces, ...(state.held ? [state.held] : [])];
  stepFrom(state, (next) => dealt.push(...range(count - dealt.length).flatMap(() => takeFromQueue(next))));
  return dealt.map(({ shape }) => itemAt(rulesAt(state).shapes, shape).name);
}

/** Makes a puzzle of a position. Its goal is the most lines that the solver can clear with the next few pieces. */
export function* puzzleFrom(state: State): Task<NewPart | undefined> {
  const { width, depth, rows } = state.well;
  if (rows.length > depth - HEADROOM.least) return undefined;
  const board = rows
    .map((row) => Array.from(row, (cell) => (cell === EMPTY ? cell : GRAY)).join(''))
    .reverse();
  const gameWith = (queue: string[], lines: number): CustomGame => ({
    name: t('Moment'),
    rows: Math.min(depth, Math.max(rows.length, 4) + HEADROOM.usual),
    columns: width,
    levels: [
      {
        speed: 0,
        direction: 'down',
        obstacles: 0,
        pieces: 1,
        bonus: false,
        shapes: [],
        lines,
        queue,
        ...(board.length > 0 && { board }),
      },
    ],
  });

  for (const queue of PUZZLE_PIECES.map((count) => piecesFrom(state, count))) {
    let lines = 0;
    const startWith = (goal: number): State => startSide(customSetup(gameWith(queue, goal), []), 0);
    while (typeof (yield* solve(startWith(lines + 1), PLACEMENTS_PER_GOAL)) !== 'string') lines++;
    if (lines > 0) return { kind: 'games', value: gameWith(queue, lines) };
  }
  return undefined;
}
