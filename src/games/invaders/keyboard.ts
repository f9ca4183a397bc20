import { ticksIn } from '../../contract/time';
import { range } from '../../primitives/lists';
import { clamp } from '../../primitives/numbers';
import {
  bodyAt,
  FIELD_WIDTH,
  LEFTMOST,
  movedProjectile,
  movedTo,
  type Reach,
  RIGHTMOST,
  withinLanes,
} from './field';
import { hasBonus } from './sets';
import type { KeyAction, Keyboard, NextStep, Projectile, State } from './state';
import { levelOf } from './upgrades';

export const KEYBOARD_Y = 460;
export const KEYBOARD_REACH: Reach = { x: 30, y: 12 };
export const KEYBOARD_SPEED = (RIGHTMOST - LEFTMOST) / ticksIn(1500);
const VIM_GAIN = 0.3;

export const NEW_KEYBOARD: Keyboard = {
  ...bodyAt(FIELD_WIDTH / 2, KEYBOARD_Y),
  held: [],
  trigger: 'idle',
  reloadTicks: 0,
  shotsFired: 0,
  safeTicks: 0,
};

export function headingOf({ held }: Keyboard): -1 | 0 | 1 {
  if (held.length === 0) return 0;
  return held[held.length - 1] === 'left' ? -1 : 1;
}

export function withKey(keyboard: Keyboard, { type, key }: KeyAction): Keyboard {
  const down = type === 'press';
  if (key === 'fire') return { ...keyboard, trigger: down ? 'pressed' : released(keyboard.trigger) };
  const others = keyboard.held.filter((direction) => direction !== key);
  return { ...keyboard, held: down ? [...others, key] : others };
}

function released(trigger: Keyboard['trigger']): Keyboard['trigger'] {
  return trigger === 'pressed' || trigger === 'tapped' ? 'tapped' : 'idle';
}

export function speedOf(state: State): number {
  return KEYBOARD_SPEED * (1 + VIM_GAIN * levelOf(state, 'vimMotions'));
}

export function movedKeyboard(state: State): Keyboard {
  const { keyboard } = state;
  const x = withinLanes(keyboard.x + headingOf(keyboard) * speedOf(state));
  return {
    ...movedTo(keyboard, { x, y: KEYBOARD_Y }),
    reloadTicks: Math.max(0, keyboard.reloadTicks - 1),
    safeTicks: Math.max(0, keyboard.safeTicks - 1),
  };
}

export const SHOT_RADIUS = 7;
export const SHOT_SPEED = 10;
const RELOAD_TICKS = ticksIn(250);
const AUTOCOMPLETE_RELOAD_TICKS = ticksIn(120);
const FAN_DRIFT = 1.6;

// What one level of an upgrade is worth.
const HOT_RELOAD_SHARE = 0.18;
const THREAD_GAP = 22;
const THREAD_RELOAD_SHARE = 0.25;
const WILDCARD_RADIUS = 4;
const FUZZY_DRIFT = 0.6;
const REGEX_DRIFT = 1.2;
/** Lazy Evaluation saves a pair of shots for each such wait. */
const LAZY_TICKS = ticksIn(400);

export function shotRadiusOf(state: State): number {
  return SHOT_RADIUS + WILDCARD_RADIUS * levelOf(state, 'wildcard');
}

/** Damage is whole, so each level of Strong Typing doubles it for one volley in three. */
export function damageOf(state: State, volley: number): number {
  return (volley % 3 < levelOf(state, 'strongTyping') ? 2 : 1) * (hasBonus(state, 'rootCause') ? 3 : 1);
}

function reloadTicksOf(state: State): number {
  const usual = state.powers.autocompleteTicks > 0 ? AUTOCOMPLETE_RELOAD_TICKS : RELOAD_TICKS;
  const threads = 1 + THREAD_RELOAD_SHARE * levelOf(state, 'multithreading');
  const ticks = usual * threads * (1 - HOT_RELOAD_SHARE * levelOf(state, 'hotReload'));
  return Math.round(hasBonus(state, 'forkBomb') ? ticks / 2 : ticks);
}

/** The shots of one volley: parallel ones in the middle, and pairs that fan out on either side. */
function volleyOf(state: State): Projectile[] {
  const { keyboard, powers, ticks, upgrades } = state;
  const shot = (aside: number, speedX: number): Projectile => ({
    ...bodyAt(keyboard.x + aside, KEYBOARD_Y - KEYBOARD_REACH.y),
    speedX,
    speedY: -SHOT_SPEED,
    serial: keyboard.shotsFired,
  });
  const waits = Math.floor((ticks - (upgrades?.lastFiredAt ?? ticks)) / LAZY_TICKS);
  const pairs =
    Math.min(waits, 2 * levelOf(state, 'lazyEvaluation')) +
    (powers.forkTicks > 0 ? 1 : 0) +
    (hasBonus(state, 'threadPool') ? 1 : 0);
  const fan = (side: number): Projectile[] =>
    range(pairs).map((pair) => shot(0, side * FAN_DRIFT * (1 + pair / 2)));
  const threads = levelOf(state, 'multithreading');
  return [
    ...fan(-1),
    ...range(threads + 1).map((thread) => shot((thread - threads / 2) * THREAD_GAP, 0)),
    ...fan(1),
  ];
}

export function fireIfReady({ state, events }: NextStep): void {
  const { keyboard, upgrades } = state;
  if (keyboard.trigger === 'idle' || keyboard.reloadTicks > 0) return;
  state.shots = [...state.shots, ...volleyOf(state)];
  state.keyboard = {
    ...keyboard,
    trigger: keyboard.trigger === 'tapped' ? 'idle' : 'held',
    reloadTicks: reloadTicksOf(state),
    shotsFired: keyboard.shotsFired + 1,
  };
  if (upgrades) state.upgrades = { ...upgrades, lastFiredAt: state.ticks };
  events.push({ type: 'fired' });
}

export function movedShots(state: State): Projectile[] {
  const drift = FUZZY_DRIFT * levelOf(state, 'fuzzyMatch') + (hasBonus(state, 'regex') ? REGEX_DRIFT : 0);
  const turnsBack = levelOf(state, 'roundTrip') > 0;
  return state.shots.map((shot) => {
    const aimed = drift > 0 ? homedIn(shot, state, drift) : shot;
    return movedProjectile(turnsBack && shot.y + shot.speedY < 0 ? { ...aimed, speedY: SHOT_SPEED } : aimed);
  });
}

/** Nudges a shot toward the bug ahead of it that is most nearly in line. */
function homedIn(shot: Projectile, { bugs }: State, drift: number): Projectile {
  let gap = Infinity;
  for (const { x, y } of bugs) {
    if ((y - shot.y) * shot.speedY > 0 && Math.abs(x - shot.x) < Math.abs(gap)) gap = x - shot.x;
  }
  return gap === Infinity ? shot : { ...shot, x: shot.x + clamp(-drift, drift, gap) };
}
