import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { endProcess } from '../../scripts/editor/server';
import { isGone } from '../support/screen/game';
import { until, useEditor } from './support/editor';
import { settles } from './support/packs';

const TOGGLE = 'ControlOrMeta+Shift+F8';

describe('the way back to work', () => {
  const editor = useEditor({
    settings: {
      'terminal.integrated.defaultProfile.linux': 'bash',
      'editor.quickSuggestions': false,
      'breakArcade.openIn': 'beside',
    },
    files: { 'a.txt': '', 'b.txt': '' },
  });

  const show = (name: string, viewColumn: number) =>
    editor.window.host(
      async ({ window, Uri }, { file, viewColumn }) =>
        void (await window.showTextDocument(Uri.file(file), { viewColumn, preview: false })),
      { file: path.join(editor.window.folder, name), viewColumn },
    );
  const tabs = () =>
    editor.window.host(({ window }) =>
      window.tabGroups.all.map(({ tabs }) => tabs.map(({ label }) => label).join(', ')),
    );
  const textOf = (name: string) =>
    editor.window.host(
      ({ workspace }, name) => workspace.textDocuments.find(({ uri }) => uri.path.endsWith(name)).getText(),
      name,
    );
  /** The file that has the caret, and the number of its group. */
  const caret = () =>
    editor.window.page.evaluate(() => {
      const file = document.activeElement.closest<HTMLElement>('.monaco-editor')?.dataset.uri;
      const groups = [...document.querySelectorAll('.editor-group-container')];
      return `${file?.split('/').at(-1)} in ${groups.findIndex((group) => group.matches(':focus-within')) + 1}`;
    });
  const arcadeIn = (place: 'tab' | 'view') => editor.window.webview('.home :focus', place);

  async function takeBreak(place: 'tab' | 'view', meanwhile?: () => Promise<unknown>) {
    await editor.window.press(TOGGLE);
    const frame = await arcadeIn(place);
    await meanwhile?.();
    await editor.window.press(TOGGLE);
    await isGone(frame);
  }

  /** The break shortcut goes to where the arcade was last. */
  async function preferTab() {
    await editor.window.open('Show All Games', '.home');
    await editor.window.execute('breakArcade.backToWork');
  }

  it('leaves a hidden arcade ignoring keys, though the Welcome tab does not take the focus from it', async () => {
    const { window } = editor;
    await window.execute('workbench.action.openWalkthrough');
    await window.page.locator('.gettingStartedContainer').waitFor();
    await window.press(TOGGLE);
    const frame = await arcadeIn('view');
    await window.execute('workbench.action.closeSidebar');
    await until('the page to be hidden', () => frame.evaluate(() => innerWidth === 0 && document.hasFocus()));
    // Enter would go to today's daily, and again would spend its first attempt.
    await window.press('Enter', 'Enter');
    assert.equal(await frame.locator('[data-game]').count(), 0);
    await window.press(TOGGLE);
    await arcadeIn('view');
  });

  it('leads to the group, the tab and the side of a diff that were left', async () => {
    const { window } = editor;
    await preferTab();
    await show('a.txt', 1);
    await show('b.txt', 2);
    await show('a.txt', 3);
    await show('a.txt', 1);
    await takeBreak('tab');
    await settles(caret, 'a.txt in 1');

    // The same file is in two groups, and the group before both goes.
    await show('a.txt', 2);
    await takeBreak('tab', () =>
      window.host(({ window: { tabGroups } }) => tabGroups.close(tabGroups.all[0], true)),
    );
    await settles(caret, 'a.txt in 1');

    await window.host(
      ({ commands, Uri }, files) =>
        commands.executeCommand('vscode.diff', ...files.map((file) => Uri.file(file))).then(() => true),
      ['b.txt', 'a.txt'].map((name) => path.join(window.folder, name)),
    );
    await window.changeSettings({ 'diffEditor.useInlineViewWhenSpaceIsLimited': false });
    await window.page.locator('.editor.original .view-lines').click();
    await settles(caret, 'b.txt in 1');
    await takeBreak('tab');
    await settles(caret, 'b.txt in 1');
  });

  it('keeps in order what is typed at once', async () => {
    const { window } = editor;
    await show('a.txt', 1);
    await window.press(TOGGLE);
    const view = await arcadeIn('view');
    await window.press(TOGGLE);
    await isGone(view);
    await settles(caret, 'a.txt in 1');
    // On a busy machine, a key that the page caught arrives after those that went straight to the file.
    await window.page.keyboard.type('bc');
    await view.evaluate(() => probe.post({ type: 'typed', text: 'a' }));
    await settles(() => textOf('a.txt'), 'abc');

    await preferTab();
    await window.press(TOGGLE);
    await arcadeIn('tab');
    await window.press(TOGGLE);
    await window.page.keyboard.type('defghijk', { delay: 20 });
    await settles(() => textOf('a.txt'), 'abcdefghijk');
  });

  it('leads to the terminal that was left, after a double tap and though another has come up', async () => {
    const { window } = editor;
    const inTerminal = window.page.locator('.terminal.xterm:focus-within');
    await show('a.txt', 1);
    await preferTab();
    await window.host(({ window }) => window.createTerminal('work').show());
    await inTerminal.waitFor();
    // As the key binding tells of two quick taps. A real key would be lost if it met the page's empty frame.
    await window.host(({ commands }) =>
      Promise.all(
        ['terminal', 'editor'].map((from) => commands.executeCommand('breakArcade.toggleBreak', { from })),
      ),
    );
    await settles(tabs, ['a.txt']);
    await inTerminal.waitFor();

    await takeBreak('tab', async () => {
      await window.host(({ window, Uri }) => window.createTerminal({ cwd: Uri.file('/') }).show(true));
      await until('the other terminal', () =>
        window.host(({ window }) => window.activeTerminal.name !== 'work'),
      );
    });
    await until('the first terminal', () =>
      window.host(({ window }) => window.activeTerminal.name === 'work'),
    );
    await inTerminal.waitFor();
    await window.page.keyboard.type('touch here\n');
    await until('the command', () => fs.existsSync(path.join(window.folder, 'here')));
  });

  it('leads to a view that was left, and not into a file', async () => {
    const { window } = editor;
    await show('a.txt', 1);
    await window.execute('workbench.panel.repl.view.focus');
    const inConsole = window.page.locator('.repl:focus-within');
    await inConsole.waitFor();
    await takeBreak('view');
    await inConsole.waitFor();
  });

  it('outlasts a reload, as do the one tab and its place', async () => {
    const { window } = editor;
    await show('a.txt', 1);
    await show('b.txt', 2);
    await show('a.txt', 1);
    await window.open('Show All Games', '.home');
    await window.reload();
    await (await window.webview('.home', 'tab')).locator('h1').click();
    await window.execute('breakArcade.backToWork');
    await settles(caret, 'a.txt in 1');

    await window.open('Show All Games', '.home');
    await show('b.txt', 2);
    await show('a.txt', 1);
    await window.reload();
    await window.execute('breakArcade.toggleBreak');
    await window.webview('.home', 'tab');
    await settles(tabs, ['a.txt', 'b.txt, Break Arcade']);
  });

  it('is told by a tab that was in the background when its host was restarted', async () => {
    const { window } = editor;
    const frame = await window.open('Show All Games', '.home');
    await show('a.txt', 1);
    await isGone(frame);
    const hostId = await window.host(() => process.pid);
    endProcess(hostId);
    await until('a new host', async () => (await window.host(() => process.pid)) !== hostId);
    await window.ready();
    await window.page.locator('.tab', { hasText: 'Break Arcade' }).click();
    await window.webview('[role=alert]:has-text("Reload Window")');
  });
});
