import { type Game, type Outcome, quietly, type Step } from '../../contract/game';
import { Dice, seeded } from '../../contract/random';
import { TICKS_PER_SECOND, ticksIn } from '../../contract/time';
import { itemAt, range } from '../../primitives/lists';
import { Action, type Event } from './actions';
import { FACE_COUNT, pairsOf, Setup, sideOf, State } from './state';

const MISS_SHOWS_TICKS = ticksIn(500);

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
  };
}

const isOver = (state: State): boolean => state.resigned || state.cards.every(({ wonBy }) => wonBy !== null);

/** The clock starts at the first card, and two players have none. */
const clockRuns = ({ setup, moves, open }: State): boolean => setup.players === 1 && moves + open.length > 0;

function turn(before: State, card: number): Step<State, Event> {
  const [first, second] = before.open;
  if (second !== undefined || sideOf(before, card) !== 'down') return quietly(before);
  const state = { ...before, cursor: card };
  if (first === undefined) return { state: { ...state, open: [card] }, events: [{ type: 'opened', card }] };

  const { face } = itemAt(state.cards, card);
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

/** The cursor wraps round the edges. */
function moved({ setup: { rows, columns }, cursor }: State, by: { rows: number; columns: number }): number {
  const row = (Math.floor(cursor / columns) + by.rows + rows) % rows;
  return row * columns + ((cursor + by.columns + columns) % columns);
}

function act(state: State, action: Action): Step<State, Event> {
  if (isOver(state)) return quietly(state);
  if (action.type === 'move') return quietly({ ...state, cursor: moved(state, action) });
  if (!state.cards[action.card]) return quietly(state);
  return action.type === 'turn' ? turn(state, action.card) : quietly({ ...state, cursor: action.card });
}

function tick(before: State): Step<State, Event> {
  if (restsFor(before) === Infinity) return quietly(before);
  const state = {
    ...before,
    ticks: before.ticks + Number(clockRuns(before)),
    ticksToClose: Math.max(0, before.ticksToClose - 1),
  };
  if (before.ticksToClose !== 1) return quietly(state);
  const next = state.setup.players === 2 && state.turn === 0 ? 1 : 0;
  return { state: { ...state, open: [], turn: next }, events: [{ type: 'closed' }] };
}

function restsFor(state: State): number {
  if (isOver(state)) return Infinity;
  const toNextSecond = clockRuns(state) ? TICKS_PER_SECOND - (state.ticks % TICKS_PER_SECOND) : Infinity;
  return Math.min(toNextSecond, state.ticksToClose || Infinity);
}

function outcome(state: State): Outcome | undefined {
  if (!isOver(state)) return undefined;
  const { setup, cards, ticks, moves, resigned } = state;
  if (resigned) {
    return {
      won: false,
      headline: 'Run ended',
      detail: `${pairsOf(state)} of ${cards.length / 2} pairs found.`,
    };
  }
  if (setup.players === 1) {
    return {
      won: true,
      headline: 'All pairs found',
      figures: [
        ['Moves', moves],
        ['Moves a pair', ((2 * moves) / cards.length).toFixed(2)],
      ],
      result: { ticks, moves },
    };
  }
  const [first, second] = [pairsOf(state, 0), pairsOf(state, 1)];
  if (first === second) return { won: true, headline: 'A draw', detail: `${first} pairs each.` };
  return {
    won: true,
    headline: `Player ${first > second ? 1 : 2} wins`,
    detail: `${Math.max(first, second)} pairs to ${Math.min(first, second)}.`,
  };
}

export const memory: Game<Setup, State, Action, Event> = {
  rulesVersion: 1,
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
