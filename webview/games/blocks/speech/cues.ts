import type { Event } from '../../../../src/games/blocks/model/actions';
import type { Clear } from '../../../../src/games/blocks/model/scoring';
import { formatInteger, commaList, plural, t, tAs } from '../../../../src/primitives/words';
import type { Cue } from '../../../kit/game-view';
import { arpeggio, pitch, type Sound } from '../../../kit/tones';

const SOUNDS = {
  moved: [{ wave: 'triangle', hertz: 320, seconds: 0.025, volume: 0.18 }],
  turned: [{ wave: 'triangle', hertz: 480, slideTo: 620, seconds: 0.045, volume: 0.25 }],
  held: [{ wave: 'sine', hertz: 620, slideTo: 400, seconds: 0.09, volume: 0.35 }],
  lifted: [{ wave: 'sine', hertz: 330, slideTo: 880, seconds: 0.18 }],
  obstacleMoved: [{ wave: 'noise', hertz: 900, seconds: 0.12, volume: 0.3 }],
  undone: [{ wave: 'sine', hertz: 520, slideTo: 300, seconds: 0.08, volume: 0.3 }],
  swept: [{ wave: 'noise', hertz: 1400, seconds: 0.4, volume: 0.25 }],
  sent: [{ wave: 'square', hertz: 440, slideTo: 1100, seconds: 0.12, volume: 0.15 }],
  received: [{ wave: 'square', hertz: 220, slideTo: 160, seconds: 0.14, volume: 0.18 }],
  rose: [{ wave: 'sine', hertz: 70, slideTo: 130, seconds: 0.12, volume: 0.6 }],
  locked: [{ wave: 'triangle', hertz: 190, slideTo: 140, seconds: 0.06, volume: 0.4 }],
  dropped: [
    { wave: 'sine', hertz: 140, slideTo: 50, seconds: 0.14, volume: 0.8 },
    { wave: 'noise', hertz: 500, seconds: 0.06, volume: 0.3 },
  ],
} satisfies Record<string, Sound>;

const CLEAR_NOTES = [67, 71, 74, 79, 83, 86, 91];
const MAX_COMBO_STEP = 12;
const SPIN_NAMES = {
  full: [t('T-spin'), t('T-spin single'), t('T-spin double'), t('T-spin triple')],
  mini: [t('Mini T-spin'), t('Mini T-spin single'), t('Mini T-spin double')],
};

/** More lines play more notes, and each step of a combo is a semitone higher. */
function clearSound({ lines, spin, combo, perfect }: Clear): Sound {
  const notes = CLEAR_NOTES.slice(0, perfect ? undefined : lines + 1);
  const raised = notes.map((note) => note + Math.min(combo, MAX_COMBO_STEP));
  const whirl: Sound = [{ wave: 'square', hertz: pitch(55), slideTo: pitch(79), seconds: 0.12, volume: 0.2 }];
  return [...arpeggio(raised, 0.05), ...(spin === 'none' ? [] : whirl)];
}

/** What a clear is called, the rarest thing first. A plain one of up to three lines has no name. */
function featsOf({ lines, spin, backToBack, combo, perfect }: Clear, stars: number): string[] {
  return [
    perfect && t('Perfect clear'),
    spin !== 'none' && (SPIN_NAMES[spin][lines] ?? ''),
    lines >= 4 && (lines === 4 ? t('Quad') : plural(lines, '{count} line', '{count} lines')),
    backToBack && t('Back-to-back'),
    combo > 0 && t('Combo {combo}', { combo }),
    stars > 0 && (stars === 1 ? t('Bonus') : t('Bonus ×{stars}', { stars })),
  ].filter((name) => name !== false);
}

function clearCue(clear: Clear, points: number, stars: number): Cue {
  const say = commaList([
    plural(clear.lines, '{count} line', '{count} lines'),
    ...featsOf(clear, stars),
    plural(points, '{count} point', '{count} points'),
  ]);
  return { sound: clearSound(clear), say };
}

export type Words = readonly [headline: string, detail?: string];

/** What is shown beside the well after an event, until the next piece locks. */
export function calloutAfter(shown: Words | undefined, event: Event): Words | undefined {
  if (event.type === 'locked' || event.type === 'undone') return undefined;
  if (event.type === 'swept') return [t('Stack trimmed'), t('Keep going')];
  if (event.type === 'sent')
    return [shown?.[0] ?? t('Attack'), plural(event.lines, '{count} line sent', '{count} lines sent')];
  if (event.type === 'leveled')
    return [tAs('of speed, in Tetris', 'Level {level}', { level: event.level }), shown?.[0]];
  if (event.type !== 'cleared') return shown;
  const [headline, ...more] = featsOf(event.clear, event.stars);
  const points = `+${formatInteger(event.points)}`;
  return headline === undefined ? undefined : [headline, [...more, points].join(' · ')];
}

export function roundVerdict(won: boolean): string {
  return won ? t('You win the round') : t('The computer wins the round');
}

export function cueOf(event: Event): Cue {
  switch (event.type) {
    case 'cleared':
      return clearCue(event.clear, event.points, event.stars);
    case 'leveled':
      return {
        sound: arpeggio([72, 76, 79, 84], 0.09),
        say: tAs('of speed, in Tetris', 'Level {level}', { level: event.level }),
      };
    case 'received':
      return {
        sound: SOUNDS.received,
        say: plural(event.lines, '{count} line incoming', '{count} lines incoming'),
      };
    case 'missed':
      return { sound: SOUNDS.undone };
    case 'roundEnded':
      return { sound: arpeggio(event.won ? [72, 76, 79] : [64, 60, 57], 0.11), say: roundVerdict(event.won) };
    case 'roundBegan':
      return { sound: arpeggio([84], 0.11), say: t('Go') };
    case 'ended':
      return {
        sound: arpeggio(
          ['toppedOut', 'outOfPieces'].includes(event.ending) ? [64, 60, 57, 52] : [72, 76, 79, 84, 88],
          0.11,
        ),
      };
    default:
      return { sound: SOUNDS[event.type] };
  }
}
