import type { Game, Tagged } from '../../src/contract/game';
import { engine } from '../../src/games/blocks/game';
import { customSetup } from '../../src/games/blocks/model/setup';
import type { State as BlocksState } from '../../src/games/blocks/model/state';
import { invaders } from '../../src/games/invaders/game';
import { memory } from '../../src/games/memory/game';
import type { Action as MemoryAction } from '../../src/games/memory/state';
import { oneTouch } from '../../src/games/one-touch/game';
import { finish } from '../../src/games/one-touch/solver';
import { trace } from '../../src/games/trace/game';
import { generate } from '../../src/games/trace/generator';
import { pathFrom } from '../../src/games/trace/puzzle';
import { solutionOf } from '../../src/games/trace/solver';
import { itemAt, range } from '../../src/primitives/lists';
import type { Scene } from '../editor/staging';
import { playOn } from './blocks';
import { readBuiltIn } from './built-in';
import { perfectBot, playOut } from './invaders';

function after<State, Action extends Tagged>(
  game: Pick<Game<unknown, State, Action>, 'act' | 'tick'>,
  from: State,
  actions: Action[],
  ticks = 0,
): State {
  const acted = actions.reduce((state, action) => game.act(state, action).state, from);
  return range(ticks).reduce((state) => game.tick(state).state, acted);
}

const isStacked = ({ lines, well, phase }: BlocksState, rows: number): boolean =>
  lines >= 2 && well.rows.length >= rows && phase.name === 'falling';

function tetrisScene(): Scene {
  const setup = { mode: 'marathon', firstLevel: 1 } as const;
  const played = playOn(engine.start(setup, 4), (state) => state.lines > 24 && isStacked(state, 6));
  return {
    game: 'tetris',
    setup,
    state: after(engine, played, [{ type: 'press', command: 'hold', hand: 0 }], 100),
  };
}

function customTetrisScene(): Scene {
  const { games, shapes } = readBuiltIn('Arcade').pack;
  const setup = customSetup(
    itemAt(
      games.filter(({ name }) => name === 'Special'),
      0,
    ),
    shapes,
    2,
  );
  const played = playOn(engine.start(setup, 2), (state) => isStacked(state, 4));
  return { game: 'custom-tetris', setup, state: after(engine, played, [], 40) };
}

function memoryScene(): Scene {
  const setup = { rows: 4, columns: 4, players: 1 } as const;
  const dealt = memory.start(setup, 8);
  const pairOf = (card: number): number[] =>
    range(16).filter((other) => dealt.cards[other]?.face === dealt.cards[card]?.face);
  const turns = [...[0, 6, 11].flatMap(pairOf), 13].map((card): MemoryAction => ({ type: 'turn', card }));
  return { game: 'memory', setup, state: after(memory, dealt, turns, 900) };
}

function oneTouchScene(): Scene {
  const setup = {
    kind: 'figure',
    figure: itemAt(readBuiltIn('One Touch').pack.figures, 10),
    level: 11,
  } as const;
  const visits = (finish(setup.figure, []) ?? []).map((node) => ({ type: 'visit', node }) as const);
  return { game: 'one-touch', setup, state: after(oneTouch, oneTouch.start(setup, 1), visits.slice(0, 11)) };
}

function invadersScene(): Scene {
  const setup = { mode: 'endless' } as const;
  const state = playOut(invaders.start(setup, 3), perfectBot(), {
    until: ({ boss }) => boss?.ageTicks === 150,
  });
  return { game: 'invaders', setup, state };
}

function traceScene(): Scene {
  const dealt = generate(6, 2, 1);
  const setup = { kind: 'generated', size: 6, tier: 2, dealt } as const;
  const path = pathFrom(dealt, [...solutionOf(dealt)], itemAt(dealt.breakpoints, 0));
  const lines = range(22).map(
    (step) => ({ type: 'draw', from: itemAt(path, step), to: itemAt(path, step + 1) }) as const,
  );
  return { game: 'trace', setup, state: after(trace, trace.start(setup, 1), lines, 1500) };
}

/** A moment from the middle of each game, reached by its own rules. */
export function scenes(): Scene[] {
  return [tetrisScene(), customTetrisScene(), memoryScene(), oneTouchScene(), invadersScene(), traceScene()];
}
