import * as v from 'valibot';
import { RandomState } from '../../contract/random';
import { Count } from '../../contract/schemas';
import { TIERS } from './tiers';

const Distance = v.pipe(v.number(), v.finite());

/** Players know "tiered" as Refactor, and "refactor" as Endless Refactor. */
export const Setup = v.variant('mode', [
  v.object({ mode: v.picklist(['classic', 'endless', 'refactor']) }),
  v.object({ mode: v.literal('tiered'), tier: v.picklist(TIERS) }),
]);
export type Setup = v.InferOutput<typeof Setup>;

/** The center of a thing now and one tick ago: hits are tested, and frames drawn, along the way between. */
const Body = v.object({ x: Distance, y: Distance, fromX: Distance, fromY: Distance });
export type Body = v.InferOutput<typeof Body>;

export const POWERS = ['autocomplete', 'fork', 'tryCatch', 'undo'] as const;
export type Power = (typeof POWERS)[number];

export const BUG_KINDS = ['typo', 'offByOne', 'regression', 'edgeCase', 'heisenbug', 'leak', 'race'] as const;
export type BugKind = (typeof BUG_KINDS)[number];

/** Endless Refactor shuffles this list, so its replays depend on the order. */
export const ENDLESS_UPGRADES = [
  'hotReload',
  'multithreading',
  'lazyEvaluation',
  'deepSearch',
  'fuzzyMatch',
  'wildcard',
  'roundTrip',
  'cascadeDelete',
  'rateLimit',
  'vimMotions',
  'garbageCollector',
  'techDebt',
] as const;
export const UPGRADES = [...ENDLESS_UPGRADES, 'strongTyping', 'codingAgent'] as const;
export type Upgrade = (typeof UPGRADES)[number];

/** What picking from one of Refactor's sets unlocks. */
export type Bonus =
  | 'threadPool'
  | 'forkBomb'
  | 'regex'
  | 'rootCause'
  | 'markAndSweep'
  | 'cleanBuild'
  | 'pipeline'
  | 'agentSwarm';

const Bug = v.object({
  ...Body.entries,
  kind: v.picklist(BUG_KINDS),
  /** The bug's index in its wave. */
  serial: Count,
  ageTicks: Count,
  health: Count,
  /** The damage that it absorbs before it loses health. */
  armor: v.optional(Count),
  speed: Distance,
  /** The x that it is heading for. */
  lane: Distance,
  /** The way that it will step next; 0 when it has no step left. */
  side: v.picklist([-1, 0, 1]),
  /** How much farther a blow will throw it back up. */
  recoil: Distance,
  carries: v.nullable(v.picklist(POWERS)),
});
export type Bug = v.InferOutput<typeof Bug>;

/** A shot or a boss's bolt. `serial` numbers its volley. */
const Projectile = v.object({
  ...Body.entries,
  speedX: Distance,
  speedY: Distance,
  serial: Count,
  /** The bugs that it has gone through. */
  pierced: v.optional(Count),
});
export type Projectile = v.InferOutput<typeof Projectile>;

const Gift = v.object({ ...Body.entries, power: v.picklist(POWERS) });
export type Gift = v.InferOutput<typeof Gift>;

const Boss = v.object({
  ...Body.entries,
  /** 0 in Classic; in Endless, 1 for the first boss, 2 for the second… */
  rank: Count,
  ageTicks: Count,
  health: Count,
  /** Set in Refactor, where the rank alone does not decide it. */
  maxHealth: v.optional(Count),
  isMonolith: v.optional(v.boolean()),
});
export type Boss = v.InferOutput<typeof Boss>;

const Direction = v.picklist(['left', 'right']);

const Keyboard = v.object({
  ...Body.entries,
  /** The held directions, in the order pressed. The last one wins. */
  held: v.array(Direction),
  /** "tapped" owes one shot for a press that ended before the reload did. */
  trigger: v.picklist(['idle', 'pressed', 'held', 'tapped']),
  reloadTicks: Count,
  shotsFired: Count,
  /** The ticks of invulnerability to the boss's bolts that remain. */
  safeTicks: Count,
});
export type Keyboard = v.InferOutput<typeof Keyboard>;

