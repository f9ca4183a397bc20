import { engine } from '../../src/games/blocks/game';
import { customSetup, MASTER } from '../../src/games/blocks/model/setup';
import { tetris } from '../../src/games/tetris/game';
import { itemAt, range } from '../../src/primitives/lists';
import { busiestEndless } from '../bots/busiest';
import { restlessness } from '../browser/probe';
import { resumeAt } from '../editor/staging';
import type { Workbench } from '../editor/workbench';
import { atMost, type Measurement, percentile } from './measurements';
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

async function moveAndFire(window: Workbench, seconds: number): Promise<void> {
  await window.page.keyboard.down('Space');
  await holdInTurn(window, ['ArrowLeft', 'ArrowRight'], seconds, 1000);
  await window.page.keyboard.up('Space');
}

export async function measureIdling(window: Workbench): Promise<Measurement[]> {
  const seconds = 10;
  const frame = await resumeAt(window, { game: 'tetris', state: MARATHON });
  await window.page.waitForTimeout(1000);
  const falling = await wakes(frame, () => window.page.waitForTimeout(seconds * 1000));
  await window.press('p');
  await window.page.waitForTimeout(500);
  const awake = await frame.evaluate(restlessness);
  return [
    atMost('Wake-ups while a piece falls', falling.length / seconds, 5, 'a second'),
    atMost('Paused: timers, frames, endless animations and running audio', awake.length, 0, 'left'),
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
  return [atMost('Key presses not drawn in the next frame', late, 0, `of ${presses.length}`)];
}

/** The three busiest scenes that the games have. */
export async function measureFrames(window: Workbench): Promise<Measurement[]> {
  const match = await resumeAt(window, {
    game: 'tetris',
    state: tetris.start({ mode: 'versus', firstLevel: 1, strength: MASTER, revision: 2, firstTo: 3 }, 1),
  });
  const versus = await wakes(match, () =>
    holdInTurn(window, ['ArrowLeft', 'x', 'Space', 'ArrowRight', 'z', 'Space'], 30, 300),
  );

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
    atMost('Versus against Master, 99th percentile', percentile(versus, 0.99), 8, 'ms a frame'),
    atMost('Bug Invaders at its busiest, 99th percentile', percentile(shooting, 0.99), 8, 'ms a frame'),
    atMost('Custom Tetris, 50×50, two pieces, 99th percentile', percentile(steering, 0.99), 8, 'ms a frame'),
  ];
}
