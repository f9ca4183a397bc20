import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Dice, seeded } from '../../src/contract/random';
import { range } from '../../src/primitives/lists';
import { readPack } from '../support/packs';
import { button } from '../support/screen/game';
import { useEditor } from './support/editor';
import { field, holds, isDirty, onDisk, PACK_EDITOR, settles } from './support/packs';

const ROWS = 10;
const COLUMNS = 10;
const FILE = 'Board.arcade.xml';
/** Its first column stays empty and its last full, so that every row is sound and none is dropped. */
const BOARD = range(ROWS).map(() => '.........#');
const packOf = (inside = '') =>
  `<arcade>\n<tetris name="P" rows="12">\n<level lines="5">${inside}\n<board>\n${BOARD.join('\n')}\n</board>\n</level>\n</tetris>\n</arcade>\n`;

describe('the pack editor, with Auto Save', () => {
  const editor = useEditor({
    settings: { 'files.autoSave': 'afterDelay', 'files.autoSaveDelay': 100 },
    files: { [FILE]: packOf(), 'Shapes.arcade.xml': packOf('<piece shape="T"/>') },
  });
  const levelOnDisk = (name = FILE) => readPack(onDisk(editor.window, name)).draft.games[0].levels[0];

  async function open(name = FILE) {
    await editor.window.openFile(name);
    return editor.window.webview(PACK_EDITOR);
  }

  it('takes 500 quick clicks and keys in order, while the text and the file change under it', async function () {
    this.timeout(180_000);
    const { window } = editor;
    const pack = await open();
    await pack.locator('.cells').scrollIntoViewIfNeeded();
    const { x, y, width, height } = await pack.locator('.cells').boundingBox();
    const dice = new Dice(seeded(1));
    const cells = BOARD.map((row) => [...row]);
    const flip = (row, column) => (cells[row][column] = cells[row][column] === '#' ? '.' : '#');

    for (const round of range(10)) {
      const comment = window.host(async ({ workspace, WorkspaceEdit, Position }, text) => {
        await new Promise((resolve) => setTimeout(resolve, 150));
        const { uri } = workspace.textDocuments.find(({ uri }) => uri.path.endsWith('Board.arcade.xml'));
        const edit = new WorkspaceEdit();
        edit.insert(uri, new Position(0, 0), text);
        while (!(await workspace.applyEdit(edit)));
      }, `<!-- typed ${round} -->\n`);
      for (let gesture = 0; gesture < 50; gesture++) {
        const row = dice.between(0, ROWS - 1);
        const column = dice.between(1, COLUMNS - 2);
        if (gesture % 5 === 4) await field(pack, `Row ${row + 1}, column ${column + 1}`).press('Space');
        else
          await window.page.mouse.click(
            x + (width * (column + 0.5)) / COLUMNS,
            y + (height * (row + 0.5)) / ROWS,
          );
        flip(row, column);
      }
      await comment;
      await settles(
        () => levelOnDisk().board.rows,
        cells.map((row) => row.join('')),
      );
      await isDirty(window, false);
      const file = path.join(window.folder, FILE);
      fs.writeFileSync(file, `<!-- pulled ${round} -->\n${onDisk(window, FILE)}`);
      // The editor itself refuses to save over a change that it has not yet read.
      await settles(
        () =>
          window.host(
            ({ workspace }, words) => workspace.textDocuments.some((open) => open.getText().includes(words)),
            `pulled ${round}`,
          ),
        true,
      );
    }
    assert.equal(onDisk(window, FILE).match(/<!--/g).length, 20);
  });

  it('keeps a board that does not fit a turned well, and a goal under half a number', async () => {
    const pack = await open();
    await pack.getByRole('radio', { name: 'Left' }).click();
    await button(pack, 'Crop Board to Fit').waitFor();
    await pack.getByRole('radio', { name: 'Up' }).click();
    await field(pack, 'Line goal').fill('');
    await field(pack, 'Line goal').pressSequentially('2e');
    await pack.getByText(/^Enter an integer/).waitFor();
    await editor.window.press('Enter', 'Tab');
    await holds(field(pack, 'Line goal'), '5');
    await settles(
      () => [levelOnDisk().settings.direction, levelOnDisk().settings.lines, levelOnDisk().board.rows],
      ['up', 5, BOARD],
    );
  });

  it('takes a fumen’s pieces as the queue, and offers to clear the warning that a queue brings', async () => {
    const pack = await open('Shapes.arcade.xml');
    await field(pack, 'Fumen code').fill('v115@vhByOJTtB');
    await button(pack, 'Remove Unused Shapes').click();
    await settles(
      () => [
        levelOnDisk('Shapes.arcade.xml').settings.queue?.length,
        readPack(onDisk(editor.window, 'Shapes.arcade.xml')).problems,
      ],
      [2, []],
    );
  });
});
