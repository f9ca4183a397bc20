import assert from 'node:assert/strict';
import { Dice, seeded } from '../../src/contract/random';
import { range } from '../../src/primitives/lists';
import { EXAMPLE_PACK, readPack } from '../support/packs';
import { button } from '../support/screen/game';
import { until, useEditor } from './support/editor';
import {
  closeAll,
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
  withMine,
} from './support/packs';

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

describe('the pack editor and its text', () => {
  const editor = useEditor({
    files: {
      'Hand.arcade.xml': BY_HAND,
      'Team.arcade.xml': EXAMPLE_PACK,
      'Big.arcade.xml': `<arcade>\n${games.join('\n')}\n</arcade>`,
    },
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
    await pack.getByText('This size only allows 4 obstacles.').waitFor();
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
      .locator('.markers-panel .monaco-list-row', { hasText: /doesn’t start a tag.*Ln 3, Col 35/ })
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
    await withMine(editor.window);
    await newPack(window, 'This workspace', 'Local');
    await closeAll(window);
    const here = await editPack(window, 'Mine');
    await field(here, 'Speed').fill('3');
    await window.press('Enter');
    await isDirty(window, true);

    const other = await sandbox.openFolder();
    const menu = await other.open('Play Tetris Variants (Custom Tetris)');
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
