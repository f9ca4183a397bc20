import assert from 'node:assert/strict';
import { Dice, seeded } from '../../../src/contract/random';
import { cellsOfMove } from '../../../src/games/blocks/coach/explanations';
import { stepFrom } from '../../../src/games/blocks/model/next-state';
import { cellsOf, fits, hasLanded, moved, rotated, ROTATIONS } from '../../../src/games/blocks/model/piece';
import { rulesAt } from '../../../src/games/blocks/model/rules';
import { GRAY, withRows } from '../../../src/games/blocks/model/well';
import { spawnPieces } from '../../../src/games/blocks/play/levels';
import { bestMove } from '../../../src/games/blocks/search/beam';
import { ATTACK } from '../../../src/games/blocks/search/profiles';
import { afterTripleSpin } from '../../../src/games/blocks/search/features';
import { fieldOf, stackOf } from '../../../src/games/blocks/search/field';
import { firstMoves, searchContextOf } from '../../../src/games/blocks/search/lines-of-play';
import { keysFor } from '../../../src/games/blocks/search/routes';
import { range } from '../../../src/primitives/lists';
import { assertWell, custom, heardFrom, tap, tetris, well } from './playing';

const DRAWN = { Plus: ['.#.', '###', '.#.'], Hook: ['#....', '#####'], Dot: ['#'], Gap: ['#.#'] };
const STARTS = {
  Marathon: (seed) => tetris('marathon', 1, seed),
  Classic: (seed) => tetris('classic', 1, seed),
  'a narrow well with drawn shapes': (seed) =>
    custom([{ shapes: [...Object.keys(DRAWN), 'T', 'I'] }], { rows: 10, columns: 6, drawn: DRAWN, seed }),
};

const nameOf = (cells) => String(cells.map(({ x, y }) => `${x}:${y}`).sort());
const movesIn = (state) => firstMoves(searchContextOf(state, ATTACK), state);

/** A stack full of caves, which may reach up to where the piece enters. */
function ragged(start, seed) {
  const dice = new Dice(seeded(seed));
  const { width, depth } = start.well;
  const height = dice.between(1, depth - 3);
  const share = dice.between(25, 60) / 100;
  const rows = range(height).map(() => {
    const gap = dice.between(0, width - 1);
    return range(width)
      .map((x) => (x !== gap && dice.fraction() < share ? GRAY : '.'))
      .join('');
  });
  return { ...start, well: withRows(start.well, rows) };
}

/** By the rules' own moves, one cell at a time. */
function everyLanding(state) {
  const pieces = new Map([['', state.pieces[0]]]);
  for (const piece of pieces.values()) {
    const steps = [moved(piece, -1, 0), moved(piece, 1, 0), moved(piece, 0, -1)];
    for (const to of [...steps, ...Object.values(ROTATIONS).map((by) => rotated(state, piece, by))])
      if (to && fits(state, to)) pieces.set(`${to.x} ${to.y} ${to.turn}`, to);
  }
  const landed = [...pieces.values()].filter((piece) => hasLanded(state, piece));
  return new Set(landed.map((piece) => nameOf(cellsOf(state, piece))));
}

function withPiece(name, picture) {
  const state = well(picture);
  const shape = rulesAt(state).shapes.findIndex((known) => known.name === name);
  return stepFrom(state, (next) => spawnPieces(next, [{ shape, star: null }])).state;
}

describe('the search', () => {
  for (const [name, start] of Object.entries(STARTS)) {
    it(`offers only what real keys do under the real rules, in ${name}`, () => {
      let tucks = 0;
      for (const seed of range(25)) {
        const state = ragged(start(seed), seed);
        for (const { move, line } of movesIn(state)) {
          const keys = keysFor(state, move);
          // In Classic a soft drop locks the piece where it lands.
          const locksAt = keys.findIndex((_, at) => keys[at + 1] === 'hardDrop' && keys[at] === 'softDrop');
          const { events, state: after } = heardFrom(
            state,
            ...(name === 'Classic' && locksAt >= 0 ? keys.slice(0, -1) : keys),
          );
          const locks = events.filter(({ type }) => type === 'locked');
          assert.deepEqual(
            locks.map(({ cells }) => nameOf(cells)),
            [nameOf(cellsOfMove(state, move))],
            `seed ${seed}`,
          );
          assert.equal(events.find(({ type }) => type === 'cleared')?.clear.spin ?? 'none', move.spin);
          assert.deepEqual(stackOf(after.well), line.stack.slice(0, line.stack.findLastIndex(Boolean) + 1));
          tucks += Number(keys.includes('softDrop'));
        }
      }
      assert.ok(tucks > 10, `${tucks} tucks`);
    });
  }

  it('offers every place that keys reach, each once', () => {
    for (const seed of range(60)) {
      const state = ragged(Object.values(STARTS)[2 * (seed % 2)](seed), seed);
      const offered = movesIn(state).flatMap(({ move }) =>
        move.holds ? [] : nameOf(cellsOfMove(state, move)),
      );
      assert.deepEqual(offered.sort(), [...everyLanding(state)].sort(), `seed ${seed}`);
    }
  });

  it('finds a T-spin triple, and Master takes it', () => {
    const state = withPiece(
      'T',
      `##........
       #.........
       #.########
       #..#######
       #.########`,
    );
    const { events } = heardFrom(state, ...keysFor(state, bestMove({ ...state, holdUsed: true }, ATTACK)));
    const { lines, spin } = events.find(({ type }) => type === 'cleared').clear;
    assert.deepEqual([lines, spin], [3, 'full']);
  });

  it('sees the slot for a T-spin triple before the T comes, facing either way', () => {
    const slot = ['##........', '#.........', '#.########', '#..#######', '#.########'];
    const linesIn = (rows) => {
      const state = well(rows.join('\n'));
      return afterTripleSpin(fieldOf(rulesAt(state)), stackOf(state.well))?.lines;
    };
    assert.equal(linesIn(slot), 3);
    assert.equal(linesIn(slot.map((row) => [...row].reverse().join(''))), 3);
    assert.equal(linesIn(slot.with(0, '#.........')), undefined);
    assert.equal(linesIn(slot.with(1, '#..#......')), undefined);
  });

  it('finds a tuck', () => {
    const state = withPiece(
      'O',
      `######..##
       ####....##
       ####....##`,
    );
    const { move } = movesIn(state).find(({ move }) => !move.holds && move.left === 4 && move.bottom === 0);
    assertWell(
      tap(state, ...keysFor(state, move)),
      `######..##
       ######..##
       ######..##`,
    );
  });
});
