import { TICKS_PER_SECOND } from '../../src/contract/time';
import { engine } from '../../src/games/blocks/game';
import { customSetup } from '../../src/games/blocks/setup';
import { invaders } from '../../src/games/invaders/game';
import { OPPONENTS } from '../../src/games/tetris/descriptor';
import { itemAt, range } from '../../src/primitives/lists';
import { sum } from '../../src/primitives/numbers';
import { busiestEndless } from '../bots/busiest';
import { linesAMinute, playMatch } from '../bots/matches';
import { restlessness } from '../editor/probe';
import { resumeAt } from '../editor/staging';
import type { Workbench } from '../editor/workbench';
import { redrawBoard } from './baselines';
import { against, atLeast, atMost, type Measurement, median, noted, percentile } from './measurements';
import { recordingCost } from './replays';
import { wakes } from './tracing';

const MARATHON = engine.start({ mode: 'marathon', firstLevel: 1 }, 1);

/** Holds each key in turn for a while. */
async function holdInTurn(
  { page }: Workbench,
  keys: readonly string[],
  holds: number,
  milliseconds: number,
): Promise<void> {
  for (const hold of range(holds))
    await page.keyboard.press(itemAt(keys, hold % keys.length), { delay: milliseconds });
}

export async function moveAndFire(window: Workbench, seconds: number): Promise<void> {
  await window.page.keyboard.down('Space');
  await holdInTurn(window, ['ArrowLeft', 'ArrowRight'], seconds, 1000);
  await window.page.keyboard.up('Space');
}

/** For each second of a falling piece. `bare` is a loop that redraws its board, and `awake` what a pause leaves running. */
type Idling = Record<'wakeUps' | 'game' | 'bare' | 'awake', number>;

async function idleTetris(window: Workbench): Promise<Idling> {
  const seconds = 10;
  const frame = await resumeAt(window, { game: 'tetris', state: MARATHON });
  // Four pieces in the well, so that there is a board to draw.
  await window.press('Space', 'Space', 'Space', 'Space');
  await window.page.waitForTimeout(3000);
  const falling = await wakes(frame, () => window.page.waitForTimeout(seconds * 1000));
  const { width, height } = await frame
    .locator('canvas')
    .first()
    .evaluate(({ width, height }: HTMLCanvasElement) => ({ width, height }));
  await window.press('p');
  await window.page.waitForTimeout(500);
  const awake = await frame.evaluate(restlessness);
  const bare = await wakes(frame, () => frame.evaluate(redrawBoard, { width, height, cells: 24, seconds }));
  return {
    wakeUps: falling.length / seconds,
    game: sum(falling) / seconds,
    bare: sum(bare) / seconds,
    awake: awake.length,
  };
}

export async function measureTetris(window: Workbench): Promise<Measurement[]> {
  // Ten wake-ups are few, and vary by a fifth from one page to the next.
  const turns: Idling[] = [];
  while (turns.length < 5) turns.push(await idleTetris(window));
  const all = (figure: keyof Idling): number[] => turns.map((turn) => turn[figure]);
  return [
    atMost('Marathon at level 1, no keys: wake-ups', Math.max(...all('wakeUps')), 5, 'a second'),
    against(
      'The same: script time, against redrawing every frame',
      [median(all('game')), median(all('bare'))],
      0.1,
      'ms a second',
    ),
    atMost('Paused: timers, frames, endless animations and running audio', sum(all('awake')), 0, 'left'),
  ];
}

