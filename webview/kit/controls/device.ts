import { signal } from '@preact/signals';
import type { Device, Habit } from '../../../src/protocol/habits';

/**
 * The input device that the player last used. Hints are shown for it, and the mouse steers only while it is active.
 */
export const device = signal<Device>('keys');

/**
 * The device to show a game's controls for. Someone who plays by keys may well click a button on the way there, so a
 * click does not outweigh their habit: in this game or, if it is new to them, in another.
 */
export function deviceFor(game: string, habits: Readonly<Record<string, Habit>>): Device {
  const known = habits[game] ? [habits[game]] : Object.values(habits);
  const playsByKeys = known.some(({ playsWith }) => playsWith === 'keys');
  return device.value === 'mouse' && playsByKeys ? 'keys' : device.value;
}

/** Whether the last button pressed was on a gamepad with an unknown layout. */
export const isPadRefused = signal(false);

export function isPointer(used: Device): used is 'mouse' | 'touch' {
  return used === 'mouse' || used === 'touch';
}

/** Where a pointer was last pressed. A mouse that has not moved from there does not steer. */
export const lastPress = { x: 0, y: 0 };
