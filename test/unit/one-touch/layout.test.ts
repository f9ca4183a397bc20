import assert from 'node:assert/strict';
import { gridFigure } from '../../../src/games/one-touch/grid-figures';
import { mirrorFigure } from '../../../src/games/one-touch/mirror-figures';
import { Size } from '../../../src/games/one-touch/setup';
import { range } from '../../../src/primitives/lists';
import { distance, layoutOf, nodeAt, nodesAlong, pointOn } from '../../../webview/games/one-touch/layout';
import { builtIn } from './built-in';
import { sketch } from './sketch';

const placed = (edges, ...places) => ({
  ...sketch(edges),
  nodes: places.map(([x, y], index) => ({ id: String(index), x, y })),
});

describe('the layout of a figure', () => {
  it('is the same at any scale and offset', () => {
    const expected = [
      { x: -50, y: -25 },
      { x: 50, y: 25 },
    ];
    assert.deepEqual(layoutOf(placed('a-b', [1000, -3], [1004, -1])).points, expected);
    assert.deepEqual(layoutOf(placed('a-b', [-1e308, -5e307], [1e308, 5e307])).points, expected);
  });

  it('has only real numbers for no nodes, or nodes in one place', () => {
    for (const figure of [placed(''), placed('a=b', [3, 3], [3, 3])]) {
      assert.doesNotMatch(JSON.stringify(layoutOf(figure)), /null|NaN|Infinity/);
    }
  });

  it('keeps every line between two nodes apart, whichever way each was written', () => {
    const { lanes, radius } = layoutOf(sketch('a-b b-a a=b b>a'));
    const middles = lanes.map((lane) => pointOn(lane, 0.5));
    const gaps = middles.flatMap((one, index) =>
      middles.slice(0, index).map((other) => distance(one, other)),
    );
    assert.equal(lanes.length, 5);
    assert.ok(Math.min(...gaps) > radius * 0.9);
  });
});

describe('a pointer on a figure', () => {
  // The nodes land at x = -50, 0 and 50.
  const row = layoutOf(placed('a-b b-c', [0, 0], [1, 0], [2, 0]));
  const at = (x, y = 0) => ({ x, y });

  it('presses the nearest node, unless it is far from all', () => {
    assert.deepEqual(
      [at(-42), at(5, 5), at(25)].map((place) => nodeAt(row, place)),
      [0, 1, undefined],
    );
  });

  it('visits each node that a fast drag passes, in order', () => {
    assert.deepEqual(nodesAlong(row, at(70), at(-70)), [2, 1, 0]);
  });

  it('visits a node once, however it wobbles there', () => {
    assert.deepEqual(nodesAlong(row, at(-20), at(-2)), [1]);
    assert.deepEqual(nodesAlong(row, at(-2), at(2, 2)), []);
    assert.deepEqual(nodesAlong(row, at(2, 2), at(20)), []);
  });

  it('catches no other node when it drags along any edge of a built-in or generated figure', () => {
    const generated = Size.options.flatMap((size) =>
      range(10).flatMap((seed) => [gridFigure(size, seed), mirrorFigure(size, seed)]),
    );
    for (const figure of [...builtIn.pack.figures, ...generated]) {
      const layout = layoutOf(figure);
      for (const { from, to } of figure.edges) {
        assert.deepEqual(nodesAlong(layout, layout.points[from], layout.points[to]), [to], figure.name);
      }
    }
  });
});
