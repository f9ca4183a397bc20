import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../../scripts/project';
import { range } from '../../src/primitives/lists';
import { readPack } from '../support/packs';
import { phase, tableRows } from '../support/screen/game';
import { useEditor } from './support/editor';
import {
  begin,
  editPack,
  field,
  fixture,
  isDirty,
  nameIt,
  onDisk,
  ownGames,
  PACK_EDITOR,
  settles,
  tab,
} from './support/packs';

const GARDEN = fixture('garden.arcade.xml');
const ORIGINAL = fixture('original.xml');
const gameCalled = (name, level = '<level/>') => `<tetris name="${name}">${level}</tetris>`;

describe('packs', () => {
  const editor = useEditor({
    files: {
      'Old.xml': Buffer.from(`\uFEFF${ORIGINAL}`, 'utf16le'),
      'Broken.xml': `<arcade>\n${gameCalled('Fast', '<level speed="99"/>')}\n${gameCalled('Fine')}</arcade>`,
      'Huge.xml': GARDEN.padEnd(2 * 1024 * 1024 + 1),
      'Large.xml': GARDEN.padEnd(300 * 1024),
    },
  });
  const IMPORTED = ['Vježba: Old (All workspaces)', 'Mala: Old (All workspaces)'];
  const write = (name, text) => fs.writeFileSync(path.join(editor.window.folder, name), text);

  async function importFile(name, place?) {
    const { window } = editor;
    await begin(window, 'importPack', name);
    if (place) await window.pick(place);
  }

  async function inTheMenu(...games) {
    await editor.window.execute('breakArcade.playCustomTetris');
    const frame = await editor.window.webview('[data-game] [role=radio]');
    await settles(() => ownGames(frame), games);
    return frame;
  }

  async function scoresOf(game) {
    await editor.window.execute('breakArcade.showScores');
    const scores = await editor.window.webview('[role=tablist]');
    await tab(scores, 'Custom Tetris').click();
    await tab(scores, game).click();
    return (await tableRows(scores)).map((row) => row.join(' ').replace('−', '-'));
  }

  async function fromEditPack(action, name) {
    await begin(editor.window, 'editPack');
    await editor.window.typeAndPick(action);
    await editor.window.page.getByPlaceholder('Select a pack', { exact: true }).waitFor();
    await editor.window.row(name, true).click();
  }

  async function importOld() {
    await importFile('Old.xml', 'All workspaces');
    await editor.window.notification('Imported “Old”').waitFor();
    await editor.window.execute('notifications.clearAll');
  }

  it("come in from the original program's file, with their results, once", async () => {
    const { window } = editor;
    await window.begin('breakArcade.importPack');
    await window.pick('Old.xml');
    await window.pick('All workspaces');
    await window
      .notification('Imported “Old”: 2 games, 3 shapes, 4 results.')
      .getByRole('button', { name: 'Play' })
      .click();
    await (await window.webview()).getByRole('radio', { name: /^Vježba/, checked: true }).waitFor();
    await importFile('Old.xml', 'All workspaces');
    await window.notification('Nothing was added').waitFor();
    await window.execute('notifications.clearAll');
    await inTheMenu(...IMPORTED);
    assert.match((await scoresOf('Vježba')).join('\n'), /^.*Prvi.*730.*(\n.*Drugi.*-4.*){2}$/);
  });

  it('are refused with the cause when broken or too large, and nothing is stored', async () => {
    const { window } = editor;
    await importOld();
    await importFile('Huge.xml');
    await window.notification('exceeds the 2 MB limit').waitFor();
    await importFile('Large.xml', 'This workspace');
    await window.dialogButton('Save as File…').waitFor();
    await window.dialogButton('Cancel').click();
    await importFile('Broken.xml');
    await window
      .notification('Line 2, column 35: "speed" must be')
      .getByRole('button', { name: 'Show Problems' })
      .click();
    await window.page.locator('.markers-panel .monaco-list-row', { hasText: 'Ln 2, Col 35' }).waitFor();
    await window.execute('workbench.action.closePanel');
    await inTheMenu(...IMPORTED);
  });

  it('are never replaced without asking', async () => {
    const { window } = editor;
    await importOld();
    write('Old.xml', GARDEN);
    await importFile('Old.xml', 'All workspaces');
    await window.dialogButton('Keep Both').click();
    await window.notification('Imported “Old 2”').waitFor();
    await inTheMenu(...IMPORTED, 'Hedge Maze: Old 2 (All workspaces)', 'Window Box: Old 2 (All workspaces)');
    write('old 2.xml', `<arcade>${gameCalled('Other')}</arcade>`);
    await importFile('old 2.xml', 'All workspaces');
    await window.dialogButton('Replace').click();
    await inTheMenu(...IMPORTED, 'Other: Old 2 (All workspaces)');
    await fromEditPack('Delete Pack…', 'Old 2');
    await window.dialogButton('Delete').click();
    await inTheMenu(...IMPORTED);
  });

  it('keep their results through a rename and an export', async () => {
    const { window } = editor;
    await importOld();
    await fromEditPack('Rename Pack…', 'Old');
    await nameIt(window, 'Older');
    const menu = await inTheMenu(...IMPORTED.map((game) => game.replace('Old', 'Older')));
    await menu.getByText('Best 730').waitFor();
    await begin(window, 'exportPack');
    await window.pick('Older');
    await window.pick('With 4 results');
    await window.row('Broken.xml').waitFor();
    await window.press('Enter');
    await window.notification('Exported “Older” with 4 results').waitFor();
    const byScore = ({ results, ...rest }) => ({
      ...rest,
      results: results.toSorted((one, other) => one.score - other.score),
    });
    assert.deepEqual(
      byScore(readPack(onDisk(window, 'Older.arcade.xml')).pack),
      byScore(readPack(ORIGINAL).pack),
    );
  });

  it("follow the workspace's files, and a game outlives its file", async () => {
    const { window } = editor;
    const frame = await inTheMenu();
    fs.mkdirSync(path.join(window.folder, 'fun'));
    write('Torn.arcade.xml', '<arcade><tetris');
    write('Team.arcade.xml', onDisk(window, 'Broken.xml'));
    await settles(() => ownGames(frame), ['Fine: Team (Workspace file)']);
    const placesOfProblems = ({ languages }) =>
      languages
        .getDiagnostics()
        .flatMap(([{ path }, found]) =>
          found.map(
            ({ range: { start } }) => `${path.split('/').pop()} ${start.line + 1}:${start.character + 1}`,
          ),
        )
        .filter((place) => place.includes('.arcade.'))
        .sort();
    await settles(() => window.host(placesOfProblems), ['Team.arcade.xml 2:35', 'Torn.arcade.xml 1:16']);
    fs.renameSync(
      path.join(window.folder, 'Team.arcade.xml'),
      path.join(window.folder, 'fun', 'Crew.arcade.xml'),
    );
    await settles(() => ownGames(frame), ['Fine: Crew (Workspace file)']);

    await frame.getByRole('radio', { name: /^Fine/ }).click();
    await window.press('Enter');
    await phase(frame, 'playing');
    fs.renameSync(path.join(window.folder, 'fun'), path.join(window.folder, '..', 'gone'));
    await settles(() => window.host(placesOfProblems), ['Torn.arcade.xml 1:16']);
    await begin(window, 'editPack');
    await window.row('Torn').waitFor();
    assert.equal(await window.row('Crew').isVisible(), false);
    await window.press('Escape');
    await frame.getByRole('button', { name: 'Resume' }).click();
    await phase(frame, 'playing');
  });

  it('are found in a folder that arrives whole, and beyond the limit the oldest are left out and that is said', async () => {
    const { window } = editor;
    const frame = await inTheMenu();
    const arriving = scratchFolder('arriving');
    for (const index of range(201)) {
      const file = path.join(arriving, `${index}.arcade.xml`);
      fs.writeFileSync(file, index === 200 ? `<arcade>${gameCalled('Newest')}</arcade>` : '<arcade/>');
      fs.utimesSync(file, index + 1, index + 1);
    }
    fs.renameSync(arriving, path.join(window.folder, 'arrived'));
    await settles(() => ownGames(frame), ['Newest: 200 (Workspace file)']);
    await frame.getByText('Showing only the newest 200 of 201 packs in this workspace').waitFor();
  });

  it('go out with their unsaved edits and the results in their file, and a problem’s link leads to its place', async () => {
    const { window } = editor;
    write('Garden.arcade.xml', GARDEN.replace('</arcade>', '<mystery/></arcade>'));
    const pack = await editPack(window, 'Garden');
    await field(pack, 'Game name').fill('Unsaved');
    await isDirty(window, true);
    await begin(window, 'exportPack', 'out.arcade.xml');
    await window.pick('Garden');
    await window.pick(`With ${readPack(GARDEN).pack.results.length} results`);
    await window.notification('with its unsaved changes and').waitFor();
    const { games, results } = readPack(onDisk(window, 'out.arcade.xml')).pack;
    assert.deepEqual([games[0].name, results.length], ['Unsaved', readPack(GARDEN).pack.results.length]);

    await window.execute('notifications.clearAll');
    await window.execute('workbench.panel.markers.view.focus');
    const problem = window.page.locator('.markers-panel .monaco-list-row', { hasText: '<mystery>' });
    await problem.getByText('show in source').click();
    await settles(
      () =>
        window.host(({ window: { activeTextEditor: shown } }) =>
          shown?.document.getText().slice(shown.document.offsetAt(shown.selection.start)).slice(0, 7),
        ),
      'mystery',
    );
  });

  it('that are built in can be copied and edited', async () => {
    const { window } = editor;
    await begin(window, 'editPack');
    await window.row('Arcade', true).click();
    await window.row('File', true).click();
    await window.row('Broken.xml').waitFor();
    await window.press('Enter');
    await tab(await window.webview(PACK_EDITOR), 'Special').waitFor();
    assert.match(onDisk(window, 'My Arcade.arcade.xml'), /name="Special"/);
  });
});
