import assert from 'node:assert/strict';
import { until } from '../../../scripts/until';
import { announced, assertFits, boxReady, button, hud, phase } from '../../support/screen/game';
import { isPainted, panelShapes, pieceSeen, wellText } from '../../support/screen/well';
import { ending, pass, passUntil, start, useGames } from '../support/gameplay';
import { SIZES } from '../support/page';

const PACK = `<arcade version="1">
  <shape name="Plank">######</shape>
  <tetris name="Roundabout" rows="12" columns="12">
    <level lines="1" direction="down"><piece shape="Plank"/></level>
    <level lines="1" direction="left"><piece shape="Plank"/></level>
    <level lines="1" direction="up"><piece shape="Plank"/></level>
    <level lines="1" direction="right"><piece shape="Plank"/></level>
  </tetris>
  <tetris name="Duet" rows="30" columns="8"><level lines="2" pieces="2"><piece shape="O"/></level></tetris>
  <tetris name="Starlight" rows="30" columns="4"><level bonus="true"><piece shape="I"/></level></tetris>
  <tetris name="Plains" rows="50" columns="50"><level speed="2"/><level speed="5" pieces="2"/></tetris>
  <tetris name="Minefield" rows="42" columns="10"><level obstacles="1"/></tetris>
</arcade>`;

// The arrows that move back and forth, soft-drop and turn, and the axis across gravity.
const STEERING = {
  down: ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'columns'],
  left: ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'rows'],
  up: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'columns'],
  right: ['ArrowUp', 'ArrowDown', 'ArrowRight', 'ArrowLeft', 'rows'],
};

describe('Custom Tetris, at the width of the side bar', () => {
  const newPlayer = useGames({
    size: SIZES.sideBar,
    packs: { 'Twists.arcade.xml': PACK },
    settings: { 'tetris.ghost': false },
  });
  const press = (...keys) => player.press(...keys);
  const startGame = (name: string) => start(player, 'custom-tetris', name);
  const won = () => frame.getByRole('heading', { name: 'You win' }).waitFor();
  let player;
  let frame;
  beforeEach(async () => {
    player = await newPlayer();
    frame = await player.play('custom-tetris');
  });

  it('lists each game, steers by the screen in each direction, announces each level, and is won', async () => {
    for (const name of [
      'Special Shifting gravity · Two pieces at once · Moving obstacles 16×16, 3 levels 10 shapes',
      'Roundabout Shifting gravity · Odd shapes 12×12, 4 levels · Twists (Workspace file) 1 shape',
    ]) {
      await frame.getByRole('radio', { name, exact: true }).waitFor();
    }

    await startGame('Roundabout');
    for (const [direction, [back, forth, drop, turn, across]] of Object.entries(STEERING)) {
      await frame.getByRole('img', { name: `Falls ${direction}`, exact: true }).waitFor();
      if (direction !== 'down') {
        await until('the announcement', async () => (await announced(frame)).includes(`Falls ${direction}`));
      }
      await passUntil(frame, 'a piece', () => pieceSeen(frame));
      const score = Number(await hud(frame, 'score'));

      await press(drop, drop, drop, turn);
      const [first, last] = (await pieceSeen(frame))[across];
      assert.deepEqual([last - first, Number(await hud(frame, 'score'))], [0, score + 3]);
      await press('KeyZ', back, back, back);
      assert.deepEqual((await pieceSeen(frame))[across], [1, 6]);
      await press('Space', forth, forth, forth);
      assert.deepEqual((await pieceSeen(frame))[across], [7, 12]);
      await press('Space');
    }
    await won();
    assert.equal(await hud(frame, 'level'), '4');
    await button(frame, 'Menu').click();
    await frame.getByRole('radio', { name: /^Roundabout Best \d+/ }).waitFor();
  });

  it('steers two pieces at once, and clears when both have locked', async () => {
    await startGame('Duet');
    assert.deepEqual(await panelShapes(frame, 'Next'), ['O', 'O']);
    const { keyboard } = player.page;
    for (const key of ['ArrowRight', 'KeyA']) await keyboard.down(key);
    assert.match(await wellText(frame), /First piece O in columns 7 to 8.*Second piece O in columns 1 to 2/);
    for (const key of ['ArrowRight', 'KeyA']) await keyboard.up(key);

    await press('Space', 'KeyQ', 'ArrowLeft', 'KeyD', 'KeyQ');
    assert.deepEqual([await pieceSeen(frame, 'Second piece'), await hud(frame, 'lines')], [undefined, '0']);
    await press('Space');
    await won();
  });

  it('earns a bonus from a starred cell, and spends it on a lift', async () => {
    await startGame('Starlight');
    while (!/with a star/.test(await wellText(frame))) await press('Space');
    assert.equal(await hud(frame, 'bonus'), '0');
    await press('Space', ...Array(8).fill('ArrowDown'));
    const low = await pieceSeen(frame);
    assert.equal(await hud(frame, 'bonus'), '1');
    await press('KeyB');
    assert.ok((await pieceSeen(frame)).rows[0] < low.rows[0]);
    assert.equal(await hud(frame, 'bonus'), '0');
  });

  it('fits the largest board, and leaves a level with no goal from the pause menu', async () => {
    await startGame('Plains');
    await press('Space', 'Escape');
    const score = await hud(frame, 'score');
    await button(frame, 'Next Level').click();
    await passUntil(frame, 'the second piece', () => pieceSeen(frame, 'Second piece'));
    assert.deepEqual(await Promise.all(['level', 'speed', 'score'].map((name) => hud(frame, name))), [
      '2',
      '5',
      score,
    ]);
    assert.match(await wellText(frame), /Stack height 0/);
    await assertFits(frame);
  });

  it('shows where an obstacle will go, and moves it there', async () => {
    await startGame('Minefield');
    const warning = /moving from column (\d+), row (\d+) to column (\d+), row (\d+)/;
    const [, ...places] = await passUntil(frame, 'the warning', async () =>
      warning.exec(await wellText(frame)),
    );
    const from = places.slice(0, 2).map(Number);
    const to = places.slice(2).map(Number);
    await passUntil(frame, 'the move', async () => !warning.test(await wellText(frame)));
    await pass(frame, 250);
    assert.deepEqual([await isPainted(frame, ...from), await isPainted(frame, ...to)], [false, true]);
  });

  it('has room for both hands’ keys beside a square board at the size of a tab', async () => {
    await startGame('Plains');
    await press('Escape');
    await player.page.setViewportSize(SIZES.tab);
    await button(frame, 'Next Level').click();
    await frame.locator('[data-phase="playing"]').waitFor();
    // Hints are those of the device last used.
    await press('ArrowDown');
    await frame.getByText('Q', { exact: true }).waitFor();
    await assertFits(frame);
  });

  it('marks a puzzle as solved, and leads on to the next', async () => {
    await frame.getByRole('tab', { name: 'Puzzles 0/' }).click();
    await frame.getByRole('radio', { name: 'Clean Sweep' }).dblclick();
    await phase(frame, 'playing');
    await press('Space', 'KeyU', 'Space', 'KeyV', 'ArrowRight', 'Space');
    await ending(frame);
    await frame.getByRole('heading', { name: 'Solved' }).waitFor();
    await boxReady(frame);
    await press('Enter');
    await frame.getByText('Clear the board with 3 pieces.').waitFor();
    await press('Escape');
    await button(frame, 'Menu').click();
    await frame.getByRole('tab', { name: 'Puzzles 1/' }).waitFor();
  });
});
