import { ticksIn } from '../../contract/time';
import type { Action, NextStep } from './actions';
import { bodyAt, FIELD_WIDTH, LEFTMOST, movedTo, RIGHTMOST, withinLanes, type Reach } from './field';
import type { Keyboard } from './state';

export const KEYBOARD_Y = 460;
export const KEYBOARD_REACH: Reach = { x: 30, y: 12 };
export const KEYBOARD_SPEED = (RIGHTMOST - LEFTMOST) / ticksIn(1500);

export const SHOT_RADIUS = 7;
export const SHOT_SPEED = 10;
const RELOAD_TICKS = ticksIn(250);
const AUTOCOMPLETE_RELOAD_TICKS = ticksIn(120);
const SINGLE_DRIFTS = [0];
const FORK_DRIFTS = [-1.6, 0, 1.6];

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

export function withKey(keyboard: Keyboard, { type, key }: Action): Keyboard {
  const down = type === 'press';
  if (key === 'fire') return { ...keyboard, trigger: down ? 'pressed' : released(keyboard.trigger) };
  const others = keyboard.held.filter((direction) => direction !== key);
  return { ...keyboard, held: down ? [...others, key] : others };
}

function released(trigger: Keyboard['trigger']): Keyboard['trigger'] {
  return trigger === 'pressed' || trigger === 'tapped' ? 'tapped' : 'idle';
}

export function driven(keyboard: Keyboard): Keyboard {
  const x = withinLanes(keyboard.x + headingOf(keyboard) * KEYBOARD_SPEED);
  return {
    ...movedTo(keyboard, { x, y: KEYBOARD_Y }),
    reloadTicks: Math.max(0, keyboard.reloadTicks - 1),
    safeTicks: Math.max(0, keyboard.safeTicks - 1),
  };
}

export function fireIfReady({ state, events }: NextStep): void {
  const { keyboard, powers } = state;
  if (keyboard.trigger === 'idle' || keyboard.reloadTicks > 0) return;

  const volley = (powers.forkTicks > 0 ? FORK_DRIFTS : SINGLE_DRIFTS).map((speedX) => ({
    ...bodyAt(keyboard.x, KEYBOARD_Y - KEYBOARD_REACH.y),
    speedX,
    speedY: -SHOT_SPEED,
    serial: keyboard.shotsFired,
  }));
  state.shots = [...state.shots, ...volley];
  state.keyboard = {
    ...keyboard,
    trigger: keyboard.trigger === 'tapped' ? 'idle' : 'held',
    reloadTicks: powers.autocompleteTicks > 0 ? AUTOCOMPLETE_RELOAD_TICKS : RELOAD_TICKS,
    shotsFired: keyboard.shotsFired + 1,
  };
  events.push({ type: 'fired' });
}
