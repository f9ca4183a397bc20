import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import type { Workbench } from '../../scripts/editor/workbench';
import { EXTENSION_ID } from '../../scripts/project';
import { settles } from '../../scripts/until';
import { resultCode } from '../../src/sharing/result-code';
import { pictureOn } from '../page/support/memory';
import { SIZES, usePage } from '../page/support/page';
import { boxReady, button, playButton } from '../support/screen/game';
import { standings } from '../support/screen/league';
import { until, useEditor } from './support/editor';
import { stored } from './support/packs';
import { later } from './support/work';

/** A Thursday, on which Memory is the featured daily. */
const NOON = '2027-01-21T12:00';

/** Moves the clocks of the host and of a page to that day. */
async function goToThatDay(window: Workbench, frame: Frame) {
  const ahead = new Date(NOON).getTime() - Date.now();
  await later(window, ahead);
  await frame.evaluate((by) => {
    const { now } = Date;
    Date.now = () => now() + by;
  }, ahead);
}

const card = (frame: Frame, index: number) => frame.locator('[data-card]').nth(index);

/** Turns each card over once, and resolves to the pairs. */
async function learnPairs(frame: Frame) {
  const pairs = new Map<string, number[]>();
  await card(frame, 0).waitFor();
  for (let index = 0; index < (await frame.locator('[data-card]').count()); index++) {
    await card(frame, index).click();
    const picture = await pictureOn(frame, index);
    pairs.set(picture, [...(pairs.get(picture) ?? []), index]);
  }
  await frame.locator('[data-card="up"]').first().waitFor({ state: 'detached' });
  return [...pairs.values()];
}

async function matchPairs(frame: Frame, pairs: number[][], press: 'click' | 'tap') {
  for (const index of pairs.flat())
    if ((await card(frame, index).getAttribute('data-card')) !== 'matched') await card(frame, index)[press]();
  await boxReady(frame);
}

describe('a shared result', () => {
  const editor = useEditor({ settings: { 'breakArcade.playerName': 'Ada' } });
  const newPlayer = usePage({
    asShipped: true,
    now: NOON,
    size: SIZES.phone,
    context: { hasTouch: true, isMobile: true },
  });
  const clipboard = () => editor.window.host(({ env }) => env.clipboard.readText());
  const copy = (text: string) => editor.window.host(({ env }, given) => env.clipboard.writeText(given), text);

  it('is played and answered on a phone, and the pasted reply puts both players in the league', async () => {
    const { window } = editor;
    const bo = await newPlayer({}, { visits: false });
    await window.changeSettings({ 'breakArcade.shareUrl': ` ${bo.url}# ` });
    await window.execute('breakArcade.showHome');
    const frame = await window.webview('.home');
    await goToThatDay(window, frame);
    await window.execute('breakArcade.playToday');
    await frame.getByText('Daily #21').waitFor();
    await playButton(frame).click();
    const pairs = await learnPairs(frame);
    await matchPairs(frame, pairs, 'click');
    await button(frame, 'Share').click();
    await frame.getByText('Copied. Paste it in your chat.').waitFor();
    const message = await clipboard();
    assert.match(message, /^Break Arcade: Ada · Memory #21 · /);
    const link = message.split('\n').at(-1);
    assert.ok(link.startsWith(`${bo.url}#memory/`), link);

    const phone = await bo.visit(link.slice(bo.url.length));
    await phone.getByText(/^To beat: .*, by Ada$/).waitFor();
    assert.ok(await phone.getByText('Open in VS Code').isHidden());
    await playButton(phone).tap();
    await matchPairs(phone, pairs, 'tap');
    await bo.page.keyboard.type('Bo');
    await button(phone, 'Copy Reply').tap();
    const reply = await until('the reply', async () => {
      const copied = await bo.clipboard();
      return copied.startsWith('Break Arcade: Bo · Memory #21 · ') && copied;
    });

    await copy(reply);
    await button(frame, 'All games').click();
    await frame.locator('.home :focus').waitFor();
    await window.press('Control+v');
    await settles(() => standings(frame), ['1 Bo 10', '2 Ada 8']);
  });

  it('opens only a start screen, from the editor’s own address or from the command', async () => {
    const { window } = editor;
    const open = (rest: string) =>
      window.host(
        ({ commands, env, Uri }, given) =>
          void commands.executeCommand('vscode.open', Uri.parse(`${env.uriScheme}://${given}`)),
        EXTENSION_ID + rest,
      );
    await window.changeSettings({ 'extensions.confirmedUriHandlerExtensionIds': [EXTENSION_ID] });
    const before = await stored(window);
    const challenge = { game: 'tetris', mode: 'sprint', seed: 7, result: { ticks: 5000 } };
    await open(`/play?code=${resultCode({ ...challenge, name: '<b>Bo</b>' })}&start=true`);
    const frame = await window.webview('.plan-terms');
    await frame.getByText('To beat: 1:23.33, by <b>Bo</b>').waitFor();
    await open('/play?code=tetris');
    await window.notification('This link has no game in it').waitFor();

    await copy(resultCode({ ...challenge, name: 'Cy' }));
    await window.execute('breakArcade.pasteResults');
    await frame.getByText('To beat: 1:23.33, by Cy').waitFor();
    assert.deepEqual(await stored(window), before);
  });
});
