import type { Step } from '../../src/contract/game';
import { Dice, seeded } from '../../src/contract/random';
import { ticksIn } from '../../src/contract/time';
import { BOLT_RADIUS, bossPositionAt } from '../../src/games/invaders/boss';
import { toughnessOf } from '../../src/games/invaders/bugs';
import { ESCAPE_LINE, LEFTMOST, withinLanes } from '../../src/games/invaders/field';
import { invaders } from '../../src/games/invaders/game';
import {
  damageOf,
  headingOf,
  KEYBOARD_REACH,
  KEYBOARD_SPEED,
  KEYBOARD_Y,
  SHOT_SPEED,
  speedOf,
} from '../../src/games/invaders/keyboard';
import { type SetName, setOf } from '../../src/games/invaders/sets';
import type { Action, Bug, State } from '../../src/games/invaders/state';
import { itemAt, range } from '../../src/primitives/lists';

const SPOTS = range(30).map((step) => withinLanes(LEFTMOST + step * 8));
const KEYBOARD_EDGES = [KEYBOARD_Y - 20, KEYBOARD_Y + 20];

/** Gives the keys that it presses and releases before the next tick. */
type Bot = (state: State) => Action[];

interface Supervision {
  readonly until?: (state: State) => boolean;
  readonly watch?: (step: Step<State, unknown>) => void;
}

/** Sees everything at once and aims exactly. */
export function perfectBot(): Bot {
  return (state) => steer(state, chooseSpot(state, state.keyboard.x, 0));
}

/** Sees the field as it was 250 ms ago, thinks again ten times a second, and aims up to 20 units off. */
export function humanBot(seed: number): Bot {
  const delayTicks = ticksIn(250);
  const dice = new Dice(seeded(seed));
  const seen: State[] = [];
  let spot: number | undefined;
  return (state) => {
    seen.push(state);
    if (seen.length > delayTicks + 1) seen.shift();
    if (spot === undefined || state.ticks % ticksIn(100) === 0) {
      spot = chooseSpot(itemAt(seen, 0), state.keyboard.x, seen.length - 1) + dice.between(-20, 20);
    }
    return steer(state, spot);
  };
}

/** Plays as `bot` does, and takes an upgrade of its favorite set when it can, or else any. */
export function choosing(bot: Bot, seed: number, favorite?: SetName): Bot {
  const dice = new Dice(seeded(seed, 2));
  return (state) => {
    if (state.phase.name !== 'choosing') return bot(state);
    const { offers } = state.phase;
    const any = dice.pick(offers);
    const wanted = favorite && offers.find((upgrade) => setOf(upgrade) === favorite);
    return [{ type: 'choose', offer: offers.indexOf(wanted ?? any) }];
  };
}

/** Keeps clear of the boss's bolts and never fires. */
export function pacifistBot(): Bot {
  return (state) => turn(state, safeSpot(state, state.keyboard.x, state.keyboard.x, 0));
}

/** Lets the bot play until the run is over or `until` holds. `watch` sees every step. */
export function playOut(from: State, bot: Bot, { until, watch }: Supervision = {}): State {
  let state = from;
  const take = (step: Step<State, unknown>): void => {
    state = step.state;
    watch?.(step);
  };
  while (!invaders.outcome(state) && !until?.(state)) {
    for (const action of bot(state)) take(invaders.act(state, action));
    take(invaders.tick(state));
  }
  return state;
}

function steer(state: State, spot: number): Action[] {
  const trigger: Action[] = state.keyboard.trigger === 'idle' ? [{ key: 'fire', type: 'press' }] : [];
  return [...turn(state, spot), ...trigger];
}

function turn(state: State, spot: number): Action[] {
  const { keyboard } = state;
  const wanted = Math.abs(spot - keyboard.x) < speedOf(state) ? 0 : Math.sign(spot - keyboard.x);
  if (wanted === headingOf(keyboard)) return [];
  return [
    { key: 'left', type: wanted < 0 ? 'press' : 'release' },
    { key: 'right', type: wanted > 0 ? 'press' : 'release' },
  ];
}

/** Where to stand, for a keyboard at `x` and a view of the field that is `lagTicks` old. */
function chooseSpot(view: State, x: number, lagTicks: number): number {
  return safeSpot(view, x, targetSpot(view, x, lagTicks), lagTicks);
}

function targetSpot(view: State, x: number, lagTicks: number): number {
  const { bugs, shots, gifts, boss } = view;
  const travelTicks = (to: number): number => Math.abs(to - x) / KEYBOARD_SPEED;
  const ticksLeft = (bug: Bug): number => (ESCAPE_LINE - bug.y) / bug.speed - lagTicks;
  const isDoomed = (bug: Bug): boolean =>
    shots
      .filter((shot) => shot.speedX === 0 && shot.y > bug.y && Math.abs(shot.x - bug.x) < 18)
      .reduce((damage, { serial }) => damage + damageOf(view, serial), 0) >= toughnessOf(bug);
  const urgency = (bug: Bug): number => ticksLeft(bug) + travelTicks(bug.x);
  const [bug] = bugs.filter((each) => !isDoomed(each)).sort((one, other) => urgency(one) - urgency(other));

  const gift = gifts.find(({ y }) => y > 300 && y < KEYBOARD_Y);
  if (gift && (!bug || ticksLeft(bug) > 130)) return gift.x;
  if (boss && (!bug || ticksLeft(bug) > 200)) {
    return bossPositionAt(boss.ageTicks + lagTicks + (KEYBOARD_Y - boss.y) / SHOT_SPEED).x;
  }
  return bug?.x ?? x;
}

/** The spot nearest to the wanted one among those whose approach keeps farthest from the bolts. */
function safeSpot(view: State, x: number, wanted: number, lagTicks: number): number {
  const { bolts } = view;
  const speed = speedOf(view);
  if (bolts.length === 0) return wanted;
  const clearance = KEYBOARD_REACH.x + BOLT_RADIUS + 12;
  const danger = (spot: number): number => {
    let total = 0;
    for (const bolt of bolts) {
      for (const y of KEYBOARD_EDGES) {
        const flightTicks = (y - bolt.y) / bolt.speedY;
        const reach = (flightTicks - lagTicks) * speed;
        if (reach < 0) continue;
        const keyboardX = x + Math.max(-reach, Math.min(reach, spot - x));
        const overlap = Math.max(0, clearance - Math.abs(bolt.x + bolt.speedX * flightTicks - keyboardX));
        // There is still time to dodge a distant bolt.
        total += (overlap / (reach + 20)) ** 2;
      }
    }
    return total;
  };
  if (danger(withinLanes(wanted)) === 0) return wanted;
  const costs = SPOTS.map((spot) => 1e5 * danger(spot) + Math.abs(spot - wanted));
  return itemAt(SPOTS, costs.indexOf(Math.min(...costs)));
}
