import { itemAt } from '../../primitives/lists';
import { type Adjacency, adjacencyOf, type Figure, nodesInUse, otherEnd, type Pass, spend } from './figure';

/** The nodes that the pen has visited, in order. */
export type Stroke = readonly number[];

/** How far a stroke has come. */
export interface Progress {
  /** The node under the pen, once it is down. */
  readonly pen: number | undefined;
  readonly made: readonly Pass[];
  readonly remaining: Adjacency;
  /** How many passes remain. */
  readonly left: number;
}

export type Refusal = 'redraw' | 'wrong-way' | 'jump' | 'no-edges';

/** Follows a stroke as far as it keeps to the rules. */
export function progressOf(figure: Figure, stroke: Stroke): Progress {
  const remaining = adjacencyOf(figure);
  const made: Pass[] = [];
  let [pen] = stroke;
  for (const node of stroke.slice(1)) {
    const pass = pen === undefined ? undefined : passBetween(remaining, pen, node);
    if (!pass) break;
    spend(remaining, pass);
    made.push(pass);
    pen = node;
  }
  return { pen, made, remaining, left: passCount(figure) - made.length };
}

export function passCount(figure: Figure): number {
  return figure.edges.reduce((sum, edge) => sum + edge.times, 0);
}

/**
 * The pass that a step uses. Of parallel edges it takes a one-way one first, which is never
 * the worse choice: the two-way one that it leaves can stand in for it later.
 */
function passBetween(remaining: Adjacency, from: number, to: number): Pass | undefined {
  const open = itemAt(remaining, from).filter((pass) => otherEnd(pass, from) === to && canLeave(pass, from));
  return open.find((pass) => pass.oneWay) ?? open[0];
}

export function canLeave(pass: Pass, node: number): boolean {
  return !pass.oneWay || pass.from === node;
}

/** The nodes that the pen may go to next. */
export function choicesOf({ pen, remaining }: Progress): number[] {
  if (pen === undefined) return nodesInUse(remaining);
  const open = itemAt(remaining, pen).filter((pass) => canLeave(pass, pen));
  return [...new Set(open.map((pass) => otherEnd(pass, pen)))];
}

export function isDeadEnd(progress: Progress): boolean {
  return progress.left > 0 && choicesOf(progress).length === 0;
}

/** Why the pen may not go to a node, if it may not. */
export function refusalOf(progress: Progress, node: number): Refusal | undefined {
  if (choicesOf(progress).includes(node)) return undefined;
  const { pen, made, remaining } = progress;
  if (pen === undefined) return 'no-edges';
  if (itemAt(remaining, pen).some((pass) => joins(pass, pen, node))) return 'wrong-way';
  return made.some((pass) => joins(pass, pen, node)) ? 'redraw' : 'jump';
}

function joins({ from, to }: Pick<Pass, 'from' | 'to'>, one: number, other: number): boolean {
  return (from === one && to === other) || (from === other && to === one);
}
