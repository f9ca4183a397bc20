import type { Sound, Tone, Tune } from '../../kit/tones';

const ATTACK_SECONDS = 0.004;
const SILENCE = 0.001;
const TUNE_SAMPLE_RATE = 32_000;
const TONES_AT_ONCE = 10;
/** Waves with many overtones sound louder than their height. */
const LOUDNESS: Readonly<Record<Tone['wave'], number>> = {
  sine: 1,
  triangle: 1,
  square: 0.4,
  sawtooth: 0.5,
  noise: 1,
};

let noise: AudioBuffer | undefined;

function whiteNoise(): AudioBuffer {
  const buffer = new AudioBuffer({ length: TUNE_SAMPLE_RATE / 2, sampleRate: TUNE_SAMPLE_RATE });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

function voiceOf(
  context: BaseAudioContext,
  wave: Tone['wave'],
): { source: AudioScheduledSourceNode; output: AudioNode; frequency: AudioParam } {
  if (wave !== 'noise') {
    const source = new OscillatorNode(context, { type: wave });
    return { source, output: source, frequency: source.frequency };
  }
  const source = new AudioBufferSourceNode(context, { buffer: (noise ??= whiteNoise()), loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass' });
  return { source, output: source.connect(band), frequency: band.frequency };
}

/** Starts a sound now, and returns how many seconds it lasts. */
export function synthesise(sound: Sound, destination: AudioNode): number {
  const { context } = destination;
  for (const { wave, hertz, slideTo, seconds, at = 0, volume = 0.5 } of sound) {
    const start = context.currentTime + at;
    const end = start + seconds;
    const { source, output, frequency } = voiceOf(context, wave);
    frequency.setValueAtTime(hertz, start);
    if (slideTo) frequency.exponentialRampToValueAtTime(slideTo, end);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume * LOUDNESS[wave], start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    output.connect(envelope).connect(destination);
    source.start(start);
    source.stop(end);
  }
  return Math.max(0, ...sound.map(({ at = 0, seconds }) => at + seconds));
}

/** Setting up a whole tune at once would hold up several frames. */
async function render({ tones, seconds }: Tune): Promise<AudioBuffer> {
  const studio = new OfflineAudioContext(1, Math.round(seconds * TUNE_SAMPLE_RATE), TUNE_SAMPLE_RATE);
  for (let first = 0; first < tones.length; first += TONES_AT_ONCE) {
    await new Promise((resolve) => setTimeout(resolve));
    synthesise(tones.slice(first, first + TONES_AT_ONCE), studio.destination);
  }
  return studio.startRendering();
}

const renderings = new WeakMap<Tune, Promise<AudioBuffer>>();

/** A tune is synthesised once, so that looping it costs no script time. */
export function renderingOf(tune: Tune): Promise<AudioBuffer> {
  const rendering = renderings.get(tune) ?? render(tune);
  renderings.set(tune, rendering);
  return rendering;
}
