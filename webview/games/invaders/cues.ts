import { phaseOf } from '../../../src/games/invaders/boss';
import { nextBonus } from '../../../src/games/invaders/sets';
import type { Boss, Event, State, Upgrade } from '../../../src/games/invaders/state';
import { FINAL_WAVE } from '../../../src/games/invaders/tiers';
import { newcomerIn } from '../../../src/games/invaders/waves';
import { itemAt, range } from '../../../src/primitives/lists';
import { memoizeWeak } from '../../../src/primitives/once';
import { commaList, plural, sentences, t } from '../../../src/primitives/words';
import type { Cue } from '../../kit/game-view';
import { arpeggio, pitch, type Sound } from '../../kit/tones';
import { BONUSES, BUGS, GIFTS, MONOLITH_PHASES, progressWords, UPGRADE_WORDS } from './names';

function blast(seconds: number, at = 0): Sound {
  return [
    { wave: 'noise', hertz: 1100, slideTo: 120, seconds, at, volume: 0.6 },
    { wave: 'triangle', hertz: 150, slideTo: 40, seconds, at, volume: 0.7 },
  ];
}

/** The clack of a key. */
const FIRED: Cue = { sound: [{ wave: 'triangle', hertz: 1300, slideTo: 320, seconds: 0.05, volume: 0.25 }] };
const DODGED: Cue = { sound: [{ wave: 'sine', hertz: 500, slideTo: 1100, seconds: 0.09, volume: 0.3 }] };
const DENTED: Cue = { sound: [{ wave: 'sine', hertz: 320, slideTo: 160, seconds: 0.1 }] };
const PURGED: Cue = { sound: [{ wave: 'noise', hertz: 400, slideTo: 2400, seconds: 0.25, volume: 0.2 }] };
const BOSS_FIRED: Cue = { sound: [{ wave: 'sawtooth', hertz: 420, slideTo: 90, seconds: 0.2, volume: 0.2 }] };

/** Kills in a row climb the scale that the music is in. */
const SQUASHES: readonly Cue[] = [69, 72, 74, 76, 79].map((note) => ({
  sound: [
    { wave: 'noise', hertz: 1800, slideTo: 400, seconds: 0.09, volume: 0.35 },
    { wave: 'triangle', hertz: pitch(note), seconds: 0.14, volume: 0.45 },
  ],
}));

const SIREN: Sound = range(3).map((wail) => ({
  wave: 'sawtooth',
  hertz: 110,
  slideTo: 220,
  seconds: 0.45,
  at: wail * 0.4,
  volume: 0.35,
}));

const BOSS_BLASTS: Sound = [...blast(0.15), ...blast(0.15, 0.11), ...blast(0.15, 0.22), ...blast(0.65, 0.44)];

function waveBegan(wave: number, mode: State['mode']): Cue {
  const kind = newcomerIn(wave, mode);
  const headline =
    mode === 'tiered' ? t('Wave {wave} of {count}', { wave, count: FINAL_WAVE }) : t('Wave {wave}', { wave });
  const detail = kind && `${BUGS[kind].name} ${BUGS[kind].summary}`;
  return {
    sound: arpeggio([57, 64, 69, 76]),
    banner: [headline, detail],
    say: detail
      ? sentences(t('{sentence}.', { sentence: headline }), t('{sentence}.', { sentence: detail }))
      : headline,
  };
}

function monolithPhase(boss: Boss, sound: Sound): Cue {
  const { name, summary } = itemAt(MONOLITH_PHASES, phaseOf(boss));
  return { sound, banner: [name, summary], say: `${name}: ${summary}` };
}

function offerWords(upgrade: Upgrade, { tier, upgrades }: State): string {
  const { name, summary } = UPGRADE_WORDS[upgrade];
  const progress = tier && upgrades && nextBonus(upgrades.owned, upgrade);
  if (!progress) return `${name}: ${summary}`;
  const bonus = BONUSES[progress.bonus];
  return commaList([`${name}: ${summary}`, progressWords(progress), `${bonus.name}: ${bonus.summary}`]);
}

const HITS: ReadonlySet<Event['type']> = new Set(['dented', 'squashed', 'bossHit']);
const hitsHeardIn = memoizeWeak<State, Set<Event['type']>>(() => new Set());

/** A sweep hits dozens of bugs in one step. Their sounds would add up to a bang, so each kind plays once. */
export function cueOncePerStep(event: Event, state: State): Cue | undefined {
  if (!HITS.has(event.type)) return cue(event, state);
  const heard = hitsHeardIn(state);
  if (heard.has(event.type)) return undefined;
  heard.add(event.type);
  return cue(event, state);
}

export function cue(event: Event, state: State): Cue | undefined {
  const { mode, combo, boss, lives } = state;
  switch (event.type) {
    case 'fired':
      return FIRED;
    case 'dodged':
      return DODGED;
    case 'dented':
      return DENTED;
    case 'bossFired':
      return BOSS_FIRED;
    case 'squashed':
      return SQUASHES[combo.kills % SQUASHES.length];
    case 'comboRose':
      return { sound: arpeggio([81, 84, 88], 0.05) };
    case 'waveBegan':
      return waveBegan(event.wave, mode);
    case 'offered': {
      const names = event.offers.map((upgrade) => UPGRADE_WORDS[upgrade].name);
      return {
        sound: arpeggio([69, 76], 0.08, 'sine'),
        say: t('Pick an upgrade: {names}.', { names: commaList(names) }),
      };
    }
    case 'pointed':
      return { ...FIRED, say: offerWords(event.upgrade, state) };
    case 'bonusUnlocked':
      return {
        sound: arpeggio([72, 76, 79, 84, 88, 91], 0.06),
        say: t('{bonus} unlocked', { bonus: BONUSES[event.bonus].name }),
      };
    case 'purged':
      return PURGED;
    case 'monolithSplit':
      return boss ? monolithPhase(boss, BOSS_BLASTS) : undefined;
    case 'upgraded':
      return { sound: arpeggio([72, 79, 84], 0.05, 'sine') };
    case 'swept':
      return { ...DENTED, say: t('The Garbage Collector saved a life.') };
    case 'collected': {
      const { name } = GIFTS[event.power];
      return { sound: arpeggio([72, 76, 79, 84], 0.045, 'sine'), say: name };
    }
    case 'bossArrived': {
      if (boss?.isMonolith) return monolithPhase(boss, SIREN);
      const hits = plural(boss?.health ?? 0, '{count} hit point', '{count} hit points');
      return {
        sound: SIREN,
        banner: [t('Boss Bug'), hits],
        say: t('The Boss Bug appears with {hits}.', { hits }),
      };
    }
    case 'bossHit': {
      const hertz = 150 + 500 / (1 + (boss?.health ?? 0));
      return { sound: [{ wave: 'square', hertz, slideTo: hertz / 2, seconds: 0.1, volume: 0.3 }] };
    }
    case 'bossBeaten':
      return {
        sound: BOSS_BLASTS,
        say: event.at.isMonolith ? t('Refactor complete!') : t('Boss Bug defeated.'),
      };
    case 'caught':
      return { sound: arpeggio([64, 71, 76], 0.04, 'sine'), say: t('Try/Catch saved a life.') };
    case 'hurt':
      return { sound: blast(0.35), say: plural(lives, '{count} life left.', '{count} lives left.') };
    case 'lost':
      return { sound: arpeggio([64, 60, 57, 52, 45], 0.16) };
    case 'vanished':
      return undefined;
  }
}
