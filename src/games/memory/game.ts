import { type Game, type Outcome, withoutEvents, type Step } from '../../contract/game';
import { Dice, seeded } from '../../contract/random';
import { TICKS_PER_SECOND, ticksIn } from '../../contract/time';
import { itemAt, range } from '../../primitives/lists';
import { formatDecimal, t } from '../../primitives/words';
import { blankMind, choose, forgetting, seeing } from './computer';
import {
  Action,
  type Event,
  FACE_COUNT,
  isComputersTurn,
  type Mind,
  pairsOf,
  Setup,
  sideOf,
  State,
} from './state';
/** The moves that a perfect memory needs for this deal, turning unseen cards in reading order. */
export function parOf(faces: readonly number[]): number {
  const seen = new Set<number>();
  let moves = 0;
  for (let card = 0; card < faces.length; card++, moves++) {
    const first = itemAt(faces, card);
    if (seen.has(first)) continue;
    const second = itemAt(faces, ++card);
    // The second card's mate is known, but taking that pair is a move of its own.
    if (seen.has(second)) moves++;
    seen.add(first).add(second);
  }
  return moves;
}

const MISS_SHOWS_TICKS = ticksIn(500);
/** Long enough for the player to take in each of the computer's cards. */
const COMPUTER_TICKS = ticksIn(800);

function start(setup: Setup, seed: number): State {
  const dice = new Dice(seeded(seed));
  const faces = dice.shuffled(range(FACE_COUNT)).slice(0, (setup.rows * setup.columns) / 2);
  return {
    setup,
    cards: dice.shuffled([...faces, ...faces]).map((face) => ({ face, wonBy: null })),
    open: [],
    ticksToClose: 0,
    cursor: 0,
    turn: setup.players === 2 ? dice.pick([0, 1] as const) : 0,
    moves: 0,
    ticks: 0,
    resigned: false,
    ...(setup.opponent && {
      computer: { mind: blankMind(2 * faces.length, seeded(seed, 1)), ticksToTurn: COMPUTER_TICKS },
    }),
  };
}

const isOver = (state: State): boolean => state.resigned || state.cards.every(({ wonBy }) => wonBy !== null);

/** The clock starts at the first card, and two players have none. */
const clockRuns = ({ setup, moves, open }: State): boolean => setup.players === 1 && moves + open.length > 0;

function withMind(state: State, change: (mind: Mind) => Mind): State {
  return state.computer
    ? { ...state, computer: { ...state.computer, mind: change(state.computer.mind) } }
    : state;
}

function canTurn(state: State, card: number): boolean {
  return state.open.length < 2 && sideOf(state, card) === 'down';
}

function turn(before: State, card: number): Step<State, Event> {
  const [first] = before.open;
  const { face } = itemAt(before.cards, card);
  const state = withMind(before, (mind) => seeing(mind, card, face));
  if (first === undefined) return { state: { ...state, open: [card] }, events: [{ type: 'opened', card }] };

  const moves = state.moves + 1;
  if (itemAt(state.cards, first).face !== face) {
    return {
      state: { ...state, moves, open: [first, card], ticksToClose: MISS_SHOWS_TICKS },
      events: [{ type: 'missed', card }],
    };
  }
  const cards = state.cards.map((held) => (held.face === face ? { face, wonBy: state.turn } : held));
  return { state: { ...state, moves, cards, open: [] }, events: [{ type: 'matched', card }] };
}

/** The cursor wraps around the edges. */
function moved({ setup: { rows, columns }, cursor }: State, by: { rows: number; columns: number }): number {
  const row = (Math.floor(cursor / columns) + by.rows + rows) % rows;
  return row * columns + ((cursor + by.columns + columns) % columns);
}

