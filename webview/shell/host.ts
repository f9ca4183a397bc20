import { batch, computed, signal } from '@preact/signals';
import type { LibraryPack } from '../../src/contract/library';
import type { Shared, ToHost } from '../../src/protocol/to-host';
import type { Listing } from '../../src/records/listing';
import { NO_SCORES } from '../../src/records/records';
import type { Run } from '../../src/runs/plan';
import { valueOf, type Setting, type Settings } from '../../src/contract/setting';
import { editor } from '../kit/editor-api';

// This page's copy of what the host owns. A change shows here at once, and the host's answer has the last word.
export const scores = signal(NO_SCORES);
/** The latest first. */
export const runs = signal<readonly Run[]>([]);
export const packs = signal<readonly LibraryPack[]>([]);
export const jobs = signal<readonly string[]>([]);

const storedSettings = signal<Settings>({});
/** Changes on their way to the host, oldest first. News of an earlier write must not undo them. */
const unwritten = signal<readonly (readonly [key: string, value: unknown])[]>([]);
export const settings = computed<Settings>(() => ({
  ...storedSettings.value,
  ...Object.fromEntries(unwritten.value),
}));

export const listing = computed<Listing>(() => ({
  settings: settings.value,
  scores: scores.value,
  packs: packs.value,
}));

export function post(message: ToHost): void {
  editor.postMessage(message);
}

export function adoptShared(shared: Partial<Shared>): void {
  batch(() => {
    if (shared.settings) storedSettings.value = shared.settings;
    if (shared.scores) scores.value = shared.scores;
    if (shared.runs) runs.value = shared.runs;
    if (shared.packs) packs.value = shared.packs;
    if (shared.jobs) jobs.value = shared.jobs;
  });
}

export function setting<Asked extends Setting>(asked: Asked): Asked['default'] {
  return valueOf(settings.value, asked);
}

export function changeSetting(key: string, value: unknown): void {
  unwritten.value = [...unwritten.value, [key, value]];
  post({ type: 'setting', key, value });
}

export function noteWritten(key: string): void {
  const oldest = unwritten.value.find(([changed]) => changed === key);
  unwritten.value = unwritten.value.filter((change) => change !== oldest);
}

export function toggleSetting(toggled: Setting): void {
  changeSetting(toggled.key, !setting(toggled));
}

export function backToWork(): void {
  post({ type: 'command', name: 'backToWork' });
}
