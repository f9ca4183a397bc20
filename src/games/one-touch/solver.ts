import * as v from 'valibot';
import { Count } from '../../contract/schemas';
import { itemAt } from '../../primitives/lists';
import { type Adjacency, cutOffFrom, type Figure, oddNodes, otherEnd, type Pass } from './figure';
import { progressOf, type Stroke } from './stroke';
import { orient, verdictOf } from './verdict';

/** Undo until the stroke has `keep` nodes, then go to `next`. */
export const Hint = v.object({ keep: Count, next: Count });
export type Hint = v.InferOutput<typeof Hint>;

/** The nodes still to visit so that a stroke draws the whole figure, if it can. */
export function finish(figure: Figure, stroke: Stroke): number[] | undefined {
  const { pen, remaining } = progressOf(figure, stroke);
  if (pen === undefined) return solve(figure);

  const odd = oddNodes(remaining);
  const isLoop = odd.length === 0;
  if (!isLoop && !(odd.length === 2 && odd.includes(pen))) return undefined;
  if (cutOffFrom(remaining, pen).length > 0) return undefined;
  const orientation = orient(remaining, pen, odd.find((node) => node !== pen) ?? pen);
  return orientation.balanced ? trail(remaining, orientation.tails, pen).slice(1) : undefined;
}

function solve(figure: Figure): number[] | undefined {
  const verdict = verdictOf(figure);
  if (!verdict.drawable) return undefined;
  const start = itemAt(verdict.starts, 0);
  const rest = finish(figure, [start]);
  return rest && [start, ...rest];
}

/** Hierholzer's method: walk until stuck, and splice in the loops that were passed by on the way back. */
function trail(adjacency: Adjacency, tails: ReadonlyMap<Pass, number>, start: number): number[] {
  const exits = adjacency.map((passes, node) => passes.filter((pass) => tails.get(pass) === node));
  const walk = [start];
  const backward: number[] = [];
  for (let node = walk.pop(); node !== undefined; node = walk.pop()) {
    const exit = itemAt(exits, node).pop();
    if (exit) walk.push(node, otherEnd(exit, node));
    else backward.push(node);
  }
  return backward.reverse();
}

/** The next step after the longest prefix of the stroke that can still be finished. A finished stroke gets no hint. */
export function hintFor(figure: Figure, stroke: Stroke): Hint | undefined {
  // Every prefix of a finishable stroke is finishable too, so a binary search finds the first mistake.
  let hint: Hint | undefined;
  let least = 0;
  let most = stroke.length;
  for (let keep = most; least <= most; keep = Math.ceil((least + most) / 2)) {
    const rest = finish(figure, stroke.slice(0, keep));
    if (rest) {
      hint = rest[0] === undefined ? undefined : { keep, next: rest[0] };
      least = keep + 1;
    } else {
      most = keep - 1;
    }
  }
  return hint;
}
