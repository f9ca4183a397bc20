/** One note or noise, which fades out over its length. */
export interface Tone {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** For noise, the middle of its band. */
  readonly hertz: number;
  readonly slideTo?: number;
  readonly seconds: number;
  /** Seconds after the start of the sound or tune. */
  readonly at?: number;
  /** From 0 to 1; 0.5 if left out. */
  readonly volume?: number;
}

export type Sound = readonly Tone[];

export interface Tune {
  readonly seconds: number;
  readonly tones: Sound;
}

/** The pitch of a MIDI note: 60 is middle C. */
export function pitch(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}

/** MIDI notes one after another. */
export function arpeggio(
  notes: readonly number[],
  gapSeconds = 0.07,
  wave: Tone['wave'] = 'triangle',
): Sound {
  return notes.map((note, index) => ({
    wave,
    hertz: pitch(note),
    at: index * gapSeconds,
    seconds: gapSeconds * 2.5,
  }));
}
