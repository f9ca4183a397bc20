import * as v from 'valibot';
import { Count } from '../../contract/schemas';
import { Figure } from './figure';

export const Size = v.picklist(['small', 'medium', 'large']);
export type Size = v.InferOutput<typeof Size>;

/** What Endless offers. `hard` is a large figure that was picked to defeat the usual habits. */
export const EndlessSize = v.picklist([...Size.options, 'hard']);
export type EndlessSize = v.InferOutput<typeof EndlessSize>;

/** A figure whose every edge joins two different nodes of its own. */
export const ValidFigure = v.pipe(
  Figure,
  v.check(
    ({ nodes, edges }) => edges.every(({ from, to }) => from !== to && Math.max(from, to) < nodes.length),
    'An edge does not join two nodes of its figure.',
  ),
);

export const Setup = v.variant('kind', [
  v.object({ kind: v.literal('figure'), figure: ValidFigure, level: v.optional(Count) }),
  /** Without `mirrored`, a size other than `hard` is one of the grids that the first seed codes deal. */
  v.object({ kind: v.literal('generated'), size: EndlessSize, mirrored: v.optional(v.literal(true)) }),
]);
export type Setup = v.InferOutput<typeof Setup>;

export function figureSetup(figure: Figure): Setup {
  return { kind: 'figure', figure };
}
