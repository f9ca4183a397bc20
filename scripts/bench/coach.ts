import type { Finding } from '../../src/contract/coach';
import { Dice, seeded } from '../../src/contract/random';
import { TICKS_PER_SECOND } from '../../src/contract/time';
import { customSetup, MASTER } from '../../src/games/blocks/model/setup';
import type { State } from '../../src/games/blocks/model/state';
import { range } from '../../src/primitives/lists';
import { sum } from '../../src/primitives/numbers';
import { type Replay, REPLAY_EXTENSION, replayText } from '../../src/sharing/replay-file';
import { readBuiltIn } from '../bots/built-in';
import { tetrisReplay } from '../bots/recordings';
import type { Sandbox } from '../editor/sandbox';
import { bundled } from './bundling';
import { atLeast, atMost, type Measurement, timed } from './measurements';
import { stallIn } from './stalls';

const MINUTE = 60 * TICKS_PER_SECOND;
const EXPERT = 4;
const REVIEWED_GAMES = 10;
const BLUNDERS_PER_GAME = 5;

type Built = typeof import('../bots/master') &
  typeof import('../bots/matches') &
  typeof import('../bots/reviews') &
  typeof import('../../src/primitives/task') &
  typeof import('../../src/games/blocks/coach/coach') &
  typeof import('../../src/games/blocks/coach/puzzles');

function build(): Built {
  const bots = ['master', 'matches', 'reviews'].map((name) => `../scripts/bots/${name}`);
  return bundled(
    ...bots,
    'primitives/task',
    'games/blocks/coach/coach',
    'games/blocks/coach/puzzles',
  ) as Built;
}

/** Tuning uses seeds from a million up. */
export function measureMaster(): Measurement[] {
  const { playAlone, playMatch } = build();
  const { tally } = playAlone(3, 10_000);
  const wins = range(100)
    .map((seed) => playMatch(MASTER, EXPERT, seed).phase)
    .filter((phase) => phase.name === 'over' && phase.ending === 'goal');
  return [
    atLeast('Master’s wins against Expert', wins.length, 90, 'of 100'),
    atLeast('Pieces that Master survives alone', tally.pieces, 10_000, 'pieces'),
    atLeast('Master’s attack in that time', tally.sent / tally.pieces, 0.55, 'lines per piece'),
  ];
}

export function measureCoach(): Measurement[] {
  const { answerTo, blocksCoach, finished, masterReplay, reviewed } = build();
  const mistakesOf = (seed: number, blunders: number[]): readonly Finding[] =>
    reviewed(
      blocksCoach,
      masterReplay({ mode: 'ultra', firstLevel: 1 }, seed, { maxTicks: MINUTE, blunders }),
    ).mistakes;
  const caught = range(REVIEWED_GAMES).map((seed) => {
    const blunders = new Dice(seeded(seed)).shuffled(range(110)).slice(0, BLUNDERS_PER_GAME);
    return mistakesOf(seed, blunders).filter(({ state }) => blunders.includes((state as State).tally.pieces));
  });
  const falseAlarms = range(REVIEWED_GAMES).flatMap((seed) => mistakesOf(seed, []));
  const { games, shapes } = readBuiltIn('Puzzles').pack;
  const times = games.flatMap((game) =>
    game.levels.map((level) => timed(() => finished(answerTo(customSetup(game, shapes), level)))),
  );
  const planted = REVIEWED_GAMES * BLUNDERS_PER_GAME;
  return [
    atLeast(
      'Planted blunders that Review finds',
      sum(caught.map(({ length }) => length)),
      0.9 * planted,
      `of ${planted}`,
    ),
    atMost(
      'Mistakes that Review finds in Master’s play',
      falseAlarms.length,
      2,
      `in ${REVIEWED_GAMES} games`,
    ),
    atMost('The slowest built-in puzzle to solve', Math.max(...times), 1000, 'ms'),
  ];
}

/** Master against itself, from the first seed at which that lasts. */
function longMatch(): Replay {
  const { masterReplay } = build();
  for (let seed = 0; ; seed++) {
    const playing = { maxTicks: 3 * MINUTE, ticksAPiece: 20 };
    const replay = masterReplay({ mode: 'versus', firstLevel: 1, strength: MASTER }, seed, playing);
    if (replay.ticks >= playing.maxTicks) return replay;
  }
}

export async function measureReview(sandbox: Sandbox): Promise<Measurement[]> {
  const window = await sandbox.openFolder({
    [`match${REPLAY_EXTENSION}`]: replayText(longMatch()),
    [`ultra${REPLAY_EXTENSION}`]: replayText(tetrisReplay('ultra', 1)),
  });
  await window.open('Show All Games', '.home');
  const open = async (name: string): Promise<number> => {
    const start = performance.now();
    await window.host(
      ({ commands, Uri }, file) => commands.executeCommand('vscode.open', Uri.file(file)),
      `${window.folder}/${name}${REPLAY_EXTENSION}`,
    );
    await window.webview('[data-phase="replay"]');
    return performance.now() - start;
  };

  await open('ultra');
  const frame = await window.webview('[data-phase="replay"]');
  const [first, longest] = await frame.evaluate(async () => {
    const start = performance.now();
    [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Review')?.click();
    let shownAt = Infinity;
    let last = start;
    let gap = 0;
    while (last - start < 4000) {
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      gap = Math.max(gap, now - last);
      last = now;
      if (document.querySelector('.tetris-outlines')) shownAt = Math.min(shownAt, last - start);
    }
    return [shownAt, gap] as const;
  });
  await window.execute('workbench.action.closeAllEditors');
  let checking = NaN;
  const stall = await stallIn(window, 'a match against Master', async () => (checking = await open('match')));
  return [
    atMost('Review of two minutes, to its first moment', first, 2000, 'ms'),
    atMost('The longest wait for a frame during that review', longest, 100, 'ms'),
    atMost('Three minutes against Master, checked and opened', checking / 1000, 10, 's'),
    stall,
  ];
}
