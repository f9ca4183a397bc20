import assert from 'node:assert/strict';
import type { Frame, Locator } from 'playwright-core';
import { settles, until } from '../../scripts/until';
import { CATALOG } from '../../src/games/catalog';
import { axeFindings, boxReady, button, phase, playButton, shared } from '../support/screen/game';
import { type Player, usePage } from './support/page';
import { loseTetris, startTetris } from './support/runs';

/** The numbers, cards and lines that a board shows. */
const boardIn = (frame: Frame, root: string) =>
  frame
    .locator(root)
    .evaluate((stage) =>
      [...stage.querySelectorAll('[data-hud], [data-card]')].map(
        (part) => `${part.getAttribute('data-card') ?? part.textContent}`,
      ),
    );

async function endRun(frame: Frame) {
  for (const role of ['dialog', 'alertdialog'] as const)
    await frame.getByRole(role).getByRole('button', { name: 'End Run' }).click();
  await phase(frame, 'over');
}

async function copied(player: Player, copy: Locator) {
  await player.frame.evaluate(() => navigator.clipboard.writeText(''));
  await copy.click();
  return until('the clipboard', () => player.clipboard());
}

async function playMarathon(player: Player) {
  await startTetris(await player.play('tetris'));
  return loseTetris(player.frame);
}

describe('a run that is over', () => {
  const newPlayer = usePage({ settings: { playerName: 'Ada' } });

  it('replays to the same board in every game, after a pause and a reload, by keyboard', async () => {
    const player = await newPlayer();
    const { frame } = player;
    const MOVES = ['Space', 'ArrowLeft', 'ArrowDown', 'Space', 'ArrowRight', 'Space'];
    for (const screen of ['.menu', '.run .box']) {
      for (const { id } of CATALOG) {
        await player.play(id, `${screen} :focus`);
        await player.press('Enter');
        await phase(frame, 'playing');
        await player.press(...MOVES, 'Escape');
        await boxReady(frame);
      }
      if (screen === '.menu') await player.reload();
    }

    for (const { id } of CATALOG) {
      await player.play(id, '.run .box :focus');
      await endRun(frame);
      const board = await boardIn(frame, '.stage');
      assert.notDeepEqual(board, []);
      await button(frame, 'Review').click();
      await frame.locator('.replay :focus').waitFor();
      await frame.getByRole('slider', { name: 'Position' }).press('End');
      await settles(() => boardIn(frame, '.replay .stage'), board);
      await player.press('Escape');
      await button(frame, 'Play Again').waitFor();
    }
  });

  it('is a line that gives a teammate the same game, the target, the margin and a reply', async () => {
    const player = await newPlayer();
    const { frame } = player;
    const result = await playMarathon(player);
    const line = await copied(player, button(frame, 'Share'));
    await frame.evaluate((pasted) => harness.play(pasted), `“${line.toUpperCase()}”`);
    await frame.getByText(`To beat: ${result} by Ada`).waitFor();
    await playButton(frame).click();
    await frame.getByText(`Beat ${result}`).waitFor();
    await loseTetris(frame);
    await frame.getByText('Tied with Ada').waitFor();
    assert.match(await copied(player, button(frame, 'Copy Reply')), /Tied with Ada\n.*tetris\/marathon\/-/);
  });

  it('sets the pace for the next, and goes into the history', async () => {
    const player = await newPlayer();
    const { frame } = player;
    await playMarathon(player);
    await button(frame, 'Play Again').click();
    await frame.getByRole('img', { name: /behind your best$/ }).waitFor();
    await loseTetris(frame);
    await player.open({ place: 'history' }, '.page');
    await frame.getByRole('img', { name: /^Last 2 results/ }).waitFor();
    assert.deepEqual(await axeFindings(frame), []);
    await frame
      .getByRole('button', { name: /^Watch run/ })
      .first()
      .click();
    await phase(frame, 'replay');
  });

  it('is checked off in Today, which leads on to the next challenge', async () => {
    const player = await newPlayer();
    const frame = await player.open({ place: 'today' }, '[data-game="tetris"] .plan-terms');
    await playButton(frame).click();
    await loseTetris(frame);
    await button(frame, 'Another Daily').click();
    await frame.locator('[data-game="custom-tetris"] .plan-terms').waitFor();
    await button(frame, 'All games').click();
    await frame.getByRole('button', { name: /^Daily .*: Tetris, done/ }).waitFor();
    assert.match(
      await copied(player, button(frame, 'Share Today’s Results')),
      /^Break Arcade: Ada · Tetris 2026-12-01 · [^]+\/#tetris\/ultra\/-d[\w.-]+$/,
    );
  });

  it('is watched and raced by a teammate once it is posted, unless its file was edited', async () => {
    const name = '../<b>Bo</b>';
    const poster = await newPlayer({ settings: { playerName: name } });
    await playMarathon(poster);
    await (await shared(poster.frame, 'Post to Team')).click();
    await poster.frame.getByText('Saved to').waitFor();
    const { drive } = poster;
    const [text] = drive.files.values();
    drive.add({ 'edited.arcade-replay': text.replace(/"score":\d+/, '"score":999999') });

    const teammate = await newPlayer({ drive });
    const frame = await teammate.open({ place: 'team', game: 'tetris' }, '.scores');
    await frame.getByText(/^edited.* claims 999,999.*, but its moves produce/).waitFor();
    assert.deepEqual(await frame.locator('.scores .row-title').allTextContents(), [name]);
    await button(frame, `Watch ${name}`).click();
    await phase(frame, 'replay');
    await button(frame, 'Back').click();
    await button(frame, `Race ${name}`).click();
    await playButton(frame).click();
    await frame.getByRole('img', { name: `behind ${name}` }).waitFor();
  });
});
