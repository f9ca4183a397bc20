import assert from 'node:assert/strict';
import fc from 'fast-check';
import * as v from 'valibot';
import { memory } from '../../../src/games/memory/game';
import { FACE_COUNT, pairsOf, sideOf, State } from '../../../src/games/memory/state';
import { range } from '../../../src/primitives/lists';

const SOLO = { rows: 4, columns: 4, players: 1 } as const;
const DUEL = { ...SOLO, players: 2 } as const;

/** Cards 0 and 1 are a pair, as are 2 and 3, and so on. */
function inPairs(setup: State['setup']): State {
  const state = memory.start(setup, 1);
  return { ...state, turn: 0, cards: state.cards.map((_, card) => ({ face: card >> 1, wonBy: null })) };
}

const turn = (state: State, ...cards: number[]) =>
  cards.reduce((now, card) => memory.act(now, { type: 'turn', card }).state, state);
const wait = (state: State, ticks: number) => range(ticks).reduce((now) => memory.tick(now).state, state);
const showing = (state: State) => range(state.cards.length).filter((card) => sideOf(state, card) === 'up');

describe('Memory', () => {
  it('keeps a pair open', () => {
    const state = wait(turn(inPairs(SOLO), 0, 1), 100);
    assert.deepEqual(
      [sideOf(state, 0), sideOf(state, 1), pairsOf(state), state.moves],
      ['matched', 'matched', 1, 1],
    );
  });

  it('does not take one card clicked twice for a pair', () => {
    const state = turn(inPairs(SOLO), 0, 0);
    assert.deepEqual([showing(state), pairsOf(state), state.moves], [[0], 0, 0]);
  });

  it('shows a miss for 500 ms, and turns no third card meanwhile', () => {
    const missed = turn(inPairs(SOLO), 0, 2, 4);
    assert.deepEqual(showing(turn(wait(missed, 29), 1)), [0, 2]);
    assert.deepEqual(showing(wait(missed, 30)), []);
  });

  it('starts the clock at the first card, and stops it at the last', () => {
    const idle = wait(inPairs(SOLO), 100);
    assert.equal(memory.restsFor(idle), Infinity);
    const done = wait(turn(wait(turn(idle, 0), 90), ...range(16)), 100);
    assert.deepEqual(memory.outcome(done)?.result, { ticks: 90, moves: 8 });
  });

  it('gives no time for a run that is ended early', () => {
    const outcome = memory.outcome(memory.resign(turn(inPairs(SOLO), 0, 1)));
    assert.deepEqual(outcome, { won: false, headline: 'Run ended', detail: '1 of 8 pairs found.' });
  });

  it('wraps the cursor round the edges', () => {
    const state = memory.start({ rows: 4, columns: 5, players: 1 }, 1);
    assert.equal(memory.act(state, { type: 'move', rows: 0, columns: -1 }).state.cursor, 4);
    assert.equal(memory.act(state, { type: 'move', rows: -1, columns: 0 }).state.cursor, 15);
  });

  it('keeps the turn after a pair and passes it after a miss', () => {
    const matched = turn(inPairs(DUEL), 0, 1);
    assert.equal(matched.turn, 0);
    assert.equal(wait(turn(matched, 2, 4), 30).turn, 1);
  });

  it('names the winner of two players, or a draw, and ranks nothing', () => {
    const after = (firstPlayersCards: number) =>
      memory.outcome(turn(wait(turn(inPairs(DUEL), ...range(firstPlayersCards), 12, 14), 30), ...range(16)));
    assert.deepEqual(after(10), { won: true, headline: 'Player 1 wins', detail: '5 pairs to 3.' });
    assert.deepEqual(after(8), { won: true, headline: 'It’s a tie', detail: '4 pairs each.' });
    assert.equal(after(2)?.headline, 'Player 2 wins');
  });

  it('lets either player start', () => {
    const seconds = range(1000).filter((seed) => memory.start(DUEL, seed).turn === 1).length;
    assert.ok(Math.abs(seconds - 500) < 60, `player 2 started ${seconds} times in 1000`);
  });

  it('deals every picture to every place evenly, and parts pairs evenly', () => {
    const deals = range(12_000).map((seed) => memory.start(SOLO, seed).cards.map(({ face }) => face));
    const spread = (counts: number[]) => {
      const expected = counts.reduce((sum, count) => sum + count) / counts.length;
      return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    };
    const placed = range(16 * FACE_COUNT).fill(0);
    const partners = range(15).fill(0);
    for (const faces of deals) {
      faces.forEach((face, place) => placed[place * FACE_COUNT + face]++);
      partners[faces.lastIndexOf(faces[0]) - 1]++;
    }
    // Chi-squared at the 0.1% level, for 368 and 14 degrees of freedom.
    assert.ok(spread(placed) < 458, `places: ${spread(placed)}`);
    assert.ok(spread(partners) < 36.1, `partners: ${spread(partners)}`);
  });

  it('never shows three cards, and can be saved at any moment', () => {
    const steps = fc.array(fc.oneof(fc.integer({ min: -1, max: 37 }), fc.constant('wait')), {
      size: 'large',
    });
    fc.assert(
      fc.property(fc.nat(), steps, (seed, played) => {
        let state = memory.start({ rows: 6, columns: 6, players: 2 }, seed);
        for (const step of played) {
          state = typeof step === 'number' ? turn(state, step) : wait(state, 16);
          assert.ok(showing(state).length <= 2);
        }
        assert.deepEqual(v.parse(State, JSON.parse(JSON.stringify(state))), state);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});
