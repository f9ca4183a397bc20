import assert from 'node:assert/strict';
import { bestKeys } from '../../../scripts/bots/blocks';
import { until } from '../../../scripts/until';
import { engine } from '../../../src/games/blocks/game';
import { ULTRA_TICKS } from '../../../src/games/blocks/model/rules';
import { tetrisDescriptor } from '../../../src/games/tetris/descriptor';
import { announced, button, hud, phase } from '../../support/screen/game';
import { isPainted, panelShapes, pieceSeen } from '../../support/screen/well';
import { tap, tetris } from '../../unit/tetris/playing';
import {
  endRun,
  pass,
  passUntil,
  resume,
  resumeAt,
  settles,
  start,
  topOut,
  useGames,
} from '../support/gameplay';

describe('Tetris', () => {
  const newPlayer = useGames();
  const press = (...keys) => player.press(...keys);
  let player;
  let frame;
  beforeEach(async () => {
    player = await newPlayer();
    frame = player.frame;
  });

  /** The bot clears so many lines, and the last four of them on screen. */
  async function playLines(mode, lines) {
    const keysFor = (state) => bestKeys(state, state.pieces[0], { tucks: false });
    let state = tetris(mode);
    while (state.lines < lines - 4) state = tap(state, ...keysFor(state));
    await resumeAt(player, { game: 'tetris', state });
    await pass(frame, 250);
    while (state.lines < lines) {
      const commands = keysFor(state);
      state = tap(state, ...commands);
      await press(...commands.map((command) => tetrisDescriptor.controls[command].keys[0]));
    }
    const [name, count] = mode === 'sprint' ? ['left', 0] : ['lines', state.lines];
    await settles(() => hud(frame, name), String(count));
  }

  it('previews, holds, repeats a held key and shows a ghost in Marathon', async () => {
    await start(player, 'tetris', 'Marathon');
    const first = await pieceSeen(frame);
    const queue = await panelShapes(frame, 'Next');
    assert.equal(new Set([first.name, ...queue]).size, 6);

    await press('KeyC', 'KeyC');
    assert.equal((await pieceSeen(frame)).name, queue[0]);
    assert.deepEqual(await panelShapes(frame, 'Hold'), [first.name]);

    await player.page.keyboard.down('ArrowRight');
    await passUntil(frame, 'the wall', async () => (await pieceSeen(frame)).columns[1] === 10);
    await player.page.keyboard.up('ArrowRight');

    assert.deepEqual([await isPainted(frame, 9, 22), await isPainted(frame, 1, 22)], [true, false]);
    await press('KeyG', 'KeyN');
    await frame
      .locator('[role="status"]', { hasText: 'Next pieces off. Press N to undo' })
      .waitFor({ state: 'attached' });
    await until('the ghost to go', async () => !(await isPainted(frame, 9, 22)));
    await until('the previews to go', async () => (await panelShapes(frame, 'Next')).length === 0);
    await press('KeyG', 'KeyN');
    await until('the previews', async () => (await panelShapes(frame, 'Next')).length === 5);
  });

  it('rises a level after 10 lines of Marathon', async () => {
    await playLines('marathon', 10);
    assert.equal(await hud(frame, 'level'), '2');
    assert.ok(Number(await hud(frame, 'pieces')) >= 25 && Number(await hud(frame, 'pps')) > 0);
    await until('the announcement', async () => /Level 2/.test(await announced(frame)));
  });

  it('plays Classic with one preview, no hold and no drop points, until it tops out', async () => {
    await start(player, 'tetris', 'Classic');
    const { name } = await pieceSeen(frame);
    const [next, ...more] = await panelShapes(frame, 'Next');
    await press('KeyC');
    assert.deepEqual([(await pieceSeen(frame)).name, more], [name, []]);
    assert.equal(await frame.getByRole('group', { name: 'Hold' }).count(), 0);
    await press('Space');
    assert.equal((await pieceSeen(frame)).name, next);

    await topOut(player);
    await frame.getByRole('heading', { name: 'Game over' }).waitFor();
    assert.equal(await hud(frame, 'score'), '0');
  });

  it('ends a Sprint at 40 lines, with its time', async () => {
    await playLines('sprint', 40);
    await frame.getByRole('heading', { name: '40 lines cleared' }).waitFor();
    await frame.getByText(new RegExp(String.raw`^${await hud(frame, 'time')}\.\d\d$`)).waitFor();
  });

  it('resumes a match after a reload, and loses it to the computer', async () => {
    await player.play('tetris');
    await frame.getByRole('radio', { name: 'Versus' }).click();
    await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
    await frame.getByText('Tetris · Versus Expert').waitFor();
    const wells = () =>
      frame.locator('canvas[role=img]').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    await passUntil(frame, 'a move by the computer', async () =>
      /Stack height [1-9]/.test((await wells())[1]),
    );
    assert.equal(await hud(frame, 'apm'), '0.0');
    await press('Space', 'Escape');
    await phase(frame, 'paused');
    const before = await wells();

    await player.reload();
    await player.play('tetris', '[data-phase="paused"]:has(.stage)');
    await settles(wells, before);
    await resume(frame);
    await topOut(player);
    await frame.getByRole('heading', { name: 'The computer wins' }).waitFor();
  });

  it('has a well in Options that follows the sliders', async () => {
    await player.play('tetris');
    await button(frame, 'Options').click();
    await frame.getByRole('slider', { name: /ARR/i }).press('Home');
    await settles(() => frame.getByRole('spinbutton', { name: /ARR/ }).inputValue(), '0');
    await frame.getByRole('application', { name: 'Test your keys' }).click();
    await player.page.keyboard.down('ArrowLeft');
    await passUntil(frame, 'the wall', async () => (await pieceSeen(frame)).columns[0] === 1);
    await player.page.keyboard.up('ArrowLeft');
    await press('Escape');
    await phase(frame, 'ready');
    assert.equal(await frame.getByText('Paused').count(), 0);
  });

  it('counts Ultra down from two minutes, and keeps the score of a run ended early', async () => {
    await start(player, 'tetris', 'Ultra');
    await press('Space');
    await passUntil(frame, 'a second off the clock', async () => /^1:5\d$/.test(await hud(frame, 'time')));
    const score = await hud(frame, 'score');
    await press('Escape');
    await endRun(frame);
    await button(frame, 'Menu').click();
    await frame.getByRole('radio', { name: `Ultra Best ${score}` }).waitFor();
  });

  it('ends Ultra when its clock runs out', async () => {
    const state = { ...engine.start({ mode: 'ultra', firstLevel: 1 }, 1), ticks: ULTRA_TICKS - 30 };
    await resumeAt(player, { game: 'tetris', state });
    await pass(frame, 1000);
    await frame.getByRole('heading', { name: 'Time’s up' }).waitFor();
    assert.equal(await hud(frame, 'time'), '0:00');
  });
});
