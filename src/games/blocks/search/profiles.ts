// The ways in which the search can play: what it values, and how hard it looks.

import { mapValues } from '../../../primitives/lists';

/**
 * Master's weights, from `scripts/tune-master.ts`. Replays depend on them, so a change needs a new revision of the
 * rules. `evaluation.ts` shows what each one multiplies.
 */
const TUNED = {
  height: -4,
  overHalf: -44,
  nearTop: -129,
  danger: -9,
  centerDanger: -42,
  exposure: -8,
  risen: -11,
  overhangs: -56,
  holes: -120,
  rowsWithHoles: -104,
  cover: -9,
  lids: -88,
  rowsToDig: -21,
  digDanger: -12,
  buriedRows: 77,
  bumps: -14,
  cliffs: -9,
  breaks: -37,
  readyRows: 85,
  spareRows: 30,
  shaftAtWall: -37,
  shaftNearWall: -25,
  shaftNotched: 40,
  slotOfNone: 106,
  slotOfOne: 246,
  slotOfTwo: 482,
  tripleSlotOfOne: 106,
  tripleSlotOfTwo: 341,
  tripleSlotOfThree: 658,
  slotWithT: 46,
  backToBack: 208,
  streak: 44,
  heldT: 81,
  heldI: 34,
  wastedT: -180,
  lineSent: 210,
  lineCanceled: -2,
  lineSentLater: -18,
  bigAttack: 16,
  comboAttack: 10,
  combo: 57,
  single: -156,
  double: -225,
  triple: -242,
  fourLines: 66,
  miniSpin: -136,
  spinOfOne: -75,
  spinOfTwo: 176,
  spinOfThree: 105,
};

export type Weights = Readonly<Record<keyof typeof TUNED, number>>;

export interface Profile {
  readonly weights: Weights;
  /** How many lines of play the search keeps, and how many moves long they get. */
  readonly width: number;
  readonly depth: number;
  /** Whether it lets garbage rise, and checks that the next piece can still enter. */
  readonly seesTopOut: boolean;
}

const NO_WEIGHTS = mapValues(TUNED, () => 0) as Weights;

/** The computer's strongest opponent. Its width is what lets a three-minute match be checked in a few seconds. */
export const MASTER_PROFILE: Profile = { weights: TUNED, width: 80, depth: 6, seesTopOut: true };

/** Master's taste with a search that fits in one frame, for Review and for Zen's advice. */
export const ATTACK: Profile = { ...MASTER_PROFILE, width: 16, depth: 5 };

/** For a race or for survival: any line will do, and a spin is worth nothing. */
export const TIDY: Profile = {
  ...ATTACK,
  weights: {
    ...NO_WEIGHTS,
    height: -20,
    overHalf: -60,
    nearTop: -300,
    overhangs: -150,
    holes: -200,
    rowsWithHoles: -150,
    cover: -25,
    bumps: -18,
    cliffs: -5,
    breaks: -15,
  },
};

/** Master as it plays in replays and paused runs of the first revision of the rules. */
export const FIRST_MASTER_PROFILE: Profile = {
  width: 8,
  depth: 5,
  seesTopOut: false,
  weights: {
    ...NO_WEIGHTS,
    height: -2,
    overHalf: -74,
    nearTop: -209,
    overhangs: -111,
    holes: -142,
    rowsWithHoles: -74,
    cover: -8,
    bumps: -11,
    cliffs: -8,
    breaks: -21,
    readyRows: 79,
    shaftAtWall: -18,
    slotOfNone: 68,
    slotOfOne: 206,
    slotOfTwo: 322,
    backToBack: 207,
    heldT: 64,
    wastedT: -96,
    lineSent: 105,
    single: -93,
    double: -226,
    triple: -212,
    fourLines: 35,
    miniSpin: -80,
    spinOfOne: -61,
    spinOfTwo: 179,
    spinOfThree: 84,
  },
};
