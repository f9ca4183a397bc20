import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { newTerminal, runIn } from '../../scripts/editor/terminals';
import { writeFiles } from '../../scripts/project';
import { until } from '../../scripts/until';
import { button, phase } from '../support/screen/game';
import { useEditor } from './support/editor';
import { restartArcade } from './support/restarting';
import { playingTetris } from './support/tetris';
import { noticesIn } from './support/work';

describe('the game that appears while an agent works', () => {
  const editor = useEditor({
    settings: {
      'terminal.integrated.defaultProfile.linux': 'bash',
      'editor.quickSuggestions': false,
      'breakArcade.openIn': 'sideBar',
      'breakArcade.openWhileWaiting': 1,
    },
    files: { 'notes.txt': '' },
  });
  const sideBar = () => editor.window.page.locator('.part.sidebar');
  const shows = (title: string) => sideBar().locator('.title-label', { hasText: title }).waitFor();
  const signal = (state: string) =>
    writeFiles(editor.sandbox.userHome, {
      '.break-arcade/signals/claude@x': `${state} ${path.basename(editor.window.folder)}\n`,
    });

  afterEach(() =>
    fs.rmSync(path.join(editor.sandbox.userHome, '.break-arcade/signals/claude@x'), { force: true }),
  );

  /** Types without a break until a little after `meanwhile` is done, and gives what was typed. */
  async function typeDuring(meanwhile: () => Promise<unknown>) {
    let typed = '';
    let left = Infinity;
    const typing = (async () => {
      while (left-- > 0) {
        const letter = 'abcdefghijklmnopqrstuvwxyz'[typed.length % 26];
        typed += letter;
        await editor.window.page.keyboard.press(letter, { delay: 10 });
      }
    })();
    try {
      await meanwhile();
    } finally {
      left = 10;
      await typing;
    }
    return typed;
  }

  async function turn(ending: string) {
    signal('working');
    await editor.window.webview('main', 'view');
    signal(ending);
  }

  it('takes no key from a file, whether its page is new or not, and puts the side bar back', async () => {
    const { window } = editor;
    await window.execute('workbench.view.search');
    await window.openFile('notes.txt');
    const typed = await typeDuring(async () => {
      await turn('done');
      await shows('Search');
      await window.execute('workbench.action.closeSidebar');
      await turn('waiting');
      await sideBar().waitFor({ state: 'hidden' });
    });
    const text = () => window.host(({ window }) => window.activeTextEditor.document.getText());
    await until('the last letter', async () => (await text()).length >= typed.length).catch(() => undefined);
    assert.equal(await text(), typed);
  });

  it('takes no key from a terminal, and shows the paused game, which is no break', async () => {
    const { window } = editor;
    await playingTetris(window);
    await window.execute('breakArcade.backToWork');
    await restartArcade(window);
    await newTerminal(window, 'work');
    await runIn(window, 'work', 'head -1 > typed.txt');
    await window.execute('workbench.action.closeSidebar');
    await window.execute('workbench.action.terminal.focus');
    const typed = await typeDuring(async () => {
      signal('working');
      const game = await window.webview('[data-game]', 'view');
      await phase(game, 'paused');
      const notices = await noticesIn(game);
      await window.execute('breakArcade.signal', { name: 'deploy', state: 'failed' });
      await game.getByText('deploy').first().waitFor();
      assert.deepEqual(await notices(), []);
      signal('done');
      await shows('Explorer');
    });
    await window.press('Enter');
    assert.equal(
      await until('the line', () => fs.readFileSync(path.join(window.folder, 'typed.txt'), 'utf8')),
      `${typed}\n`,
    );
  });

  it('leaves alone a side bar that is being typed in, and stays once it is touched', async () => {
    const { window } = editor;
    await window.execute('workbench.view.search');
    const search = sideBar().locator('.search-container textarea');
    await search.click();
    const typed = await typeDuring(async () => {
      signal('working');
      // Nothing is to happen, so there is nothing to wait for but the time.
      await window.page.waitForTimeout(2500);
    });
    assert.equal(await search.inputValue(), typed);

    signal('done');
    await window.openFile('notes.txt');
    await window.execute('breakArcade.signal', { name: 'codex@y', state: 'working' });
    const home = await window.webview('.home', 'view');
    await button(home, 'Options').click();
    const notices = await noticesIn(home);
    await window.execute('breakArcade.signal', { name: 'codex@y', state: 'waiting' });
    await until('the question', async () => (await notices()).length > 0);
    await shows('Break Arcade');
  });
});

describe('Connect', () => {
  const editor = useEditor({ settings: { 'breakArcade.openIn': 'sideBar' } });

  afterEach(() => {
    for (const name of ['.break-arcade', '.claude'])
      fs.rmSync(path.join(editor.sandbox.userHome, name), { recursive: true, force: true });
  });

  it('is on Home until it is done, and then offers the game that appears', async () => {
    const { window } = editor;
    const home = await window.open('Quick Break', '.home');
    await button(home, 'Connect an Agent…').click();
    await window.typeAndPick('Claude Code');
    await button(await window.webview('[aria-label="Connect Claude Code"]'), 'Apply').click();
    await window.notification('Show a game').getByRole('button', { name: 'Turn On' }).click();
    await until('the setting', () => editor.sandbox.settings['breakArcade.openWhileWaiting'] === 20);
    const again = await window.open('Quick Break', '.home');
    await again.locator('.connect-card').waitFor({ state: 'detached' });
  });

  it('stays off Home once it is dismissed', async () => {
    const { window } = editor;
    await button(await window.open('Quick Break', '.home'), 'Dismiss').click();
    await until('the mark', () => window.host(() => arcade.context.globalState.get('connectDismissed')));
    await restartArcade(window);
    const home = await window.open('Quick Break', '.home');
    assert.equal(await home.locator('.connect-card').count(), 0);
  });
});
