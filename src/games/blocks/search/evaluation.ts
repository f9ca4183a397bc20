// What a position and a clear are worth to the search. Every value is a whole number, so it is the same everywhere.

import type { Clear } from '../model/scoring';
import { afterSpin, afterTripleSpin, featuresOf } from './features';
import type { Field, Stack } from './field';
import type { Weights } from './profiles';

/** Some weights would round to nothing, so they are stored this many times too large. */
const FINE = 8;
const QUAD = 4;

const fine = (worth: number): number => Math.trunc(worth / FINE);

/** How far a height reaches into the upper half of the well. */
export function overHalf({ rules }: Field, height: number): number {
  return Math.max(0, height - (rules.size.depth >> 1));
}

function worthOfKind(weights: Weights, { lines, spin }: Clear): number {
  if (spin === 'mini') return weights.miniSpin;
  if (lines >= QUAD) return weights.fourLines;
  if (spin === 'full') return pick(lines, weights.spinOfOne, weights.spinOfTwo, weights.spinOfThree);
  return pick(lines, weights.single, weights.double, weights.triple);
}

function pick(lines: number, one: number, two: number, three: number): number {
  return lines === 1 ? one : lines === 2 ? two : three;
}

/** `canceled` of the `attack` lines meet incoming garbage. `later` is how many pieces come first. */
export function worthOfClear(
  weights: Weights,
  clear: Clear,
  attack: number,
  canceled: number,
  later: number,
): number {
  const forTiming = weights.bigAttack * attack + weights.lineSentLater * later;
  return (
    worthOfKind(weights, clear) +
    weights.combo * clear.combo +
    weights.lineCanceled * canceled +
    attack * (weights.lineSent + (clear.combo > 0 ? weights.comboAttack : 0)) +
    fine(attack * forTiming)
  );
}

/** `garbage` is how many rows have risen under the stack or are about to. `hasT` means that a T is held or next. */
export function worthOfStack(
  field: Field,
  weights: Weights,
  stack: Stack,
  garbage: number,
  hasT: boolean,
): number {
  // A slot is a hole until its T comes, so the stack is judged as it will be after that.
  const double = weights.slotOfTwo > 0 ? afterSpin(field, stack) : undefined;
  const triple = !double?.lines && weights.tripleSlotOfThree > 0 ? afterTripleSpin(field, stack) : undefined;
  const spun = triple?.lines ? triple : double?.lines ? double : undefined;
  let forSlot = double ? pick(double.lines + 1, weights.slotOfNone, weights.slotOfOne, weights.slotOfTwo) : 0;
  if (triple?.lines)
    forSlot = pick(triple.lines, weights.tripleSlotOfOne, weights.tripleSlotOfTwo, weights.tripleSlotOfThree);
  if (spun && hasT) forSlot += weights.slotWithT * spun.lines;

  const features = featuresOf(field, spun?.stack ?? stack);
  const reach = stack.length + garbage;
  const centerReach = overHalf(field, features.centerHeight + (spun?.lines ?? 0) + garbage);
  const forDanger =
    weights.danger * reach * reach +
    weights.centerDanger * centerReach * centerReach +
    weights.digDanger * reach * (features.rowsToDig + features.lids);
  return (
    forSlot +
    fine(forDanger) +
    weights.height * features.height +
    weights.overHalf * overHalf(field, reach) +
    weights.nearTop * Math.max(0, reach - ((3 * field.rules.size.depth) >> 2)) +
    weights.risen * garbage +
    weights.overhangs * features.overhangs +
    weights.holes * features.holes +
    weights.rowsWithHoles * features.rowsWithHoles +
    weights.cover * features.cover +
    weights.lids * features.lids +
    weights.rowsToDig * features.rowsToDig +
    weights.buriedRows * features.buriedRows +
    weights.bumps * features.bumps +
    weights.cliffs * features.cliffs +
    weights.breaks * features.breaks +
    weights.readyRows * Math.min(QUAD, features.readyRows) +
    weights.spareRows * Math.max(0, features.readyRows - QUAD) +
    (features.shaftInset === 0 ? weights.shaftAtWall : 0) +
    (features.shaftInset === 1 ? weights.shaftNearWall : 0) +
    (features.isShaftNotched ? weights.shaftNotched : 0)
  );
}
