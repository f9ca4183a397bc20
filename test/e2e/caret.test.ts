import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Workbench } from '../../scripts/editor/workbench';
import { until } from '../../scripts/until';
import { range } from '../../src/primitives/lists';
import { button, isGone, playButton } from '../support/screen/game';
import { useEditor } from './support/editor';
import { settles } from './support/packs';
import { playingTetris } from './support/tetris';

const TOGGLE = 'ControlOrMeta+Shift+F8';
const OPEN_IN = {
  tab: 'editor',
  beside: 'beside',
  'side bar': 'sideBar',
  'bottom panel': 'sideBar',
  'floating window': 'editor',
};

describe('a break', () => {
  const editor = useEditor({
    settings: {
      'terminal.integrated.defaultProfile.linux': 'bash',
      'editor.quickSuggestions': false,
      'breakArcade.statusBar': true,
      'workbench.commandPalette.history': 0,
    },
    files: { 'notes.txt': '[]' },
  });
  const isShown = (part: string) => editor.window.page.locator(`.part.${part}`).isVisible();
  const focusIsIn = (selector: string) =>
    editor.window.page.locator(`${selector}:focus-within`).first().waitFor({ timeout: 5000 });
  const notes = () =>
    editor.window.host(({ workspace }) =>
      workspace.textDocuments.find(({ uri }) => uri.path.endsWith('notes.txt')).getText(),
    );

  /** Leaves a paused game, so that each way in has something to open. */
  async function prepare(place: string) {
    const { window } = editor;

    await window.host(async ({ window, workspace, Range }) => {
      const [file] = await workspace.findFiles('notes.txt');
      await window.showTextDocument(file, { selection: new Range(0, 1, 0, 1) });
    });
    await window.changeSettings({ 'breakArcade.openIn': OPEN_IN[place] });
    await playingTetris(window);
    if (place === 'bottom panel') await window.moveViewToPanel(1000, 300);
    await window.execute('breakArcade.backToWork');
  }

  for (const place of Object.keys(OPEN_IN)) {
    it(`in a ${place} ends where the caret was, by every way in and out, from a file and from a terminal`, async function () {
      this.timeout(300_000);
      const { window } = editor;
      await prepare(place);
      await window.host(({ window }) => window.createTerminal('work').show(true));
      await until('the shell', () =>
        window.host(({ window }) => Boolean(window.terminals[0]?.shellIntegration)),
      );

      const waysIn = {
        'the key': () => window.press(TOGGLE),
        'the palette': () => window.arcade('Play Tetris'),
        'the picker': () => window.begin('breakArcade.play').then(() => window.pick('Tetris: Marathon')),
        'the status bar': () => window.page.locator('.statusbar-item', { hasText: 'Tetris' }).click(),
        ...(OPEN_IN[place] === 'sideBar' && { 'Quick Break': () => window.arcade('Quick Break') }),
      };
      const waysOut = {
        'the key': (frame) => frame.page().keyboard.press(TOGGLE),
        Escape: (frame) => frame.page().keyboard.press('Escape'),
        'the button': (frame) => button(frame, 'Back to Work').click(),
        'the title bar': (frame) =>
          frame.page().locator('.action-label[aria-label^="Back to Work"]:visible').click(),
        'the palette': (frame) =>
          new Workbench(editor.sandbox, frame.page(), window.folder).arcade('Back to Work'),
      };
      const ins = Object.entries(waysIn);
      const outs = Object.entries(waysOut);
      let typed = '';
      await window.page.evaluate(() =>
        addEventListener(
          'focusin',
          ({ target }) => (globalThis.fileHadFocus ||= Boolean(target.closest('.editor-instance'))),
        ),
      );
      for (const start of ['file', 'terminal']) {
        const selector = start === 'file' ? '.monaco-editor' : '.terminal.xterm';
        await window.execute(
          `workbench.action.${start === 'file' ? 'focusActiveEditorGroup' : 'terminal.focus'}`,
        );
        await focusIsIn(selector);
        for (const round of range(outs.length + 1)) {
          // The first round only does some work, as a player has before a break.
          const [wayIn, enter] = ins[round % ins.length];
          const [wayOut, leave] = outs[round % outs.length];
          if (round > 0) {
            await enter();
            let frame = await window.webview('[data-phase="paused"] .box :focus');
            if (place === 'floating window') frame = await window.floatEditor('[data-phase="paused"] .box');
            await window.page.evaluate(() => (globalThis.fileHadFocus = false));
            await leave(frame).catch((error) => assert.match(error.message, /closed/));
            await isGone(frame).catch(() => assert.fail(`From a ${start}, out by ${wayOut}, the game stays`));
            await focusIsIn(selector).catch(() =>
              assert.fail(`From a ${start}, in by ${wayIn} and out by ${wayOut}, the focus is lost`),
            );
          }
          await window.page.keyboard.type(start === 'file' ? `${round}` : `touch ${round}\n`);
          if (start === 'terminal')
            await until('the command', () => fs.existsSync(path.join(window.folder, `${round}`)));
          else await settles(notes, `[${(typed += round)}]`);
          // Even for a moment, the file would take what is being typed. The palette's own closing does that.
          if (round > 0 && start === 'terminal' && place === 'side bar' && wayOut !== 'the palette')
            assert.equal(await window.page.evaluate(() => fileHadFocus), false, `Out by ${wayOut}`);
        }
      }
      assert.equal(await notes(), `[${typed}]`);
    });
  }

  it('leaves the side bar or the panel closed if it was, also with no activity bar', async () => {
    const { window } = editor;
    await prepare('side bar');
    await window.changeSettings({ 'workbench.activityBar.location': 'hidden' });
    async function takeBreak(enter = () => window.press(TOGGLE)) {
      await enter();
      const frame = await window.webview('.box :focus', 'view');
      await window.press('Escape');
      await isGone(frame);
      await focusIsIn('.monaco-editor');
    }
    await takeBreak();
    await window.page.locator('.explorer-viewlet').waitFor();
    await window.execute('workbench.action.closeSidebar');
    await takeBreak();
    await settles(() => isShown('sidebar'), false);
    await takeBreak(() => window.arcade('Quick Break'));
    await settles(() => isShown('sidebar'), false);

    await window.open('Quick Break');
    await window.moveViewToPanel(1000, 300);
    await window.execute('breakArcade.backToWork');
    await takeBreak();
    await settles(() => isShown('panel'), false);
    assert.equal(await window.host(({ window }) => window.terminals.length), 0);
  });

  it('begins though the one before was ended twice at once', async () => {
    const { window } = editor;
    await window.open('Play Tetris');
    await window.host(({ commands }) =>
      Promise.all(
        ['backToWork', 'backToWork', 'playMemory'].map((name) =>
          commands.executeCommand(`breakArcade.${name}`),
        ),
      ),
    );
    await playButton(await window.webview('[data-game="memory"]')).click();
  });

  it('is first in the palette of a new profile, and shows the letters of a layout that the browser will not tell', async () => {
    const { window } = editor;
    await window.press('F1');
    for (const [typed, first] of [
      ['play tetris', /Play Tetris$/],
      ['play custom tetris', /\(Custom Tetris\)$/],
      ['arcade play', /Game to Play…$/],
    ] as const) {
      await window.page.locator('.quick-input-box input').fill(`>${typed}`);
      await until(typed, async () =>
        first.test(await window.page.locator('.quick-input-list [data-index="0"] .label-name').innerText()),
      );
    }
    await window.press('Escape');

    const refusal = await window.page.addInitScript(() =>
      Object.defineProperty(navigator, 'keyboard', {
        value: { getLayoutMap: () => Promise.reject(new Error('Refused')) },
      }),
    );
    const frame = await window.open('Play Tetris');
    await frame.dispatchEvent('body', 'keydown', { code: 'KeyZ', key: 'y' });
    await window.execute('breakArcade.backToWork');
    const again = await window.open('Play Tetris');
    await button(again, 'Options').click();
    await button(again, 'Rotate counterclockwise Y').waitFor();
    await refusal.dispose();
  });
});

describe('the daily challenge, in a browser a day ahead of its server', () => {
  const editor = useEditor();

  it('is that of the player’s date', async () => {
    const { window } = editor;
    await window.host(() => {
      const Real = Date;
      globalThis.Date = class extends Real {
        constructor(...given) {
          super(...(given.length > 0 ? given : [Real.now() - 86_400_000]));
        }
      };
    });
    await window.begin('breakArcade.play');
    await window.typeAndPick('Tetris: Daily Challenge');
    await (
      await window.webview()
    )
      .getByText(
        ` · ${new Date().toLocaleDateString('en-US', { weekday: 'short', month: 'short', day: 'numeric' })}`,
      )
      .waitFor();
  });
});