function act(state: State, action: Action): Step<State, Event> {
  if (isOver(state)) return withoutEvents(state);
  if (action.type === 'move') return withoutEvents({ ...state, cursor: moved(state, action) });
  if (!state.cards[action.card]) return withoutEvents(state);
  const pointing = { ...state, cursor: action.card };
  if (action.type === 'point') return withoutEvents(pointing);
  return canTurn(state, action.card) && !isComputersTurn(state)
    ? turn(pointing, action.card)
    : withoutEvents(state);
}

function tickComputer(
  state: State,
  { mind, ticksToTurn }: NonNullable<State['computer']>,
): Step<State, Event> {
  if (ticksToTurn > 1) return withoutEvents({ ...state, computer: { mind, ticksToTurn: ticksToTurn - 1 } });
  const chosen = choose(
    mind,
    range(state.cards.length).filter((card) => canTurn(state, card)),
    state.open[0],
  );
  return turn({ ...state, computer: { mind: chosen.mind, ticksToTurn: COMPUTER_TICKS } }, chosen.card);
}

function tick(before: State): Step<State, Event> {
  if (restsFor(before) === Infinity) return withoutEvents(before);
  if (before.computer && before.ticksToClose === 0) return tickComputer(before, before.computer);
  const state = {
    ...before,
    ticks: before.ticks + Number(clockRuns(before)),
    ticksToClose: Math.max(0, before.ticksToClose - 1),
  };
  if (before.ticksToClose !== 1) return withoutEvents(state);
  const next = state.setup.players === 2 && state.turn === 0 ? 1 : 0;
  const closed = withMind(state, (mind) => forgetting(mind, state.setup.opponent ?? 1));
  return { state: { ...closed, open: [], turn: next }, events: [{ type: 'closed' }] };
}

function restsFor(state: State): number {
  if (isOver(state)) return Infinity;
  const toNextSecond = clockRuns(state) ? TICKS_PER_SECOND - (state.ticks % TICKS_PER_SECOND) : Infinity;
  const toComputer = isComputersTurn(state) ? state.computer?.ticksToTurn : undefined;
  return Math.min(toNextSecond, state.ticksToClose || (toComputer ?? Infinity));
}

function outcome(state: State): Outcome | undefined {
  if (!isOver(state)) return undefined;
  const { setup, cards, ticks, moves, resigned } = state;
  if (resigned) {
    return {
      won: false,
      headline: t('Run ended'),
      detail: t('{found} of {pairs} pairs found.', { found: pairsOf(state), pairs: cards.length / 2 }),
    };
  }
  if (setup.players === 1) {
    return {
      won: true,
      headline: t('All pairs found'),
      stats: [
        [t('Moves'), moves],
        [t('Par'), parOf(cards.map(({ face }) => face))],
        [t('Moves per pair'), formatDecimal((2 * moves) / cards.length)],
      ],
      result: { ticks, moves },
      measures: { pairs: cards.length / 2 },
    };
  }
  const first = pairsOf(state, 0);
  const second = pairsOf(state, 1);
  if (first === second)
    return { won: true, headline: t('It’s a tie'), detail: t('{pairs} pairs each.', { pairs: first }) };
  const againstComputer = first > second ? t('You win') : t('The computer wins');
  return {
    won: !setup.opponent || first > second,
    ...(setup.opponent && first < second && { isDefeat: true }),
    headline: setup.opponent
      ? againstComputer
      : t('Player {number} wins', { number: first > second ? 1 : 2 }),
    detail: t('{more} pairs to {fewer}.', { more: Math.max(first, second), fewer: Math.min(first, second) }),
  };
}

export const memory: Game<Setup, State, Action, Event> = {
  revision: 1,
  setupSchema: Setup,
  actionSchema: Action,
  stateFormat: { version: 1, schema: State, migrations: {} },
  fixedBy: (setup) => ({ setup }),
  start,
  act,
  tick,
  restsFor,
  progress: (state) => pairsOf(state),
  resign: (state) => (isOver(state) ? state : { ...state, resigned: true }),
  outcome,
};