export async function measureKeys(window: Workbench): Promise<Measurement[]> {
  const frame = await resumeAt(window, { game: 'tetris', state: MARATHON });
  const shown = await frame.evaluateHandle(() => {
    const inNextFrame: boolean[] = [];
    const canvas = CanvasRenderingContext2D.prototype;
    const drawImage = Reflect.get(canvas, 'drawImage') as (...given: unknown[]) => void;
    let drawings = 0;
    canvas.drawImage = function (...given: unknown[]) {
      drawings++;
      drawImage.apply(this, given);
    };
    // This listener comes after the game's, and so does its turn in the next frame.
    const note = (): void => {
      const before = drawings;
      requestAnimationFrame(() => inNextFrame.push(drawings > before));
    };
    document.addEventListener('keydown', note, { capture: true });
    return inNextFrame;
  });
  await holdInTurn(window, ['ArrowLeft', 'ArrowRight'], 200, 40);
  const presses = await shown.jsonValue();
  const late = presses.filter((inTime) => !inTime).length;
  return [
    atMost('Key presses not drawn in the next frame', late, presses.length / 100, `of ${presses.length}`),
  ];
}

export async function measureInvaders(window: Workbench): Promise<Measurement[]> {
  const frame = await resumeAt(window, {
    game: 'invaders',
    state: invaders.start({ mode: 'classic' }, 1),
    setup: { mode: 'classic' },
  });
  const seconds = 5;
  await moveAndFire(window, 3);
  const playing = await wakes(frame, () => moveAndFire(window, seconds));
  const perFrame = sum(playing) / (seconds * TICKS_PER_SECOND);
  return [
    noted('Bug Invaders Classic, moving and firing: script time', perFrame, 'ms a frame'),
    atMost('What recording adds to that frame', (100 * recordingCost()) / perFrame, 5, '%'),
  ];
}

export async function measureVersus(window: Workbench): Promise<Measurement[]> {
  const strengths = (
    [
      [2, 1],
      [3, 2],
      [4, 3],
    ] as const
  ).flatMap(([ours, theirs]) => {
    const matches = range(100).map((seed) => playMatch(ours, theirs, seed));
    const wins = matches.filter((end) => engine.outcome(end)?.won).length;
    const beats = atLeast(`${OPPONENTS[ours]} beats ${OPPONENTS[theirs]}`, wins, 80, 'of 100');
    return ours < 4
      ? beats
      : [beats, atLeast(`${OPPONENTS[ours]} sends`, linesAMinute(matches), 40, 'lines a minute')];
  });
  const frames: number[] = [];
  // The player does not last long against the strongest, so there are several matches.
  for (const seed of range(3)) {
    const frame = await resumeAt(window, {
      game: 'tetris',
      state: engine.start({ mode: 'versus', firstLevel: 1, strength: 4 }, seed),
    });
    const keys = ['ArrowLeft', 'x', 'Space', 'ArrowRight', 'z', 'Space'];
    frames.push(...(await wakes(frame, () => holdInTurn(window, keys, 30, 300))));
  }
  return [
    ...strengths,
    atMost('Versus against the strongest, 99th percentile', percentile(frames, 0.99), 4, 'ms a frame'),
  ];
}

export async function measureBusiest(window: Workbench): Promise<Measurement[]> {
  const field = await resumeAt(window, {
    game: 'invaders',
    state: busiestEndless(),
    setup: { mode: 'endless' },
  });
  const shooting = await wakes(field, () => moveAndFire(window, 7));

  const level = { speed: 20, direction: 'left', obstacles: 250, pieces: 2, bonus: true, shapes: [] } as const;
  const game = { name: 'Largest', rows: 50, columns: 50, levels: [{ ...level, shapes: [] }] };
  const well = await resumeAt(window, {
    game: 'custom-tetris',
    state: engine.start(customSetup(game, []), 1),
  });
  const keys = ['ArrowUp', 's', 'x', 'ArrowDown', 'w', 'd', 'ArrowDown', 'w'];
  const steering = await wakes(well, () => holdInTurn(window, keys, 40, 300));
  return [
    atMost('Bug Invaders at its busiest, 99th percentile', percentile(shooting, 0.99), 2, 'ms a frame'),
    atMost('Custom Tetris, 50×50, two pieces, 99th percentile', percentile(steering, 0.99), 2, 'ms a frame'),
  ];
}
