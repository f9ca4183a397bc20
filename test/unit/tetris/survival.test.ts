import assert from 'node:assert/strict';
import { Dice, seeded } from '../../../src/contract/random';
import { adviceFor, cellIndexes, cellsOfMove } from '../../../src/games/blocks/coach/explanations';
import { judge } from '../../../src/games/blocks/coach/judging';
import { tapOf } from '../../../src/games/blocks/model/actions';
import { GRAY, withRows } from '../../../src/games/blocks/model/well';
import { actOnSide, isOver, startSide, tickSide } from '../../../src/games/blocks/play/side';
import { firstMoves, searchContextOf } from '../../../src/games/blocks/search/lines-of-play';
import { ATTACK } from '../../../src/games/blocks/search/profiles';
import { keysFor } from '../../../src/games/blocks/search/routes';
import { decide, firstIntent, MASTER_TICKS_PER_PIECE } from '../../../src/games/tetris/computer';
import { range } from '../../../src/primitives/lists';
import { finished } from '../../../src/primitives/task';

const VERSUS = { mode: 'versus', firstLevel: 1, strength: 5, revision: 2 };

/** A tall stack with a few rows that a piece might clear, under attacks that are due now or a piece later. */
function inDanger(setup, seed) {
  const dice = new Dice(seeded(seed));
  const state = startSide(setup, seed);
  const height = dice.between(11, 19);
  const tops = range(10).map(() => height - dice.between(0, 2));
  const shaft = dice.between(0, 9);
  tops[shaft] = height - dice.between(2, 4);
  const rows = range(height).map((y) =>
    tops.map((top, x) => (y < top && (y >= tops[shaft] || x !== (y * 3) % 10) ? GRAY : '.')).join(''),
  );
  const incoming = [
    { lines: 19 - height + dice.between(0, 2), dueAt: dice.between(0, MASTER_TICKS_PER_PIECE) },
    { lines: dice.between(1, 4), dueAt: MASTER_TICKS_PER_PIECE + dice.between(0, 3) },
  ].filter(({ lines }) => lines > 0);
  return { ...state, well: withRows(state.well, rows), garbage: { ...state.garbage, incoming } };
}

/** Every move, as the game itself plays it at the tick when Master would lock. */
function outcomesOf(state) {
  return firstMoves(searchContextOf(state, ATTACK), state).map(({ move }) => {
    const before = { ...state, ticks: MASTER_TICKS_PER_PIECE };
    const actions = keysFor(state, move).flatMap(tapOf);
    const after = actions.reduce((side, action) => actOnSide(side, action).state, before);
    const cells = cellsOfMove(state, move);
    return { before, after, cells, holds: move.holds, marks: String(cellIndexes(state, cells)) };
  });
}

/** The positions in which some moves survive and others do not. */
function closeCalls(setup, count, prepare = (state) => state) {
  const found = [];
  for (let seed = 0; found.length < count; seed++) {
    const state = prepare(inDanger(setup, seed));
    const outcomes = outcomesOf(state);
    const safe = outcomes.filter(({ after }) => !isOver(after));
    if (safe.length > 0 && safe.length < outcomes.length) found.push({ seed, state, outcomes, safe });
  }
  return found;
}

function afterMastersPiece(start) {
  let state = start;
  let intent = firstIntent(0);
  while (state.tally.pieces === 0 && !isOver(state)) {
    state = tickSide(state).state;
    const decided = decide(state, intent, 5);
    intent = decided.intent;
    for (const action of decided.actions) state = actOnSide(state, action).state;
  }
  return state;
}

describe('a piece that some move survives', () => {
  let inVersus;
  before(() => (inVersus = closeCalls(VERSUS, 80)));

  it('never tops Master out, as it did the Master of the first revision', () => {
    const deathsAt = (revision) =>
      inVersus
        .filter(({ state }) => isOver(afterMastersPiece({ ...state, setup: { ...VERSUS, revision } })))
        .map(({ seed }) => seed);
    assert.deepEqual(deathsAt(2), []);
    assert.ok(deathsAt(1).length > 5);
  });

  it('is a mistake to top out on, and Review shows a move that survives', () => {
    for (const { seed, state, outcomes, safe } of inVersus.slice(0, 40)) {
      const fatal = outcomes.find(({ after }) => isOver(after));
      const [mistake, other] = [fatal, safe.at(-1)].map((move) =>
        finished(judge({ ...move, entered: state, frame: 0 })),
      );
      assert.equal(mistake.title, 'Tops out', `seed ${seed}`);
      for (const finding of [mistake, other].filter(Boolean))
        assert.ok(
          safe.some(({ marks }) => marks === String(finding.marks.better)),
          `seed ${seed}`,
        );
    }
  });

  it('is placed by Zen’s advice so that the next piece can enter', () => {
    // Zen sweeps a full well instead of ending, so Marathon tells which moves would fill it.
    const nearTheTop = (state) => {
      const lift = Array(20 - state.well.rows.length).fill(GRAY.repeat(9) + '.');
      const well = withRows(state.well, [...lift, ...state.well.rows]);
      return { ...state, well, garbage: { ...state.garbage, incoming: [] } };
    };
    for (const { seed, state, safe } of closeCalls({ mode: 'marathon', firstLevel: 1 }, 40, nearTheTop)) {
      const { better, holds } = adviceFor({ ...state, setup: { mode: 'zen', firstLevel: 1 } });
      assert.ok(
        safe.some((move) => move.marks === String(better) && move.holds === holds),
        `seed ${seed}`,
      );
    }
  });
});
