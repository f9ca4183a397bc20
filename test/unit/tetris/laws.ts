import assert from 'node:assert/strict';
import * as v from 'valibot';
import { cellsOf } from '../../../src/games/blocks/model/piece';
import { hasGravity } from '../../../src/games/blocks/model/rules';
import { State } from '../../../src/games/blocks/model/state';
import { EMPTY, isFree, OBSTACLE } from '../../../src/games/blocks/model/well';
import { isBlinking } from '../../../src/games/blocks/play/obstacles';
import { tetris as engine } from '../../../src/games/tetris/game';
import { sum } from '../../../src/primitives/numbers';
import { follow, stepOf } from './random-play';

export function assertNoOverlap(state) {
  const cells = state.pieces.flatMap((piece) => cellsOf(state, piece));
  assert.ok(
    cells.every(({ x, y }) => isFree(state.well, x, y)),
    'A piece is in a wall or a block.',
  );
  assert.equal(new Set(cells.map(({ x, y }) => `${x} ${y}`)).size, cells.length, 'The pieces overlap.');
  if (state.rival) assertNoOverlap(state.rival.side);
}

const blocksIn = (rows) => rows.join('').replaceAll(EMPTY, '').replaceAll(OBSTACLE, '').length;

/** Blocks come only from a lock or as garbage, and go only with a line, a sweep, an undo, the level or the round. */
export function assertBlocksKept(before, { state, events }) {
  if (events.some(({ type }) => type === 'leveled') && state.phase.name === 'briefing') return;
  if (before.phase.name === 'break' && state.well.rows.length === 0) return;
  if (events.some(({ type }) => type === 'undone' || type === 'swept')) return;
  const risen = sum(
    events.map((event) => (event.type === 'rose' ? event.lines * (state.well.width - 1) : 0)),
  );
  const locked = events.flatMap((event) => (event.type === 'locked' ? event.cells : []));
  const lines = events.flatMap((event) => (event.type === 'cleared' ? event.rows : []));
  if (before.well === state.well && locked.length === 0) return;
  const gone =
    blocksIn(lines.map((y) => before.well.rows[y] ?? '')) +
    locked.filter(({ y }) => lines.includes(y)).length;
  assert.equal(blocksIn(state.well.rows), blocksIn(before.well.rows) + locked.length + risen - gone);
  for (const y of lines) {
    const gaps = [...(before.well.rows[y] ?? EMPTY.repeat(state.well.width))].filter((at) => at === EMPTY);
    assert.equal(locked.filter((cell) => cell.y === y).length, gaps.length, 'A line with a gap was cleared.');
  }
}

/** Saves and restores before every tick and action, beside a run that is never saved. */
export function assertSavingChangesNothing(start, inputs) {
  let restored = start;
  follow(start, inputs, (_, { state, events }, input) => {
    const step = stepOf(v.parse(State, JSON.parse(JSON.stringify(restored))), input);
    restored = step.state;
    assert.deepEqual([{ ...restored, setup: state.setup }, step.events], [state, events]);
  });
}

const pictureOf = (state) => [
  state.well,
  String(state.pieces.map(({ x, y, turn }) => [x, y, turn])),
  state.phase.name,
  state.score,
  state.obstacleMove,
  isBlinking(state),
  state.rival && pictureOf(state.rival.side),
];

/** The shell sleeps for `restsFor`, so nothing may be seen or heard before that. */
export function assertRestsAreQuiet(start, inputs) {
  let quietTicks = engine.restsFor(start) - 1;
  follow(start, inputs, (before, { state, events }, input) => {
    if (input === 'tick' && quietTicks-- > 0)
      assert.deepEqual([pictureOf(state), events], [pictureOf(before), []]);
    else quietTicks = engine.restsFor(state) - 1;
    assert.ok(
      engine.outcome(state) || !hasGravity(state) || Number.isFinite(quietTicks),
      'The game would never wake.',
    );
  });
}
