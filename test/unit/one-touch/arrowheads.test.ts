import assert from 'node:assert/strict';
import { hardFigure, mirrorFigure } from '../../../src/games/one-touch/mirror-figures';
import { range } from '../../../src/primitives/lists';
import { arrowheadsOf } from '../../../webview/games/one-touch/arrowheads';
import { distance, distanceToLine, layoutOf } from '../../../webview/games/one-touch/layout';
import { builtIn } from './built-in';
import { sketch } from './sketch';

/** An arrowhead is 1.8 node radii long and as wide. */
function isCrowded(figure) {
  const layout = layoutOf(figure);
  const { points, radius } = layout;
  const heads = arrowheadsOf(figure, layout);
  return heads.some(
    (head) =>
      [...heads, ...points].some((other) => other !== head && distance(head, other) < 1.8 * radius) ||
      figure.edges.some(
        ({ from, to }, edge) => edge !== head.edge && distanceToLine(head, points[from], points[to]) < radius,
      ),
  );
}

describe('arrowheads', () => {
  it('sit at the middle of an edge that nothing crosses', () => {
    const figure = sketch('a>b b-c c-a');
    const layout = layoutOf(figure);
    const [head] = arrowheadsOf(figure, layout);
    assert.ok(Math.abs(distance(head, layout.points[0]) - distance(head, layout.points[1])) < 1e-9);
  });

  it('touch no other arrowhead, node or edge in any level', () => {
    assert.deepEqual(
      builtIn.pack.figures.filter(isCrowded).map(({ name }) => name),
      [],
    );
  });

  it('touch none in generated figures', () => {
    const dealt = (seed) => [mirrorFigure('medium', seed), mirrorFigure('large', seed), hardFigure(seed)];
    assert.deepEqual(
      range(60).filter((seed) => dealt(seed).some(isCrowded)),
      [],
    );
  });
});
