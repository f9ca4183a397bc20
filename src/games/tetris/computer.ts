import { revisionOf } from '../../contract/game';
import { Dice, seeded } from '../../contract/random';
import { itemAt, range } from '../../primitives/lists';
import { type Action, tapOf } from '../blocks/model/actions';
import type { Intent, Tap } from '../blocks/model/intent';
import { MASTER, type Strength } from '../blocks/model/setup';
import { type State, STREAMS } from '../blocks/model/state';
import { incomingLines } from '../blocks/play/garbage';
import { advanced, beamFrom, isDone } from '../blocks/search/beam';
import { type Stack, stackOf } from '../blocks/search/field';
import { firstMoves, searchContextOf } from '../blocks/search/lines-of-play';
import { FIRST_MASTER_PROFILE, MASTER_PROFILE, type Profile } from '../blocks/search/profiles';
import { keysFor } from '../blocks/search/routes';
import { type Drop, dropsOf, roughFeaturesOf } from './drops';

interface Skill {
  readonly ticksAPiece: number;
  readonly holds: boolean;
  /** Whether it stacks up for four-line clears. */
  readonly builds: boolean;
  /** How many of its best drops it extends with the next piece. This bounds the work of a tick. */
  readonly lookaheadDrops: number;
  /** The most random noise that is added to a drop's value. */
  readonly noise: number;
}

const SKILLS: Readonly<Record<Exclude<Strength, typeof MASTER>, Skill>> = {
  1: { ticksAPiece: 86, holds: false, builds: false, lookaheadDrops: 0, noise: 45 },
  2: { ticksAPiece: 50, holds: true, builds: true, lookaheadDrops: 0, noise: 12 },
  3: { ticksAPiece: 30, holds: true, builds: true, lookaheadDrops: 2, noise: 6 },
  4: { ticksAPiece: 20, holds: true, builds: true, lookaheadDrops: 4, noise: 0 },
};

/** Above this height, counting incoming garbage, the computer clears whatever it can. */
const SAFE_HEIGHT = 11;
const TURN_KEYS = [[], ['clockwise'], ['halfTurn'], ['anticlockwise']] as const;

function worthOfDrop({ lines, landsAt }: Drop, isBuilding: boolean): number {
  const forLines = lines === 4 ? 120 : isBuilding && lines > 0 ? -30 : 10 * lines;
  return forLines - (isBuilding ? 2 : 5) * landsAt;
}

function worthOfStack(stack: Stack, isBuilding: boolean): number {
  const { rowsWithHoles, cover, roughness, slots, shaftDepth } = roughFeaturesOf(stack);
  const forShaft = isBuilding ? 6 * Math.min(shaftDepth, 4) : 0;
  return forShaft - 50 * rowsWithHoles - 4 * cover - 4 * roughness - 8 * slots;
}

/** The keys that place the piece in play, or the one that a hold would bring, as well as this skill can. */
function plainKeys(state: State, { holds, builds, lookaheadDrops, noise }: Skill, dice: Dice): Tap[] {
  const stack = stackOf(state.well);
  const isBuilding = builds && stack.length + incomingLines(state) <= SAFE_HEIGHT;
  const worthOf = (drop: Drop): number =>
    worthOfDrop(drop, isBuilding) + worthOfStack(drop.stack, isBuilding);
  const piece = itemAt(state.pieces, 0);
  const next = itemAt(state.queue, 0);
  const afterNext = itemAt(state.queue, 1);
  const choices = [
    { first: [] as Tap[], now: piece, then: next },
    { first: ['hold'] as Tap[], now: state.held ?? next, then: state.held ? next : afterNext },
  ].slice(0, holds && !state.holdUsed ? 2 : 1);

  const bestFirst = (one: { worth: number }, other: { worth: number }): number => other.worth - one.worth;
  const options = choices
    .flatMap(({ first, now, then }) =>
      dropsOf(stack, now.shape).map((drop) => ({
        first,
        then,
        drop,
        worth: worthOf(drop) + (noise && dice.between(0, noise)),
      })),
    )
    .sort(bestFirst);
  const followed = options.slice(0, lookaheadDrops).map(({ first, then, drop }) => ({
    first,
    drop,
    worth: worthOfDrop(drop, isBuilding) + Math.max(...dropsOf(drop.stack, then.shape).map(worthOf)),
  }));
  const { first, drop } = followed.sort(bestFirst)[0] ?? itemAt(options, 0);
  const shifts = Array<Tap>(Math.abs(drop.shift)).fill(drop.shift < 0 ? 'left' : 'right');
  return [...first, ...itemAt(TURN_KEYS, drop.turn), ...shifts, 'hardDrop'];
}

/** Master's work is counted, not timed, so that a match replays. Its search is spread over this many ticks. */
const THINKING_TICKS = 11;
export const MASTER_TICKS_PER_PIECE = SKILLS[4].ticksAPiece;

function stepsPerTick({ width, depth }: Profile): number {
  return Math.ceil((width * (depth - 1)) / THINKING_TICKS);
}

export function firstIntent(seed: number): Intent {
  return { random: seeded(seed, STREAMS.computer), taps: [] };
}

/** Schedules keys at even intervals, the last of them `ticks` after `from`. */
function spread(keys: readonly Tap[], from: number, ticks: number): Intent['taps'] {
  return keys.map((key, index) => [from + Math.ceil((ticks * (index + 1)) / keys.length), key]);
}

/** Master searches for a little over half of its time per piece, and presses the keys in the rest. */
function thinkAsMaster(state: State, { random, thought }: Intent): Intent {
  const profile = revisionOf(state.setup) < 2 ? FIRST_MASTER_PROFILE : MASTER_PROFILE;
  const since = thought?.since ?? state.ticks - 1;
  const locksAt = since + MASTER_TICKS_PER_PIECE;
  const context = searchContextOf(state, profile, locksAt);
  if (!thought)
    return { random, taps: [], thought: { since, beam: beamFrom(context, firstMoves(context, state)) } };
  const { beam } = thought;
  if (!isDone(beam)) {
    const further = range(stepsPerTick(profile)).reduce((sofar) => advanced(context, sofar), beam);
    return { random, taps: [], thought: { since, beam: further } };
  }
  const best = beam.best && firstMoves(context, state)[beam.best.first];
  const keys = best ? keysFor(state, best.move) : (['hardDrop'] as const);
  return { random, taps: spread(keys, state.ticks, locksAt - state.ticks) };
}

function think(state: State, intent: Intent, strength: Strength): Intent {
  if (strength === MASTER) return thinkAsMaster(state, intent);
  const skill = SKILLS[strength];
  const dice = new Dice(intent.random);
  const taps = spread(plainKeys(state, skill, dice), state.ticks - 1, skill.ticksAPiece);
  return { random: dice.save(), taps };
}

/** What the computer does at this tick. It chooses a place as a piece enters, and spreads the keys over its time for a piece. */
export function decide(
  state: State,
  intent: Intent,
  strength: Strength,
): { actions: Action[]; intent: Intent } {
  if (state.pieces.length === 0) return { actions: [], intent };
  if (intent.taps.length === 0) return { actions: [], intent: think(state, intent, strength) };
  const due = intent.taps.filter(([tick]) => tick <= state.ticks);
  return {
    actions: due.flatMap(([, key]) => tapOf(key)),
    intent: due.length > 0 ? { ...intent, taps: intent.taps.slice(due.length) } : intent,
  };
}
