import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import { trace } from '../../../src/games/trace/game';
import { generate } from '../../../src/games/trace/generator';
import { hintFor } from '../../../src/games/trace/hints';
import { announcedAfter, assertFits, axeFindings, button, hud, phase } from '../../support/screen/game';
import { FIRST_PATH, FIRST_STEPS, traceCell } from '../../support/screen/trace';
import { ending, pass, resumeAt, settles, start, useGames } from '../support/gameplay';
import { middleOf } from '../support/hands';
import { type Player, SIZES } from '../support/page';

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/** A hard board, at the hint that has the most words. */
function wordiestHint() {
  const setup = { kind: 'generated', size: 8, tier: 3, dealt: generate(8, 3, 1) } as const;
  const steps: { lines: number[]; words: string }[] = [];
  let lines: number[] = [];
  for (let hint = hintFor(setup.dealt, lines); hint; hint = hintFor(setup.dealt, lines)) {
    steps.push({ lines, words: hint.words });
    lines = [...lines, ...hint.edges];
  }
  const [wordiest] = steps.sort((one, other) => other.words.length - one.words.length);
  return { game: 'trace', setup, state: { ...trace.start(setup, 1), lines: wordiest.lines } };
}

describe('Trace', () => {
  const newPlayer = useGames();
  let player: Player;
  let frame: Frame;

  const filled = (count: number) => settles(() => hud(frame, 'lines'), String(count));
  const notice = () => frame.locator('.puzzle-notice').textContent();

  /** Holds the button down, and jumps from cell to cell. */
  async function dragThrough(...cells: number[]) {
    for (const [index, cell] of cells.entries()) {
      const { x, y } = await middleOf(traceCell(frame, cell));
      await player.page.mouse.move(x, y);
      if (index === 0) await player.page.mouse.down();
    }
  }

  async function drag(...cells: number[]) {
    await dragThrough(...cells);
    await player.page.mouse.up();
  }

  const hearAfter = (key: string) => announcedAfter(frame, () => player.press(key));

  beforeEach(async () => {
    player = await newPlayer();
    frame = await start(player, 'trace');
  });

  it('leads a new player through the three lessons to Easy', async () => {
    await drag(...FIRST_PATH);
    for (const lesson of ['2', '3']) {
      await ending(frame);
      await button(frame, 'Next Level').click();
      await settles(() => hud(frame, 'level'), lesson);
      while (!(await hearAfter('h')).includes('Solved'));
    }
    await ending(frame);
    await button(frame, 'Next Level').click();
    await settles(() => frame.locator('.trace-sheet .trace-cell').count(), 25);
  });

  it('fills in a fast drag, backs up, slides along a loose piece, and erases by a tap', async () => {
    await drag(0, 2);
    await filled(3);
    await drag(2, 1);
    await filled(2);
    await drag(5, 3);
    await drag(1, 2, 5, 3, 6);
    await filled(7);
    const [one, other] = await Promise.all([4, 5].map((cell) => middleOf(traceCell(frame, cell))));
    await player.page.mouse.click((one.x + other.x) / 2 + 5, one.y);
    await filled(4);
  });

  it('says why a drag is refused only when it ends there', async () => {
    await dragThrough(0, 3);
    await pass(frame, 50);
    assert.doesNotMatch(await notice(), /Hit the breakpoints/);
    await player.page.mouse.up();
    await settles(notice, 'Hit the breakpoints in order.');
  });

  it('is played by ear, with a pen that lifts, and jumps along the piece that it joins', async () => {
    assert.match(await hearAfter('d'), /3 rows and 3 columns.*Breakpoint 3 is at row 2 column 1\./);
    assert.equal(await hearAfter('ArrowUp'), 'Edge of the board.');
    assert.equal(await hearAfter('Space'), 'Pen up.');
    assert.equal(await hearAfter('ArrowRight'), 'At row 1 column 2. Open sides: right, down, and left.');
    await player.press('Space', 'ArrowRight', 'ArrowDown', 'Space', 'ArrowUp', 'ArrowLeft', 'ArrowLeft');
    await hearAfter('Space');
    assert.match(await hearAfter('ArrowRight'), /^Connected a segment\. At row 2 column 3\./);
    assert.match(await hearAfter('h'), /^Look at row \d column \d\..* Directions to draw: /);
    await player.press(...FIRST_STEPS.slice(3).map((step) => ARROWS[step]));
    await phase(frame, 'over');
  });

  it('marks a wrong line, erases it at a second press, and shows it in the review', async () => {
    await drag(0, 1, 4);
    await frame.getByTitle('Hint').click();
    await settles(notice, 'The marked line isn’t part of the solution.');
    await frame.getByTitle('Erase it').click();
    await filled(2);
    await drag(...FIRST_PATH.slice(1));
    await ending(frame);
    await button(frame, 'Review').click();
    await frame.locator('.review[aria-busy="false"]').waitFor();
    await button(frame, 'Next moment').click();
    await frame.locator('.replay .trace-wrong').waitFor({ state: 'attached' });
  });

  it('fits a long hint beside a large board, which stays put', async () => {
    frame = await resumeAt(player, wordiestHint());
    const board = () => frame.locator('.trace-sheet').boundingBox();
    const before = await board();
    await player.press('h');
    await frame.locator('.trace-ring').waitFor();
    assert.deepEqual(await board(), before);
    assert.deepEqual(await axeFindings(frame), []);
    for (const size of [SIZES.narrow, SIZES.sideBar, SIZES.panel, SIZES.phone]) {
      await player.page.setViewportSize(size);
      await assertFits(frame);
    }
  });
});
