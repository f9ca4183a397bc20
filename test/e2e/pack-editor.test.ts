import assert from 'node:assert/strict';
import { THEME_KINDS } from '../../scripts/editor/workbench';
import { EXAMPLE_PACK } from '../support/packs';
import { axeFindings, button, hud, phase } from '../support/screen/game';
import { until, useEditor } from './support/editor';
import {
  closeAll,
  dragOver,
  editPack,
  field,
  isDirty,
  newPack,
  onDisk,
  PACK_EDITOR,
  save,
  settles,
  tab,
  withMine,
} from './support/packs';
import { restartArcade } from './support/restarting';

describe('the pack editor', () => {
  const editor = useEditor({ files: { 'Team.arcade.xml': EXAMPLE_PACK } });
  const cell = (frame, row, column) => field(frame, `Row ${row}, column ${column}`);
  const filled = (frame) => frame.locator('.cells [aria-checked="true"]').count();

  it('takes a drawn shape to a game that is tried, saved, and played after a restart', async () => {
    const { window } = editor;
    const pack = await newPack(window, 'All workspaces', 'Mine');
    await until('the pack to have the focus', () => pack.evaluate(() => document.hasFocus()));
    await button(pack, 'Add shape').click();
    await field(pack, 'Shape name').fill('Plus');
    await dragOver(window, cell(pack, 2, 1), cell(pack, 2, 3));
    await cell(pack, 1, 2).click();
    await window.press('ArrowDown', 'ArrowDown', 'Space');
    await settles(() => filled(pack), 5);
    assert.deepEqual(await axeFindings(pack), []);

    await button(pack, 'Add game').click();
    await field(pack, 'Game name').fill('Upside Down');
    await button(pack, 'Plus').click();
    await pack.getByRole('radio', { name: 'Up' }).click();
    await button(pack, 'Add level').click();
    assert.deepEqual(await axeFindings(pack), []);
    await button(pack, 'Try It').click();
    const trial = await window.webview('[data-game="custom-tetris"]');
    await phase(trial, 'playing');
    assert.deepEqual([await hud(trial, 'level'), await hud(trial, 'speed')], ['2', '2']);

    await tab(pack, 'Plus').click();
    await button(pack, 'Upside Down, levels 1, 2').waitFor();
    await save(window);
    await closeAll(window);
    await restartArcade(window);
    const game = await window.open('Play Tetris Variants (Custom Tetris)');
    await game
      .getByRole('radio', { name: /Upside Down.*Falls up.*2 levels.*Mine \(All workspaces\).*8 shapes/ })
      .click();
    await window.press('Enter');
    await phase(game, 'playing');
    await window.press('Space');
    await until('a drop to score', async () => Number(await hud(game, 'score')) > 0);
  });

  it('makes a puzzle from a fumen code and a painted cell, and passes axe-core in each theme', async () => {
    const { window } = editor;
    await window.openFile('Team.arcade.xml');
    const pack = await window.webview(PACK_EDITOR);
    await pack.getByText('Starting board and puzzle').click();
    await field(pack, 'Fumen code').fill('v115@bhD8BeD8JeAgH');
    await window.press('Enter');
    await settles(() => filled(pack), 8);
    await cell(pack, 17, 1).click();
    await field(pack, 'Queue').fill('O,T');
    await window.press('Enter');
    await save(window);
    assert.match(
      onDisk(window, 'Team.arcade.xml'),
      /queue="O,T".*<board>\s+#\.{9}\s+####\.\.####\s+<\/board>/s,
    );

    for (const theme of THEME_KINDS) {
      await window.setTheme(theme);
      for (const part of ['Corner', 'Kite', 'My Game']) {
        await tab(pack, part).click();
        assert.deepEqual(await axeFindings(pack), [], `${part} in ${theme}`);
      }
    }
  });

  it('takes a figure drawn by pointer and keys to its solution', async () => {
    const { window } = editor;
    const pack = await newPack(window, 'All workspaces', 'Mine');
    const verdict = (text) => pack.locator('.verdict', { hasText: text }).waitFor();
    await button(pack, 'Add puzzle').click();
    const pad = field(pack, 'Puzzle grid');
    const { width } = await pad.boundingBox();
    for (const [x, y] of [
      [0.2, 0.2],
      [0.8, 0.2],
      [0.5, 0.5],
    ])
      await pad.click({ position: { x: x * width, y: y * width } });
    await verdict('starting at a or c');
    await window.press('ArrowDown', 'ArrowDown', 'Space', 'Shift+ArrowDown', 'Escape');
    const node = (index) => pack.locator(`[data-node="${index}"]`);
    await dragOver(window, node(2), node(0));
    await verdict('starting at c or d');

    await field(pack, 'Selected').selectOption({ label: 'Edge from a to b' });
    await field(pack, 'Drawn twice').check();
    await verdict('4 nodes have an odd number of edges');
    assert.equal(await pack.locator('.sketch-trouble').count(), 4);
    assert.deepEqual(await axeFindings(pack), []);
    await field(pack, 'Drawn twice').uncheck();
    await field(pack, 'Selected').selectOption({ label: 'Edge from c to d' });
    await field(pack, 'One-way').check();
    await verdict('starting at c.');
    await button(pack, 'Reverse').click();
    await verdict('starting at d.');
    await save(window);

    await button(pack, 'Try It').click();
    const trial = await window.webview('[data-game="one-touch"]');
    await phase(trial, 'playing');
    for (const node of [3, 2, 1, 0, 2])
      await trial.getByRole('group', { name: 'New Puzzle' }).getByRole('button').nth(node).click();
    await phase(trial, 'over');
    await trial.getByRole('heading', { name: /Solved/ }).waitFor();
  });

  for (const [kind, name] of [
    ['a stored pack', 'Mine'],
    ['a file', 'Team'],
  ]) {
    it(`undoes, redoes, saves and reverts ${kind}, a gesture at a time`, async () => {
      const { window } = editor;
      if (name === 'Mine') await withMine(editor.window);
      const pack = await editPack(window, name);
      await tab(pack, 'Corner').click();
      await dragOver(window, cell(pack, 4, 1), cell(pack, 4, 4));
      await settles(() => filled(pack), 7);
      await isDirty(window, true);
      await window.press('ControlOrMeta+z');
      await settles(() => filled(pack), 3);
      await isDirty(window, false);
      await window.press('ControlOrMeta+Shift+z');
      await settles(() => filled(pack), 7);
      await save(window);

      await field(pack, 'Shape name').fill('Nook');
      await tab(pack, 'My Game').click();
      await pack.getByRole('button', { name: 'Nook', pressed: true }).waitFor();
      await isDirty(window, true);
      await window.execute('workbench.action.files.revert');
      await tab(pack, 'Corner').click();
      assert.equal(await filled(pack), 7);
      await isDirty(window, false);
    });
  }

  it('says where a shape is used before deleting it, all by keyboard', async () => {
    const { window } = editor;
    const pack = await editPack(window, 'Team');
    await tab(pack, 'My Game').focus();
    await window.press('Tab', 'Tab', 'Space', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
    await pack.getByRole('alertdialog').getByText('My Game, level 1').waitFor();
    await pack.locator('.question :focus').waitFor();
    await window.press('Shift+Tab', 'Enter');
    await pack.locator('.outline :focus').waitFor();
    await save(window);
    assert.doesNotMatch(onDisk(window, 'Team.arcade.xml'), /Corner/);
  });
});
