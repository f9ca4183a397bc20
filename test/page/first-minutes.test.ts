import assert from 'node:assert/strict';
import { CATALOG } from '../../src/games/catalog';
import { boxReady, button, hud, phase, savedState } from '../support/screen/game';
import { countedIn, pass, resume, settles, start, useGames } from './support/gameplay';
import { middleOf } from './support/hands';

describe('the first minutes', () => {
  const newPlayer = useGames();

  it('are silent in every game until M is pressed, and that lasts', async () => {
    const player = await newPlayer();
    const { frame } = player;
    const sounds = () => frame.evaluate(() => probe.audio.length);
    for (const { id } of CATALOG) {
      await start(player, id);
      await player.press('ArrowLeft', 'Space', 'Space');
      await pass(frame, 250);
    }
    assert.equal(await sounds(), 0);
    assert.equal(await frame.getByRole('switch', { name: 'Sound' }).innerText(), 'Sound off\nM');
    await player.press('m');
    await settles(async () => (await player.settings()).mute, false);
    await player.reload();
    await start(player, 'invaders');
    await settles(sounds, 1);
  });

  it('teach each key until it has been used, and never again', async () => {
    const player = await newPlayer();
    const frame = await start(player, 'tetris');
    const board = await frame.locator('.stage').boundingBox();
    const lessons = { Move: 'ArrowLeft', Rotate: 'x', 'Hard drop': 'Space', Hold: 'c' };
    for (const [lesson, key] of Object.entries(lessons)) {
      await frame.locator('.lesson', { hasText: lesson }).waitFor();
      await player.press(key);
    }
    await frame.locator('.lesson').waitFor({ state: 'detached' });
    assert.deepEqual(await frame.locator('.stage').boundingBox(), board);
    await player.press('Escape');
    await player.reload();
    await resume(frame);
    await pass(frame, 1000);
    assert.equal(await frame.locator('.lesson').count(), 0);
  });

  it('make no move for a keyboard player whose mouse rests on the board, or gives it the focus', async () => {
    const player = await newPlayer();
    const { mouse } = player.page;
    const frame = await start(player, 'tetris');
    const { x, y } = await middleOf(frame.locator('canvas').first());
    await mouse.move(x - 90, y, { steps: 5 });
    await player.press('ArrowRight');
    await mouse.dblclick(x - 90, y);
    await frame.evaluate(() => dispatchEvent(new Event('blur')));
    await phase(frame, 'paused');
    await mouse.click(x - 90, y - 200);
    await button(frame, 'Resume').click();
    await mouse.move(x + 90, y, { steps: 5 });
    await countedIn(frame);
    await mouse.move(x - 90, y, { steps: 5 });
    await player.press('p');
    await boxReady(frame);
    assert.deepEqual([(await savedState(frame)).tally['keys'], await hud(frame, 'score')], [1, '0']);
  });
});
