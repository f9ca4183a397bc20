// How keys move the aim. Replays from before release 0.4.0 depend on every choice that is made here.

import * as v from 'valibot';
import { angleOf, FULL_TURN, lengthOf, power } from '../../primitives/exact-math';
import { itemAt } from '../../primitives/lists';
import type { Figure } from './figure';
import { type Aim, Arrow, type Event, type State } from './state';
import { choicesOf, progressOf, type Stroke } from './stroke';

const BEARINGS: Readonly<Record<Arrow, number>> = {
  up: 0,
  right: FULL_TURN / 4,
  down: FULL_TURN / 2,
  left: (FULL_TURN * 3) / 4,
};
/** A little under a right angle, so that an edge straight across belongs to the other arrows. */
const ARROW_REACH_RADIANS = 1.5;

/** Radians clockwise from straight up, from 0 to a full turn. */
export function bearing(figure: Figure, from: number, to: number): number {
  const one = itemAt(figure.nodes, from);
  const other = itemAt(figure.nodes, to);
  return angleOf(one.y - other.y, other.x - one.x);
}

function angleBetween(one: number, other: number): number {
  const angle = Math.abs(one - other);
  // Rounded, so that two edges at the same angle tie.
  return Math.round(Math.min(angle, FULL_TURN - angle) * 1e9) / 1e9;
}

function sortedBy(nodes: readonly number[], cost: (node: number) => number): number[] {
  return nodes.toSorted((one, other) => cost(one) - cost(other));
}

/** Where the pen may go next: starts in reading order, edges clockwise. */
export function choicesInOrder(figure: Figure, stroke: Stroke): number[] {
  const choices = choicesOf(progressOf(figure, stroke));
  const pen = stroke.at(-1);
  if (pen !== undefined) return sortedBy(choices, (node) => bearing(figure, pen, node));
  const leftToRight = sortedBy(choices, (node) => itemAt(figure.nodes, node).x);
  return sortedBy(leftToRight, (node) => itemAt(figure.nodes, node).y);
}

/** The choice that carries the stroke on most nearly straight. */
function aimAhead(figure: Figure, stroke: Stroke): number | null {
  const choices = choicesInOrder(figure, stroke);
  const [before, pen] = stroke.slice(-2);
  if (before === undefined || pen === undefined) return choices[0] ?? null;
  const heading = bearing(figure, before, pen);
  return sortedBy(choices, (node) => angleBetween(bearing(figure, pen, node), heading))[0] ?? null;
}

/** The hint's node if there is one, or else the step that was just undone, or else straight on. */
export function startingAim({ figure, stroke, undone, hint, isUndoing }: State): Aim {
  const onward = isUndoing ? (undone[0] ?? null) : aimAhead(figure, stroke);
  return { node: hint?.keep === stroke.length ? hint.next : onward, by: null, isShown: false };
}

export function aimAfter({ type }: Event, state: State, aim: Aim): Aim {
  if (type === 'refused') return aim;
  if (type === 'hinted' && state.hint?.keep !== state.stroke.length) return { ...aim, by: null };
  return { ...startingAim(state), isShown: aim.isShown };
}

export const Steering = v.picklist([...Arrow.options, 'next', 'take']);

/** What a key does to the aim, and the node that it takes, if any. */
export function steer(
  control: v.InferOutput<typeof Steering>,
  state: State,
  aim: Aim,
): { readonly aim: Aim; readonly taken?: number } {
  const { figure, stroke, hint } = state;
  const shown = { ...aim, by: null, isShown: true };
  if (control === 'next') {
    const node = aim.isShown ? (following(choicesInOrder(figure, stroke), aim.node) ?? null) : aim.node;
    return { aim: { ...shown, node } };
  }
  if (control !== 'take') return { aim: { ...shown, node: aimByArrow(state, aim, control), by: control } };
  // If the aim is hidden, the first press only shows it, so that no edge is drawn by surprise.
  const isInSight = aim.isShown || hint?.keep === stroke.length;
  return isInSight && aim.node !== null ? { aim: shown, taken: aim.node } : { aim: shown };
}

/** An arrow moves from node to node until the pen is down, and then picks among the open edges. */
function aimByArrow({ figure, stroke }: State, { node: aim, by }: Aim, arrow: Arrow): number | null {
  const pen = stroke.at(-1);
  const origin = pen ?? aim;
  if (origin === null) return null;
  const swerve = (node: number): number => angleBetween(bearing(figure, origin, node), BEARINGS[arrow]);
  const thatWay = choicesInOrder(figure, stroke).filter(
    (node) => node !== origin && swerve(node) < ARROW_REACH_RADIANS,
  );
  if (pen !== undefined) return following(sortedBy(thatWay, swerve), by === arrow ? aim : null) ?? aim;
  return sortedBy(thatWay, (node) => distance(figure, origin, node) * (1 + power(swerve(node), 2)))[0] ?? aim;
}

function following(nodes: readonly number[], current: number | null): number | undefined {
  return nodes[(nodes.findIndex((node) => node === current) + 1) % nodes.length];
}

function distance(figure: Figure, from: number, to: number): number {
  const one = itemAt(figure.nodes, from);
  const other = itemAt(figure.nodes, to);
  return lengthOf(other.x - one.x, other.y - one.y);
}
