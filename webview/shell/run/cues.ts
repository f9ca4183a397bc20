import { signal } from '@preact/signals';
import { announce } from '../../kit/announcer';
import type { Cue } from '../../kit/game-view';
import { playSound } from '../sound/speaker';

const BANNER_MS = 1400;

export interface Banner {
  /** A new banner replays its entrance, though its words are the same. */
  readonly serial: number;
  readonly headline: string;
  readonly detail?: string;
}

export const banner = signal<Banner | undefined>(undefined);

let serial = 0;
let timer: number | undefined;

export function giveCue({ sound, say, banner: words }: Cue): void {
  if (sound) playSound(sound);
  if (say) announce(say);
  if (!words) return;
  clearTimeout(timer);
  banner.value = { serial: ++serial, headline: words[0], detail: words[1] };
  timer = setTimeout(clearBanner, BANNER_MS);
}

export function clearBanner(): void {
  clearTimeout(timer);
  banner.value = undefined;
}
