import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { bundleIn, PSEUDO } from '../../scripts/editor/languages';
import { STEMS } from '../../scripts/words/bundles';
import { TEAM_FOLDER } from '../../src/team/entry';
import { until, useEditor } from './support/editor';
import { boxReady, button, hud, phase, playButton } from './support/game';
import { topOut } from './support/tetris';
import { tour, tourOfMenus } from './support/tour';
import { clippedText, plainEnglish } from './support/words';

const sayIn = (language: string) => {
  const bundle = bundleIn(language);
  return (english: string) => bundle[english] ?? assert.fail(`"${english}" is not translated.`);
};

describe('in another language', () => {
  const editor = useEditor({ isAsleep: true });
  afterEach(async function () {
    if (this.currentTest.state === 'passed') await editor.sandbox.closeWindows();
  });

  async function speak(language: string) {
    editor.sandbox.speak(language);
    await editor.window.reload();
    return sayIn(language);
  }

  it('no screen of the side bar or a tab has plain English or clipped text', async function () {
    this.timeout(300_000);
    const { window } = editor;
    const say = await speak(PSEUDO);
    const findings = new Map<string, string>();
    for (const openIn of ['sideBar', 'editor']) {
      await window.changeSettings({ 'breakArcade.openIn': openIn, 'breakArcade.playerName': 'Άννα' });
      const frame = await window.open('Show All Games', '.home');
      const audit = async (screen: string) => {
        for (const found of [...(await plainEnglish(frame)), ...(await clippedText(frame))])
          if (!findings.has(found)) findings.set(found, `${openIn}, ${screen}`);
      };
      await tourOfMenus(window, frame, audit, say);
      await tour(window, frame, audit, say);
      await window.execute('breakArcade.backToWork');
    }
    assert.deepEqual(Object.fromEntries(findings), {});
  });

  it('a game is found by both its names, and played to its ending with an input method switched on', async () => {
    const { window } = editor;
    const say = await speak('ja');
    const title = `Break Arcade: ${bundleIn('ja', STEMS.manifest)['command.playTetris']}`;
    await window.press('F1');
    await window.page.keyboard.type('Play Tetris');
    await window.row(title, true).waitFor();
    await window.command(title);
    const frame = await window.webview('.menu :focus');
    assert.equal(await frame.locator('html').getAttribute('lang'), 'ja');

    // An input method reports where a key is, but not what it means.
    const input = await window.page.context().newCDPSession(window.page);
    const pressThrough = async (code: string) => {
      for (const type of ['rawKeyDown', 'keyUp'] as const)
        await input.send('Input.dispatchKeyEvent', {
          type,
          code,
          key: 'Process',
          windowsVirtualKeyCode: 229,
        });
    };
    await window.press('Enter');
    await phase(frame, 'playing');
    await until('game over', async () => {
      await pressThrough('Space');
      return button(frame, say('Play Again')).count();
    });

    await frame.locator('input.name:focus').waitFor();
    for (const text of ['や', 'やまだ', '山田'])
      await input.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await pressThrough('Enter');
    await input.send('Input.insertText', { text: '山田' });
    await input.send('Input.imeSetComposition', { text: 'はなこ', selectionStart: 3, selectionEnd: 3 });
    await input.send('Input.insertText', { text: '花子' });
    await window.press('Enter');
    await until('the name', () => editor.sandbox.settings['breakArcade.playerName'] === '山田花子');
  });

  it('a challenge, the standings, the scores and a paused game are the same as in the first', async () => {
    const { window } = editor;
    await window.changeSettings({ 'breakArcade.playerName': '花子' });
    const say = await speak('zh-cn');
    let frame = await window.open("Play Today's Challenges", '.plan-terms');
    await playButton(frame).click();
    await phase(frame, 'playing');
    await window.execute('breakArcade.showHome');
    await window.execute('breakArcade.play', 'tetris/marathon#1k3x9a');
    await playButton(frame).click();
    await phase(frame, 'playing');
    await topOut(window, frame);
    const score = await hud(frame, 'score');
    await boxReady(frame);
    await button(frame, say('Share')).click();
    await button(frame, say('Post to Team')).click();
    await button(frame, say('Copy Challenge')).click();
    const line = await until('the line', () => window.host(({ env }) => env.clipboard.readText()));
    assert.match(line, /花子 · /);
    await until('the post', () => fs.existsSync(path.join(window.folder, TEAM_FOLDER)));

    const rowsOf = async (command: string) => {
      frame = await window.open(command, '.page');
      await frame.locator('.scores tbody tr').waitFor();
      return frame.locator('.scores tbody').locator('.rank, .row-title, .result').allTextContents();
    };
    await window.execute('breakArcade.backToWork');
    const sayInSpanish = await speak('es');
    await window.execute('breakArcade.play', line);
    frame = await window.webview('.plan-terms');
    await frame
      .getByText(
        sayInSpanish('To beat: {result}, by {rival}').replace('{result}', score).replace('{rival}', '花子'),
      )
      .waitFor();
    assert.deepEqual(await rowsOf('Show Team Scores'), ['1', '花子', score]);
    await window.open("Play Today's Challenges", '[data-phase="paused"]');
  });
});
