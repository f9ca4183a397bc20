import { type Game, type Outcome, withoutEvents, type Step } from '../../contract/game';
import { seeded } from '../../contract/random';
import { formatClock } from '../../contract/time';
import { itemAt } from '../../primitives/lists';
import { clamp } from '../../primitives/numbers';
import { plural, t } from '../../primitives/words';
import { fireAgents } from './agents';
import { fullHealth, moveBoss } from './boss';
import { movedBug } from './bugs';
import { NO_COMBO, tickCombo } from './combo';
import { landBolts, letBugsEscape } from './damage';
import { movedProjectile } from './field';
import { landShots, purgeIfDue } from './hits';
import { fireIfReady, movedKeyboard, movedShots, NEW_KEYBOARD, withKey } from './keyboard';
import { moveGifts, NO_POWERS, tickPowers } from './powers';
import { nextBonus } from './sets';
import { Action, type Choosing, type Event, type NextStep, Setup, State } from './state';
import { FINAL_WAVE } from './tiers';
import { GUARD_TICKS, noUpgrades } from './upgrades';
import { advanceWave, beginNextWave, FIRST_WAVE } from './waves';

function actOnChoice(step: NextStep, choice: Choosing, action: Action): void {
  if (action.type === 'choose') take(step, choice, action.offer);
  else if (action.type === 'release') return;
  else if (action.key !== 'fire') point(step, choice, action.key === 'left' ? -1 : 1);
  // Someone who is still hammering the fire key has not read the offers.
  else if (choice.guardTicks > 0) step.state.phase = { ...choice, guardTicks: GUARD_TICKS };
  else take(step, choice, choice.cursor);
}

function point({ state, events }: NextStep, choice: Choosing, by: -1 | 1): void {
  const cursor = clamp(0, choice.offers.length - 1, choice.cursor + by);
  state.phase = { ...choice, cursor };
  events.push({ type: 'pointed', upgrade: itemAt(choice.offers, cursor) });
}

function take(step: NextStep, { offers }: Choosing, offer: number): void {
  const { state, events } = step;
  const upgrade = offers[offer];
  if (!upgrade || !state.upgrades) return;
  const progress = state.tier && nextBonus(state.upgrades.owned, upgrade);
  state.upgrades = { ...state.upgrades, owned: [...state.upgrades.owned, upgrade] };
  state.phase = { name: 'fighting' };
  events.push({ type: 'upgraded', upgrade });
  if (progress && progress.picks === progress.needed)
    events.push({ type: 'bonusUnlocked', bonus: progress.bonus });
  beginNextWave(step);
}

export const FIRST_LIVES = 3;

function start(setup: Setup, seed: number): State {
  const { mode } = setup;
  return {
    mode,
    ...(mode === 'tiered' && { tier: setup.tier }),
    random: seeded(seed),
    phase: { name: 'fighting' },
    ticks: 0,
    score: 0,
    lives: FIRST_LIVES,
    wave: mode === 'tiered' ? { ...FIRST_WAVE, nextAtTick: 0 } : FIRST_WAVE,
    combo: NO_COMBO,
    powers: NO_POWERS,
    ...((mode === 'refactor' || mode === 'tiered') && { upgrades: noUpgrades(seed) }),
    keyboard: NEW_KEYBOARD,
    shots: [],
    bugs: [],
    gifts: [],
    boss: null,
    bolts: [],
  };
}

function act(state: State, action: Action): Step<State, Event> {
  const { phase } = state;
  if ('ending' in phase) return withoutEvents(state);
  const keyboard = action.type === 'choose' ? state.keyboard : withKey(state.keyboard, action);
  const step: NextStep = { state: { ...state, keyboard }, events: [] };
  if (phase.name === 'choosing') actOnChoice(step, phase, action);
  else fireIfReady(step);
  return step;
}

function tick(state: State): Step<State, Event> {
  const { phase } = state;
  if (phase.name === 'fighting') return fight(state);
  if (phase.name === 'over') return withoutEvents(state);
  if (phase.name === 'choosing')
    return withoutEvents({ ...state, phase: { ...phase, guardTicks: Math.max(0, phase.guardTicks - 1) } });
  if (phase.ticksLeft <= 1) return withoutEvents(resign(state));
  return withoutEvents({ ...state, phase: { ...phase, ticksLeft: phase.ticksLeft - 1 } });
}

function fight(last: State): NextStep {
  const state: State = {
    ...last,
    ticks: last.ticks + 1,
    keyboard: movedKeyboard(last),
    shots: movedShots(last),
    bolts: last.bolts.map(movedProjectile),
  };
  const step: NextStep = { state, events: [] };
  tickPowers(state);
  tickCombo(state);
  state.bugs = state.bugs.map((bug) => movedBug(bug, step));
  moveBoss(step);
  moveGifts(step);
  fireIfReady(step);
  fireAgents(state);
  purgeIfDue(step);
  landShots(step);
  if (state.phase.name !== 'fighting') return step;
  advanceWave(step);
  landBolts(step);
  letBugsEscape(step);
  return step;
}

/** Once the run is decided, resigning only skips the finale. */
function resign(state: State): State {
  const ending = 'ending' in state.phase ? state.phase.ending : 'resigned';
  return { ...state, phase: { name: 'over', ending } };
}

function progressIn({ mode, wave: { number }, boss }: State): string {
  if (boss?.isMonolith) {
    const percent = Math.ceil((100 * boss.health) / fullHealth(boss));
    return t('{percent}% of the Monolith is still in production.', { percent });
  }
  return mode === 'tiered'
    ? t('You reached wave {number} of {count}.', { number, count: FINAL_WAVE })
    : t('You reached wave {number}.', { number });
}

function outcome(state: State): Outcome | undefined {
  const { phase, mode, score, lives, ticks, wave, boss, keyboard } = state;
  if (phase.name !== 'over') return undefined;
  const stats = [
    [t('Time'), formatClock(ticks)],
    [t('Shots fired'), keyboard.shotsFired],
  ] as const;
  if (phase.ending === 'won' && mode === 'tiered') {
    return {
      won: true,
      headline: t('Refactor complete!'),
      detail: t('The Monolith is gone. Nobody noticed.'),
      result: { lives, score, level: wave.number },
      stats,
      solved: 'unaided',
    };
  }
  if (phase.ending === 'won') {
    return {
      won: true,
      headline: t('You win!'),
      detail: t('The Boss Bug is fixed.'),
      result: { lives, ticks, score },
      stats,
    };
  }
  const headline = phase.ending === 'lost' ? t('Game over') : t('Run ended');
  if (mode !== 'classic') {
    const detail = progressIn(state);
    return { won: false, headline, detail, result: { score, level: wave.number }, stats };
  }
  const detail = boss
    ? plural(
        boss.health,
        'The Boss Bug had {count} hit point left.',
        'The Boss Bug had {count} hit points left.',
      )
    : t('The Boss Bug is still out there.');
  return { won: false, headline, detail, result: { score }, stats };
}

export const invaders: Game<Setup, State, Action, Event> = {
  revision: 1,
  setupSchema: Setup,
  actionSchema: Action,
  stateFormat: { version: 1, schema: State, migrations: {} },
  start,
  act,
  tick,
  restsFor: ({ phase }) => (phase.name === 'over' ? Infinity : 1),
  progress: ({ score }) => score,
  letGo: (state) => ({ ...state, keyboard: { ...state.keyboard, held: [], trigger: 'idle' } }),
  resign,
  outcome,
};
