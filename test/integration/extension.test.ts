import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import manifest from '../../package.json';
import { until } from '../../scripts/until';
import { globalStorage } from '../../src/host/adapters/storage';
import backupFixture from '../fixtures/stored/backup-1.json';
import { scoresIn, tablesOfOld, tablesShown } from '../support/old-backups';

const run = (name: string, argument?: unknown) =>
  vscode.commands.executeCommand(`breakArcade.${name}`, argument);
const fileNamed = (name: string) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, name);
const arcadeTabs = () =>
  vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs).filter(({ label }) => label === 'Break Arcade');

async function backedUp() {
  await run('backUp', fileNamed('out.json'));
  return JSON.parse(new TextDecoder().decode(await vscode.workspace.fs.readFile(fileNamed('out.json'))));
}

async function restore(text: string) {
  await vscode.workspace.fs.writeFile(fileNamed('in.json'), new TextEncoder().encode(text));
  await run('restore', fileNamed('in.json'));
}

describe('the extension', () => {
  const extension = vscode.extensions.getExtension(`${manifest.publisher}.${manifest.name}`)!;

  afterEach(() => vscode.commands.executeCommand('workbench.action.closeAllEditors'));

  it('activates by itself, and opens nothing', async () => {
    await until('activation', () => extension.isActive);
    assert.deepEqual(arcadeTabs(), []);
  });

  it('registers every command of its manifest', async () => {
    const registered = await vscode.commands.getCommands(true);
    const missing = manifest.contributes.commands.filter(({ command }) => !registered.includes(command));
    assert.deepEqual(missing, []);
  });

  it('keeps to one panel, which Back to Work closes', async () => {
    await run('play', 'memory');
    await run('playInvaders');
    await until('one tab', () => arcadeTabs().length === 1);
    await run('backToWork');
    await until('no tab', () => arcadeTabs().length === 0);
  });

  it('opens beside the work when asked to', async () => {
    const settings = vscode.workspace.getConfiguration('breakArcade');
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ content: 'work' }));
    await settings.update('openIn', 'beside', true);
    await run('playTetris');
    await settings.update('openIn', undefined, true);
    await until(
      'a tab in the second group',
      () => arcadeTabs()[0]?.group.viewColumn === vscode.ViewColumn.Two,
    );
    await vscode.commands.executeCommand('workbench.action.focusFirstEditorGroup');
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  });

  it('names the games when breakArcade.play is given something else', async () => {
    await assert.rejects(async () => run('play', 'pong'), /“pong” isn’t a game \(tetris, custom-tetris/);
  });

  it('backs up what it restored, and restoring again adds nothing', async () => {
    await restore(JSON.stringify(backupFixture));
    await restore(JSON.stringify(backupFixture));
    const backup = await backedUp();
    const { packs } = backup;
    const scores = scoresIn(backup);
    assert.deepEqual(
      [tablesShown(scores), scores.progress['one-touch'].solved, scores.player.name],
      [tablesOfOld(backupFixture), backupFixture.solved['one-touch'], backupFixture.player],
    );
    for (const pack of backupFixture.packs) {
      assert.deepEqual(
        packs.filter(({ name }) => name.startsWith(pack.name)).map(({ address, ...rest }) => rest),
        [pack],
      );
    }
  });

  it('changes nothing for a backup that is cut short, damaged or newer', async () => {
    const before = await backedUp();
    const other = { ...backupFixture, solved: { 'one-touch': { extra: 'unaided' } } };
    await restore(JSON.stringify(other).slice(0, -20));
    await restore(JSON.stringify({ ...other, results: { table: [{ id: 7 }] } }));
    await restore(JSON.stringify({ ...other, version: 5 }));
    assert.deepEqual(await backedUp(), before);
  });
});

describe('a folder of snapshots', () => {
  it('lists, reads and removes files, and takes a missing one calmly', async () => {
    const folder = globalStorage({ globalStorageUri: fileNamed('storage') }).folder('snapshots');
    assert.deepEqual(await folder.list(), []);
    await folder.write('a.json', '"ü"');
    assert.deepEqual(await folder.list(), ['a.json']);
    assert.equal(await folder.read('a.json'), '"ü"');
    await folder.remove('a.json');
    await folder.remove('a.json');
    assert.equal(await folder.read('a.json'), undefined);
  });
});