const Ending = v.picklist(['won', 'lost', 'resigned']);
export type Ending = v.InferOutput<typeof Ending>;

/** Between two waves of Refactor. The fire key takes the offer at the cursor, once `guardTicks` have passed. */
const Choosing = v.object({
  name: v.literal('choosing'),
  offers: v.array(v.picklist(UPGRADES)),
  cursor: Count,
  guardTicks: Count,
});
export type Choosing = v.InferOutput<typeof Choosing>;

const Upgrades = v.object({
  random: RandomState,
  /** The upgrades in the order taken. One that was taken twice is listed twice. */
  owned: v.array(v.picklist(UPGRADES)),
  lastFiredAt: Count,
  /** How many escaped bugs the Garbage Collector has forgiven in this wave. */
  swept: Count,
});

const Phase = v.variant('name', [
  v.object({ name: v.literal('fighting') }),
  Choosing,
  /** The run is decided, and the last explosion plays out. */
  v.object({ name: v.literal('finale'), ending: Ending, ticksLeft: Count }),
  v.object({ name: v.literal('over'), ending: Ending }),
]);

export const State = v.object({
  mode: v.picklist(['classic', 'endless', 'refactor', 'tiered']),
  tier: v.optional(v.picklist(TIERS)),
  random: RandomState,
  phase: Phase,
  ticks: Count,
  score: Count,
  lives: Count,
  /** Classic is one wave, which lasts until the boss comes. */
  wave: v.object({ number: v.pipe(Count, v.minValue(1)), hatched: Count, nextAtTick: Count }),
  combo: v.object({ kills: Count, ticksLeft: Count }),
  powers: v.object({ autocompleteTicks: Count, forkTicks: Count, tryCatch: v.boolean() }),
  /** Only the two Refactor modes have upgrades. */
  upgrades: v.optional(Upgrades),
  keyboard: Keyboard,
  shots: v.array(Projectile),
  bugs: v.array(Bug),
  gifts: v.array(Gift),
  boss: v.nullable(Boss),
  bolts: v.array(Projectile),
});
export type State = v.InferOutput<typeof State>;

const KeyAction = v.object({
  type: v.picklist(['press', 'release']),
  key: v.picklist(['left', 'right', 'fire']),
});
export type KeyAction = v.InferOutput<typeof KeyAction>;

export const Action = v.variant('type', [KeyAction, v.object({ type: v.literal('choose'), offer: Count })]);
export type Action = v.InferOutput<typeof Action>;

type Point = Pick<Body, 'x' | 'y'>;

export type Event =
  | { readonly type: 'fired' | 'bossFired' | 'bossArrived' | 'purged' | 'lost' }
  | { readonly type: 'monolithSplit'; readonly at: Point }
  | { readonly type: 'waveBegan'; readonly wave: number }
  | { readonly type: 'offered'; readonly offers: readonly Upgrade[] }
  | { readonly type: 'pointed' | 'upgraded'; readonly upgrade: Upgrade }
  | { readonly type: 'bonusUnlocked'; readonly bonus: Bonus }
  | { readonly type: 'comboRose'; readonly multiplier: number }
  | { readonly type: 'squashed'; readonly bug: Bug; readonly points: number }
  | { readonly type: 'dented' | 'dodged' | 'vanished' | 'swept'; readonly bug: Bug }
  | { readonly type: 'bossHit'; readonly at: Point }
  | { readonly type: 'bossBeaten'; readonly at: Boss; readonly points: number }
  | { readonly type: 'collected'; readonly at: Point; readonly power: Power }
  | { readonly type: 'hurt' | 'caught'; readonly at: Point; readonly by: 'bug' | 'bolt' };

/**
 * A step being computed. `state` is a shallow copy of the last one, so a rule may replace its parts but
 * must never change one in place.
 */
export interface NextStep {
  readonly state: State;
  readonly events: Event[];
}
