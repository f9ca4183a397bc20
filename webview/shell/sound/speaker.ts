import { computed, effect, signal } from '@preact/signals';
import { MUSIC, MUTE, SOUND, VOLUME } from '../../../src/settings/general';
import { setting } from '../host';
import { recordingOf, synthesise } from './synthesis';
import type { Sound, Tune } from '../../kit/tones';

/** People play in offices, so even full volume is modest. */
const FULL_GAIN = 0.4;
/** A running audio context keeps the sound card awake. */
const SLEEP_AFTER_SECONDS = 2;

const gain = computed(() => (setting(MUTE) ? 0 : (setting(VOLUME) / 100) * FULL_GAIN));
const wantedTune = signal<Tune | undefined>(undefined);
const audibleTune = computed(() => (gain.value > 0 && setting(MUSIC) ? wantedTune.value : undefined));

let context: AudioContext | undefined;
let output: GainNode | undefined;
let sleepTimer: number | undefined;
let tunePosition = 0;

/** Only play leads here, so the gesture that a browser asks for has been made. */
function awakeOutput(): GainNode {
  context ??= new AudioContext();
  if (!output) {
    output = new GainNode(context, { gain: gain.peek() });
    output.connect(context.destination);
    void context.resume();
  }
  return output;
}

function sleepAfter(seconds: number): void {
  clearTimeout(sleepTimer);
  if (!audibleTune.peek()) sleepTimer = setTimeout(sleep, (seconds + SLEEP_AFTER_SECONDS) * 1000);
}

export function playSound(sound: Sound): void {
  if (gain.value > 0 && setting(SOUND)) sleepAfter(synthesise(sound, awakeOutput()));
}

/** Synthesising a tune takes a moment, which is better spent at a menu than at the start of play. */
export function prepareMusic(tune: Tune | undefined): void {
  if (tune && gain.peek() > 0 && setting(MUSIC)) void recordingOf(tune);
}

export function setMusic(tune: Tune | undefined): void {
  wantedTune.value = tune;
}

/** Silence at once. What was cut short does not come back with the next sound. */
export function hush(): void {
  setMusic(undefined);
  sleep();
}

function sleep(): void {
  clearTimeout(sleepTimer);
  if (!output) return;
  output.disconnect();
  output = undefined;
  void context?.suspend();
}

/** Loops a tune from where it last stopped, and returns the function that stops it. */
function loop(tune: Tune): () => void {
  const destination = awakeOutput();
  const { context: audio } = destination;
  const source = new AudioBufferSourceNode(audio, { loop: true });
  let startedAt: number | undefined;
  let stopped = false;
  clearTimeout(sleepTimer);
  // A source that is started before it has its buffer stays silent.
  void recordingOf(tune).then((buffer) => {
    if (stopped) return;
    source.buffer = buffer;
    source.connect(destination);
    source.start(0, tunePosition);
    startedAt = audio.currentTime - tunePosition;
  });
  return () => {
    stopped = true;
    if (startedAt !== undefined) {
      source.stop();
      source.disconnect();
      tunePosition = (audio.currentTime - startedAt) % tune.seconds;
    }
    if (output) sleepAfter(0);
  };
}

effect(() => audibleTune.value && loop(audibleTune.value));

gain.subscribe((value) => {
  if (output) output.gain.value = value;
});
