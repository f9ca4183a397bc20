import { Dice } from '../../contract/random';
import { ticksIn } from '../../contract/time';
import { power } from '../../primitives/exact-math';
import { itemAt, range } from '../../primitives/lists';
import { newBoss, phaseOf } from './boss';
import { newBug } from './bugs';
import { clearField } from './damage';
import { LEFTMOST, RIGHTMOST } from './field';
import type { Boss, Bug, BugKind, NextStep, Power, State } from './state';
import { FINAL_WAVE, handicapOf } from './tiers';
import { levelOf, offerUpgrades } from './upgrades';

export const BOSS_SCORE = 150;
export const WAVES_PER_BOSS = 5;

export const FIRST_WAVE: State['wave'] = { number: 1, hatched: 0, nextAtTick: ticksIn(500) };
const BREATHER_TICKS = ticksIn(1500);

/** The wave that each kind first appears in. */
const DEBUTS: readonly (readonly [BugKind, number])[] = [
  ['typo', 1],
  ['offByOne', 2],
  ['regression', 3],
  ['heisenbug', 4],
  ['leak', 6],
  ['race', 7],
];

const CARRIED_POWERS: readonly Power[] = ['autocomplete', 'fork', 'tryCatch'];
const BUGS_PER_GIFT = 16;
const FIRST_CARRIER = 4;

const CROWDING_PER_WAVE = 0.04;
/** By this wave Endless Refactor is twice as fast as Endless, and it gains steeply, since upgrades multiply. */
const DOUBLE_HASTE_WAVE = 19;
const DEBT_HASTE = 0.08;
const RATE_LIMIT_SHARE = 0.1;

/** The health of Refactor's bosses in the first tier, by wave. */
const BOSS_HEALTH: Readonly<Partial<Record<number, number>>> = { 4: 60, 8: 160, [FINAL_WAVE]: 1550 };
/** What the Monolith sends in each phase. */
const MONOLITH_BUGS: readonly BugKind[] = ['typo', 'edgeCase', 'race'];
/** The Monolith's bugs are twice as fast after this long, so every run ends. */
const MONOLITH_DEADLINE_TICKS = ticksIn(100_000);
const SQUAD_GAP = 36;

interface WavePlan {
  readonly bugs: number;
  readonly gapTicks: number;
  readonly haste: number;
  /** How many bugs hatch side by side. */
  readonly squad?: number;
  /** The average armor of a bug. */
  readonly armor?: number;
}

const CLASSIC_PLAN: WavePlan = { bugs: Infinity, gapTicks: ticksIn(1000), haste: 1 };

function isBossWave(wave: number): boolean {
  return wave % WAVES_PER_BOSS === 0;
}

/** Speed rises without limit, so every run ends. A boss's escort is finite, so that stalling earns nothing. */
export function planOf(wave: number): WavePlan {
  const haste = 0.94 + 0.06 * wave;
  if (isBossWave(wave))
    return { bugs: wave / WAVES_PER_BOSS + 1, gapTicks: ticksIn(3500), haste: 0.75 * haste };
  return { bugs: 7 + 2 * wave, gapTicks: ticksIn(170 + 880 * power(0.9, wave)), haste };
}

/** Refactor's bugs come in slow squads, and what grows is their armor, which only a good build keeps up with. */
function tieredPlan({ wave: { number }, tier = 1, boss }: State): WavePlan {
  const { speed, health } = handicapOf(tier);
  const haste = (0.55 + 0.03 * number) * (1 + speed / 100);
  const armor = 0.0172 * power(number - 1, 3) * (1 + health / 100);
  if (number === FINAL_WAVE) {
    const overtime = 1 + power((boss?.ageTicks ?? 0) / MONOLITH_DEADLINE_TICKS, 2);
    const squad = boss && phaseOf(boss) === 1 ? 3 : 1;
    return {
      bugs: Infinity,
      squad,
      gapTicks: ticksIn(1200 + 500 * squad),
      haste: 0.75 * haste * overtime,
      armor: 0.6 * armor,
    };
  }
  if (BOSS_HEALTH[number]) return { bugs: 8, squad: 2, gapTicks: ticksIn(3500), haste: 0.75 * haste, armor };
  const squad = 3 + Math.floor(number / 6);
  return {
    bugs: squad * (11 + Math.floor(number / 2)),
    squad,
    gapTicks: ticksIn(1650 - 25 * number),
    haste,
    armor,
  };
}

/** Endless Refactor crowds its waves faster, to keep up with the upgrades. */
function planFor(state: State): WavePlan {
  const { number } = state.wave;
  if (state.mode === 'classic') return CLASSIC_PLAN;
  const plan = planOf(number);
  if (state.mode === 'endless') return plan;
  const pace = 1 + DEBT_HASTE * levelOf(state, 'techDebt') - RATE_LIMIT_SHARE * levelOf(state, 'rateLimit');
  if (state.mode === 'tiered') {
    const tiered = tieredPlan(state);
    return { ...tiered, haste: tiered.haste * pace };
  }
  const crowding = 1 + CROWDING_PER_WAVE * number;
  return {
    bugs: Math.round(plan.bugs * crowding),
    gapTicks: Math.ceil(plan.gapTicks / crowding),
    haste: plan.haste * pace * (1 + power(number / DOUBLE_HASTE_WAVE, 6)),
  };
}

