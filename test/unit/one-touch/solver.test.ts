import assert from 'node:assert/strict';
import { oneTouch } from '../../../src/games/one-touch/game';
import { finish, hintFor } from '../../../src/games/one-touch/solver';
import { choicesOf, progressOf } from '../../../src/games/one-touch/stroke';
import { verdictOf } from '../../../src/games/one-touch/verdict';
import { Dice, seeded } from '../../../src/contract/random';
import { range } from '../../../src/primitives/lists';
import { largestFigure } from '../../../scripts/bots/largest-figure';
import { begin, playOut } from './playing';

const FIGURES = 5000;

function randomFigure(dice) {
  const count = dice.between(2, 6);
  const oneWayShare = dice.pick([0, 0.3, 0.7]);
  const edges = range(dice.between(1, 7)).map(() => {
    const [from, to] = dice.shuffled(range(count));
    return { from, to, oneWay: dice.fraction() < oneWayShare, times: dice.pick([1, 1, 1, 2]) };
  });
  return { name: 'Random', nodes: range(count).map((x) => ({ id: String(x), x, y: x * x })), edges };
}

function randomStroke(figure, dice) {
  const stroke = [];
  for (let steps = dice.between(1, 6); steps > 0; steps--) {
    const choices = choicesOf(progressOf(figure, stroke));
    if (choices.length > 0) stroke.push(dice.pick(choices));
  }
  return stroke;
}

/** Tries every edge at every step, parallel ones too, with none of the game's code. */
function bruteForce({ edges }, [start, ...forced]) {
  const left = edges.map((edge) => edge.times);
  const search = (pen, step) =>
    left.every((times) => times === 0) ||
    edges.some(({ from, to, oneWay }, edge) => {
      const next = from === pen ? to : from;
      const open = left[edge] > 0 && (from === pen || (to === pen && !oneWay));
      if (!open || next !== (forced[step] ?? next)) return false;
      left[edge]--;
      const found = search(next, step + 1);
      left[edge]++;
      return found;
    });
  return search(start, 0);
}

describe('the One Touch solver', () => {
  const dice = new Dice(seeded(1));
  const cases = range(FIGURES)
    .map(() => randomFigure(dice))
    .map((figure) => ({ figure, stroke: randomStroke(figure, dice) }));
  const drawable = cases.filter(({ figure }) => verdictOf(figure).drawable);

  it('is tried on plenty of possible and impossible figures', () => {
    assert.ok(drawable.length > FIGURES / 3 && drawable.length < (FIGURES * 3) / 4, String(drawable.length));
  });

  it('finds the same starts as brute force', () => {
    for (const { figure } of cases) {
      const starts = range(figure.nodes.length).filter((start) => bruteForce(figure, [start]));
      assert.deepEqual(verdictOf(figure).starts ?? [], starts, JSON.stringify(figure));
    }
  });

  it('finishes a half-drawn figure exactly when brute force can', () => {
    for (const { figure, stroke } of cases) {
      const message = JSON.stringify({ figure, stroke });
      const possible = bruteForce(figure, stroke);
      assert.equal(finish(figure, stroke) !== undefined, possible, message);
      assert.equal(oneTouch.outcome(playOut({ ...begin(figure), stroke })) !== undefined, possible, message);
    }
  });

  it('hints at a right step, after undoing no more than it must', () => {
    for (const { figure, stroke } of drawable.filter((one) => progressOf(one.figure, one.stroke).left > 0)) {
      const message = JSON.stringify({ figure, stroke });
      const { keep, next } = hintFor(figure, stroke);
      assert.ok(bruteForce(figure, [...stroke.slice(0, keep), next]), message);
      assert.ok(keep === stroke.length || !bruteForce(figure, stroke.slice(0, keep + 1)), message);
    }
  });

  it('solves a figure at the size limit, and finds an early slip in a long stroke', () => {
    const { figure, stroke } = largestFigure();
    assert.equal(progressOf(figure, finish(figure, [])).left, 0);
    assert.equal(progressOf(figure, stroke).left, 2);
    assert.deepEqual(hintFor(figure, stroke), { keep: stroke.lastIndexOf(0) + 1, next: 199 });
  });
});
