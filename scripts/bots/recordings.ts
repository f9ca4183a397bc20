import type { Game, Tagged } from '../../src/contract/game';
import { invaders } from '../../src/games/invaders/game';
import { tetrisDescriptor } from '../../src/games/tetris/descriptor';
import { tetris } from '../../src/games/tetris/game';
import { itemAt } from '../../src/primitives/lists';
import { realSetups } from '../../src/runs/challenge';
import { appended, EMPTY_LOG } from '../../src/runs/log';
import { type Replay, replayOf } from '../../src/runs/replay-file';
import { act, begin, tick } from '../../src/runs/run';
import { bestKeys } from './blocks';
import { perfectBot } from './invaders';
/** A run that is recorded as the page records it, and is resigned if it lasts too long. */
function recorded<State>(
  rules: Game<unknown, State>,
  game: string,
  mode: string,
  setup: unknown,
  seed: number,
  mostTicks: number,
  next: (state: State) => (Tagged | 'tick')[],
): Replay {
  let run = begin(rules, setup, seed);
  while (!rules.outcome(run.state)) {
    for (const step of run.ticks < mostTicks ? next(run.state) : [{ type: 'resign' }]) {
      if (!rules.outcome(run.state)) run = (step === 'tick' ? tick(rules, run) : act(rules, run, step)).run;
    }
  }
  const recording = {
    game,
    mode,
    rulesVersion: rules.rulesVersion,
    setup,
    seed,
    ticks: run.ticks,
    log: appended(EMPTY_LOG, run.log),
  };
  return replayOf(recording, { player: `Bot ${seed}`, result: rules.outcome(run.state)?.result, at: seed });
}

/** Seven keys a second, and a moment's thought for each piece. */
export function tetrisReplay(
  mode: string,
  seed: number,
  { mostTicks = Infinity, thinkingTicks = 1 } = {},
): Replay {
  const { setup } = itemAt(
    realSetups(tetrisDescriptor, []).filter(({ name }) => name === mode),
    0,
  );
  const wait = (ticks: number): 'tick'[] => Array<'tick'>(ticks).fill('tick');
  return recorded(tetris, 'tetris', mode, setup, seed, mostTicks, (state) => {
    const [piece] = state.pieces;
    const keys = piece && state.phase.name === 'falling' ? bestKeys(state, piece, { tucks: false }) : [];
    const presses = keys.flatMap((command) => [
      { type: 'press', command, hand: 0 },
      ...wait(4),
      { type: 'release', command, hand: 0 },
      ...wait(4),
    ]);
    return [...presses, ...wait(thinkingTicks)];
  });
}

export function invadersReplay(seed: number, mostTicks: number): Replay {
  const bot = perfectBot();
  return recorded(invaders, 'invaders', 'endless', { mode: 'endless' }, seed, mostTicks, (state) => [
    ...bot(state),
    'tick',
  ]);
}