export function isBossDue({ mode, score, boss }: State): boolean {
  return mode === 'classic' && score >= BOSS_SCORE && !boss;
}

export function advanceWave(step: NextStep): void {
  const { state } = step;
  if (isBossDue(state)) {
    clearField(step);
    state.shots = [];
    summonBoss(step, newBoss(0));
  }
  if (state.mode === 'classic' && state.boss) return;

  const plan = planFor(state);
  if (state.wave.hatched < plan.bugs) {
    if (state.ticks >= state.wave.nextAtTick) hatch(state, plan);
  } else if (state.bugs.length === 0 && !state.boss) {
    if (!offerUpgrades(step)) beginNextWave(step);
  }
}

function summonBoss({ state, events }: NextStep, boss: Boss): void {
  state.boss = boss;
  events.push({ type: 'bossArrived' });
}

function bossOfWave({ wave: { number }, tier }: State): Boss | undefined {
  if (!tier) return isBossWave(number) ? newBoss(number / WAVES_PER_BOSS) : undefined;
  const health = BOSS_HEALTH[number];
  if (!health) return undefined;
  const maxHealth = Math.round(health * (1 + handicapOf(tier).health / 100));
  return newBoss(number > FINAL_WAVE / 2 ? 2 : 1, { maxHealth, isMonolith: number === FINAL_WAVE });
}

export function beginNextWave(step: NextStep): void {
  const number = step.state.wave.number + 1;
  step.state.wave = { number, hatched: 0, nextAtTick: step.state.ticks + BREATHER_TICKS };
  const boss = bossOfWave(step.state);
  if (boss) summonBoss(step, boss);
  else step.events.push({ type: 'waveBegan', wave: number });
}

/** Only hatching rolls the dice, so a seed brings the same bugs and gifts however it is played. */
function hatch(state: State, plan: WavePlan): void {
  const { number, hatched: serial } = state.wave;
  const dice = new Dice(state.random);
  const hatched = (
    plan.squad
      ? newSquad(state, plan, dice)
      : [newBug(kindFor(number, serial, dice), serial, plan.haste, dice)]
  ).map((bug) => {
    const isCarrier = state.mode !== 'classic' && bug.serial % BUGS_PER_GIFT === FIRST_CARRIER;
    return isCarrier ? { ...bug, carries: dice.pick(CARRIED_POWERS) } : bug;
  });
  state.bugs = [...state.bugs, ...hatched];
  state.wave = { number, hatched: serial + hatched.length, nextAtTick: state.ticks + plan.gapTicks };
  state.random = dice.save();
}

/** Bugs of one kind, side by side. Every other squad is plain typos, which wear the most armor. */
function newSquad({ wave, boss }: State, { squad = 1, armor = 0, haste }: WavePlan, dice: Dice): Bug[] {
  const isPlain = boss !== null || Math.floor(wave.hatched / squad) % 2 === 1;
  const newcomer = wave.hatched === 0 ? newcomerIn(wave.number, 'tiered') : undefined;
  const usual = isPlain ? 'typo' : (newcomer ?? knownKind(wave.number, dice));
  const kind = boss?.isMonolith ? itemAt(MONOLITH_BUGS, phaseOf(boss)) : usual;
  const left = dice.between(LEFTMOST, RIGHTMOST - (squad - 1) * SQUAD_GAP);
  return range(squad).map((place) => ({
    ...newBug(kind, wave.hatched + place, haste, dice, left + place * SQUAD_GAP),
    armor: Math.floor(armor * (kind === 'typo' ? 1.5 : 0.5) + dice.fraction()),
  }));
}

function knownKind(wave: number, dice: Dice): BugKind {
  return dice.pick(DEBUTS.filter(([, debut]) => debut <= wave))[0];
}

/** Refactor's fourth wave is a boss, so the kind that is due then comes with the fifth. */
export function newcomerIn(wave: number, mode?: State['mode']): BugKind | undefined {
  if (mode === 'tiered' && BOSS_HEALTH[wave - 1]) return newcomerIn(wave - 1);
  return DEBUTS.find(([, debut]) => debut === wave)?.[0];
}

/** A new kind leads its wave; every other bug is a plain typo. */
function kindFor(wave: number, serial: number, dice: Dice): BugKind {
  if (serial % 2 === 1 || isBossWave(wave)) return 'typo';
  const newcomer = serial % 4 === 0 ? newcomerIn(wave) : undefined;
  return newcomer ?? knownKind(wave, dice);
}
