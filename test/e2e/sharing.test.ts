import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import type { Workbench } from '../../scripts/editor/workbench';
import { EXTENSION_ID } from '../../scripts/project';
import { settles } from '../../scripts/until';
import { gameCalled } from '../../src/games/catalog';
import { dailyCode, setupOf } from '../../src/sharing/codes';
import { resultCode } from '../../src/sharing/result-code';
import { SIZES, usePage } from '../page/support/page';
import { boxReady, button, hud, playButton } from '../support/screen/game';
import { standings } from '../support/screen/league';
import { until, useEditor } from './support/editor';
import { stored } from './support/packs';
import { later } from './support/work';

/** A Thursday, on which Memory is the featured daily. */
const DAY = '2027-01-21';
const NOON = `${DAY}T12:00`;

/** Moves the clocks of the host and of a page to that day. */
async function goToThatDay(window: Workbench, frame: Frame) {
  const ahead = new Date(NOON).getTime() - Date.now();
  await later(window, ahead);
  await frame.evaluate((by) => {
    const { now } = Date;
    Date.now = () => now() + by;
  }, ahead);
}

/** The day's cards, pair by pair. */
function winningOrder(): number[] {
  const { descriptor, rules } = gameCalled('memory');
  const code = dailyCode(descriptor, DAY);
  const { cards } = rules.start(setupOf(descriptor, code, []), code.seed);
  return [...cards.keys()].sort((one, other) => cards[one].face - cards[other].face);
}

/** Solves the daily whose start screen is showing, in no less than that many seconds. */
async function solve(frame: Frame, press: 'click' | 'tap', seconds = 0) {
  const order = winningOrder();
  await playButton(frame)[press]();
  for (const card of order) {
    if (card === order.at(-1))
      await until('the clock', async () => Number((await hud(frame, 'time')).split(':')[1]) >= seconds);
    await frame.locator('[data-card]').nth(card)[press]();
  }
  await boxReady(frame);
}

async function playFeaturedDaily(window: Workbench) {
  await window.execute('breakArcade.showHome');
  const frame = await window.webview('.home');
  await goToThatDay(window, frame);
  await window.execute('breakArcade.playToday');
  await frame.getByText('Daily #21').waitFor();
  await solve(frame, 'click');
  return frame;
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
    const frame = await playFeaturedDaily(window);
    const seconds = Number((await frame.locator('.ending-result').innerText()).split(':').at(-1));
    await button(frame, 'Share').click();
    await frame.getByText('Copied. Paste it in your chat.').waitFor();
    const message = await clipboard();
    assert.match(message, /^Break Arcade: Ada · Memory #21 · /);
    const link = message.split('\n').at(-1);
    assert.ok(link.startsWith(`${bo.url}#memory/`), link);

    const phone = await bo.visit(link.slice(bo.url.length));
    await phone.getByText(/^To beat: .* by Ada$/).waitFor();
    assert.ok(await phone.getByText('Open in VS Code').isHidden());
    await solve(phone, 'tap', Math.floor(seconds) + 1);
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
    await settles(() => standings(frame), ['1 Ada 10', '2 Bo 8']);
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
    await frame.getByText('To beat: 1:23.33 by <b>Bo</b>').waitFor();
    await open('/play?code=tetris');
    await window.notification('This link doesn’t contain a game').waitFor();

    await copy(resultCode({ ...challenge, name: 'Cy' }));
    await window.execute('breakArcade.pasteResults');
    await frame.getByText('To beat: 1:23.33 by Cy').waitFor();
    assert.deepEqual(await stored(window), before);
  });
});

describe('the walkthrough', () => {
  // The editor ignores a context key that was set before it loaded the walkthrough, so this takes a new window.
  const editor = useEditor({ isAsleep: true });

  it('checks off its Share step when a result is shared', async () => {
    const { window } = editor;
    const step = window.page.locator('[data-done-step-id$="#share"]');
    const openWalkthrough = () => window.execute('workbench.action.openWalkthrough', `${EXTENSION_ID}#start`);
    // Until the editor has loaded the extensions' walkthroughs, it opens its own.
    await until('the walkthrough', () => openWalkthrough().then(() => step.isVisible()));
    const frame = await playFeaturedDaily(window);
    await button(frame, 'Share').click();
    await frame.getByText('Copied without your name.').waitFor();
    await openWalkthrough();
    await step.and(window.page.locator('.complete')).waitFor();
  });
});
