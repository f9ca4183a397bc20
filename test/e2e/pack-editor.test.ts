import assert from 'node:assert/strict';
import { THEME_KINDS } from '../../scripts/editor/workbench';
import { Dice, seeded } from '../../src/contract/random';
import { range } from '../../src/primitives/lists';
import { EXAMPLE_PACK, readPack } from '../support/packs';
import { until, useEditor } from './support/editor';
import { axeFindings, button, hud, phase } from './support/game';
import {
  closeAll,
  dragOver,
  editPack,
  field,
  holds,
  isDirty,
  newPack,
  onDisk,
  ownGames,
  PACK_EDITOR,
  save,
  settles,
  tab,
} from './support/packs';
import { restartArcade } from './support/restarting';

const BY_HAND = [
  '<arcade>',
  '\t<!-- keep me -->',
  "\t<tetris columns = '12' name='Old'>",
  "\t\t<level speed='2'/> <!-- easy -->",
  '\t</tetris>',
  '\t<mystery/>',
  '</arcade>',
].join('\r\n');

const games = Array.from(
  { length: 200 },
  (_, n) => `<tetris name="Game ${n + 1}">${'<level lines="5"/>'.repeat(5)}</tetris>`,
);

describe('the pack editor', () => {
  const editor = useEditor({
    files: {
      'Hand.arcade.xml': BY_HAND,
      'Team.arcade.xml': EXAMPLE_PACK,
      'Big.arcade.xml': `<arcade>\n${games.join('\n')}\n</arcade>`,
    },
  });
  const cell = (frame, row, column) => field(frame, `Row ${row}, column ${column}`);
  const filled = (frame) => frame.locator('.cells [aria-checked="true"]').count();

  /** A stored pack that is the example. */
  async function withMine() {
    await newPack(editor.window, 'All workspaces', 'Mine');
    await closeAll(editor.window);
  }

  it('takes a drawn shape to a game that is tried, saved, and played after a restart', async () => {
    const { window } = editor;
    const pack = await newPack(window, 'All workspaces', 'Mine');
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
    await button(pack, 'Try it').click();
    const trial = await window.webview('[data-game="custom-tetris"]');
    await phase(trial, 'playing');
    assert.deepEqual([await hud(trial, 'level'), await hud(trial, 'speed')], ['2', '2']);

    await tab(pack, 'Plus').click();
    await button(pack, 'Upside Down, levels 1, 2').waitFor();
    await save(window);
    await closeAll(window);
    await restartArcade(window);
    const game = await window.open('Play Your Custom Tetris');
    await game
      .getByRole('radio', { name: /Upside Down.*fall up.*2 levels.*Mine \(All workspaces\).*8 shapes/ })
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
    await button(pack, 'Add figure').click();
    const pad = field(pack, 'Figure grid');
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

    await button(pack, 'Try it').click();
    const trial = await window.webview('[data-game="one-touch"]');
    await phase(trial, 'playing');
    for (const node of [3, 2, 1, 0, 2])
      await trial.getByRole('group', { name: 'New Figure' }).getByRole('button').nth(node).click();
    await phase(trial, 'over');
    await trial.getByRole('heading', { name: /Solved/ }).waitFor();
  });

  for (const [kind, name] of [
    ['a stored pack', 'Mine'],
    ['a file', 'Team'],
  ]) {
    it(`undoes, redoes, saves and reverts ${kind}, a gesture at a time`, async () => {
      const { window } = editor;
      if (name === 'Mine') await withMine();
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

  it('keeps the caret and every character among 200 games, and saves what was just typed', async () => {
    const { window } = editor;
    const pack = await editPack(window, 'Big');
    await tab(pack, 'Game 1').press('End');
    await tab(pack, 'Game 200').click();
    await field(pack, 'Game name').click();
    await window.press('Home');
    await window.page.keyboard.type('The <last> ');
    await tab(pack, 'The <last> Game 200').waitFor();
    await isDirty(window, true);
    await window.page.keyboard.type('& "best" ');
    await window.press('ControlOrMeta+s');
    await until('the name to be saved', () =>
      onDisk(window, 'Big.arcade.xml').includes('"The &lt;last&gt; &amp; &quot;best&quot; Game 200"'),
    );
    await isDirty(window, false);
  });

  it('takes no half-typed number', async () => {
    const { window } = editor;
    const pack = await editPack(window, 'Team');
    await field(pack, 'Obstacles').fill('15');
    await field(pack, 'Rows').selectText();
    await window.page.keyboard.type('4');
    await pack.getByText('This has room for only 4 obstacles.').waitFor();
    await window.page.keyboard.type('0', { delay: 1000 });
    await save(window);
    assert.match(onDisk(window, 'Team.arcade.xml'), /rows="40".*obstacles="15"/s);
  });

  it('changes only the name that is typed in, whatever is undone or changed from outside meanwhile', async () => {
    const { window } = editor;
    const pack = await editPack(window, 'Team');
    const dice = new Dice(seeded(5));
    const textNow = () =>
      window.host(({ workspace }) =>
        workspace.textDocuments.find(({ uri }) => uri.path.endsWith('Team.arcade.xml')).getText(),
      );
    const insert = (text) =>
      window.host(async ({ workspace, WorkspaceEdit, Position }, added) => {
        const edit = new WorkspaceEdit();
        edit.insert(
          workspace.textDocuments.find(({ uri }) => uri.path.endsWith('Team.arcade.xml')).uri,
          new Position(2, 0),
          added,
        );
        await workspace.applyEdit(edit);
      }, text);
    const disturbances = [
      () => insert('<!-- outside -->\n'),
      (step) => insert(`<tetris name="Outside ${step}"><level/></tetris>\n`),
      () => window.press('ControlOrMeta+z'),
      () => window.press('Enter'),
      async () => {
        await button(pack, 'Add shape').click();
        await window.press('ControlOrMeta+z');
      },
    ];
    for (const step of range(30)) {
      // Until the caret is in a field, the page turns to show each change that arrives.
      await until('the caret in the name', async () => {
        await pack.getByRole('tab', { name: /^My Game/ }).click();
        await field(pack, 'Game name').press('End');
        return (await field(pack, 'Game name').inputValue()).startsWith('My Game');
      });
      await window.page.keyboard.type(dice.pick(['x', 'xx']));
      await dice.pick(disturbances)(step);
      if (await pack.locator('input:focus[value^="My Game"]').count()) await window.page.keyboard.type('x');
      assert.deepEqual(
        readPack(await textNow()).problems.filter(({ message }) => !message.includes('New Shape')),
        [],
      );
    }
    const text = await textNow();
    assert.match(text, /name="My Gamex+"/);
    const others =
      /<!-- outside -->\n|<tetris name="Outside \d+"><level\/><\/tetris>\n|\s*<shape name="New Shape[^]*?<\/shape>/g;
    assert.equal(text.replace(others, '').replace(/My Gamex+/, 'My Game'), EXAMPLE_PACK);
  });

  it('keeps a hand-written text as it is, follows it, and stands still while it is broken', async () => {
    const { window } = editor;
    const { page } = window;
    let pack = await editPack(window, 'Hand');
    await pack.getByRole('button', { name: 'Line 6, column 3' }).click();
    const text = page.locator('.editor-instance .view-lines');
    await text.getByText('keep').waitFor();
    await pack.getByRole('checkbox', { name: 'Bonus squares' }).check();
    await text.getByText('bonus').waitFor();
    await save(window);
    assert.equal(onDisk(window, 'Hand.arcade.xml'), BY_HAND.replace("'2'", "'2' bonus='true'"));

    await text.getByText("'12'").dblclick();
    await page.keyboard.type('7');
    await holds(field(pack, 'Columns'), '7');
    await window.press('End');
    await page.keyboard.type('<');
    await page.locator('.suggest-widget .monaco-list-row', { hasText: 'level' }).waitFor();
    await window.press('Escape');
    await pack.getByRole('button', { name: 'Line 3, column 35' }).waitFor();
    assert.equal(await pack.locator('input').count(), 0);
    await window.execute('workbench.panel.markers.view.focus');
    await page
      .locator('.markers-panel .monaco-list-row', { hasText: /starts no tag.*Ln 3, Col 35/ })
      .waitFor();
    await window.execute('workbench.action.closePanel');
    await text.click();
    await window.execute('workbench.action.files.revert');
    await holds(field(pack, 'Columns'), '12');

    await closeAll(window);
    pack = await editPack(window, 'Hand');
    await field(pack, 'Rows').fill('9');
    await window.press('Enter');
    await isDirty(window, true);
    await page.getByRole('button', { name: 'Show Pack as Text' }).click();
    await text.getByText("'9'").waitFor();
    await page.getByRole('button', { name: 'Show Pack in the Visual Editor' }).click();
    await holds(field(await window.webview(PACK_EDITOR), 'Rows'), '9');
    await save(window);
    await page.getByRole('button', { name: 'Show Pack as Text' }).click();
    await text.getByText("'9'").waitFor();
    await settles(() => page.locator('.tab').count(), 1);
  });

  it('shares global packs alone with another folder, and prompts when both windows change one', async () => {
    const { window, sandbox } = editor;
    await withMine();
    await newPack(window, 'This workspace', 'Local');
    await closeAll(window);
    const here = await editPack(window, 'Mine');
    await field(here, 'Speed').fill('3');
    await window.press('Enter');
    await isDirty(window, true);

    const other = await sandbox.openFolder();
    const menu = await other.open('Play Your Custom Tetris');
    await settles(() => ownGames(menu), ['My Game: Mine (All workspaces)']);
    await field(await editPack(other, 'Mine'), 'Speed').fill('4');
    await other.press('Enter');
    await save(other);
    await other.page.close();

    await field(here, 'Speed').click();
    await window.press('ControlOrMeta+s');
    await window.notification(/content of the file is newer/).waitFor();
    await window.execute('workbench.action.files.revert');
    await holds(field(here, 'Speed'), '4');
  });
});
