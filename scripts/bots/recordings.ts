import type { Game, Tagged } from '../../src/contract/game';
import type { Dice } from '../../src/contract/random';
import type { State } from '../../src/games/blocks/model/state';
import { tetrisDescriptor } from '../../src/games/tetris/descriptor';
import { tetris } from '../../src/games/tetris/game';
import { itemAt } from '../../src/primitives/lists';
import { finished } from '../../src/primitives/task';
import { setupForRun } from '../../src/runs/deal';
import { act, appendActions, begin, EMPTY_LOG, tick } from '../../src/runs/run';
import { modeSetups } from '../../src/sharing/codes';
import { type Replay, replayOf } from '../../src/sharing/replay-file';
import { bestKeys } from './blocks';

/** What a bot does next: an action, or letting a tick pass. */
export type Move = Tagged | 'tick';

/** How scripts and tests play a game. Each game exports one as `bot`, from `games/<id>.ts`. */
export interface Bot<Played = unknown> {
  /** Makes a player who plays plausibly. Golden runs are recorded from it. */
  player(dice: Dice): (state: Played) => Move[];
  /** Any one thing that a player might do next, sensible or not. */
  randomAction(dice: Dice, state: Played): Tagged;
}

export const wait = (ticks: number): Move[] => Array<Move>(ticks).fill('tick');

/** A run that is recorded as the page records it, and is resigned if it lasts too long. */
export function recorded<Played>(
  rules: Game<unknown, Played>,
  game: string,
  mode: string,
  modeSetup: unknown,
  seed: number,
  maxTicks: number,
  next: (state: Played) => Move[],
): Replay {
  const setup = finished(setupForRun(rules, modeSetup, seed));
  let run = begin(rules, setup, seed);
  while (!rules.outcome(run.state)) {
    for (const step of run.ticks < maxTicks ? next(run.state) : [{ type: 'resign' }]) {
      if (!rules.outcome(run.state)) run = (step === 'tick' ? tick(rules, run) : act(rules, run, step)).run;
    }
  }
  const recording = {
    game,
    mode,
    setup,
    seed,
    ticks: run.ticks,
    log: appendActions(EMPTY_LOG, run.log),
  };
  return replayOf(rules, recording, {
    player: `Bot ${seed}`,
    result: rules.outcome(run.state)?.result,
    at: seed,
  });
}

/** Seven keys a second, and a moment's thought for each piece. */
export function placePiece(state: State, thinkingTicks = 1): Move[] {
  const [piece] = state.pieces;
  const keys = piece && state.phase.name === 'falling' ? bestKeys(state, piece, { tucks: false }) : [];
  const presses = keys.flatMap((command) => [
    { type: 'press', command, hand: piece?.hand },
    ...wait(4),
    { type: 'release', command, hand: piece?.hand },
    ...wait(4),
  ]);
  return [...presses, ...wait(thinkingTicks)];
}

export function tetrisReplay(
  mode: string,
  seed: number,
  { maxTicks = Infinity, thinkingTicks = 1 } = {},
): Replay {
  const { setup } = itemAt(
    modeSetups(tetrisDescriptor, []).filter(({ name }) => name === mode),
    0,
  );
  return recorded(tetris, 'tetris', mode, setup, seed, maxTicks, (state) => placePiece(state, thinkingTicks));
}
