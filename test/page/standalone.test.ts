import assert from 'node:assert/strict';
import fs from 'node:fs';
import type { Frame } from 'playwright-core';
import { bundleIn } from '../../scripts/editor/languages';
import { settles } from '../../scripts/until';
import { CATALOG } from '../../src/games/catalog';
import { scoresIn } from '../support/old-backups';
import {
  assertFits,
  axeFindings,
  boxReady,
  button,
  hud,
  phase,
  playButton,
  tableRows,
} from '../support/screen/game';
import { download, upload } from './support/files';
import { type Player, SIZES, usePage } from './support/page';
import { loseTetris, startTetris } from './support/runs';

const CODE = 'tetris/marathon#1k3x9a';
const SPRINT = require.resolve('../fixtures/stored/sprint-1.arcade-replay');

const messages = (frame: Frame) => frame.locator('.page-message p').allTextContents();
const isSaved = (frame: Frame) => frame.waitForFunction(() => probe.unsaved.size === 0);

async function openGame(frame: Frame, title = 'Tetris') {
  await frame.locator('.home-game', { has: frame.getByText(title, { exact: true }) }).click();
  return frame;
}

async function playMarathon(frame: Frame) {
  await startTetris(await openGame(frame));
  return loseTetris(frame);
}

/** From an ending or a game's menu. */
async function openFromHome(frame: Frame, page: string) {
  await button(frame, 'All games').click();
  await frame.locator('.home').getByRole('button', { name: page }).click();
}

const bestScores = async (frame: Frame) => (await tableRows(frame)).map((row) => row.at(-1));

/** The Marathon results in the backup that Options gives. */
async function backedUp(frame: Frame) {
  const backup = await download(frame, 'Download Backup');
  const { entries } = scoresIn(JSON.parse(backup.text)).tables['tetris/marathon'];
  return entries.map(({ score }) => String(score));
}

/** Opens the page with no room in IndexedDB or in localStorage, and resolves to a way to make room in the first. */
async function visitWithFullStorage(player: Player) {
  const session = await player.context.newCDPSession(await player.context.newPage());
  const { origin } = new URL(player.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  const frame = await player.visit();
  await frame.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1;) {
      try {
        localStorage[key++] = 'x'.repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  return () => session.send('Storage.overrideQuotaForOrigin', { origin });
}

describe('the standalone page', () => {
  const newPlayer = usePage({ asShipped: true });

  it('downloads only a link’s own game, and says so if the others cannot be had', async () => {
    const player = await newPlayer({}, { visits: false });
    const views = [];
    player.context.on('request', (request) => request.url().includes('/view-') && views.push(request.url()));
    const frame = await player.visit(`#${CODE}`);
    await playButton(frame).click();
    await phase(frame, 'playing');
    assert.equal(views.length, 1);

    await player.context.setOffline(true);
    await button(frame, 'All games').click();
    await frame.getByRole('alertdialog', { name: 'Couldn’t download part of the arcade' }).waitFor();
    await player.context.setOffline(false);
    await button(frame, 'Reload').click();
    await frame.locator('.home').waitFor();
    for (const error of player.errors.splice(0)) assert.match(error, /Failed to (load|fetch)/);
  });

  it('keeps results and a paused game through a reload', async () => {
    const player = await newPlayer();
    const { frame } = player;
    const result = await playMarathon(frame);
    await button(frame, 'Menu').click();
    const score = await startTetris(frame);
    await player.press('Escape');
    await phase(frame, 'paused');

    await player.reload();
    await phase(frame, 'paused');
    assert.equal(await hud(frame, 'score'), score);
    await openFromHome(frame, 'Best Scores');
    await settles(() => bestScores(frame), [result]);
  });

  it('loses nothing of two tabs that play at once', async () => {
    const player = await newPlayer();
    const tabs = [player.frame, await player.visit()];
    for (const tab of tabs) await openGame(tab);
    await Promise.all(tabs.map(startTetris));
    const results = await Promise.all(tabs.map(loseTetris));
    for (const tab of tabs) await button(tab, 'All games').click();
    const games = ['Memory', 'Bug Invaders'];
    await Promise.all(
      tabs.map(async (tab, index) => {
        await playButton(await openGame(tab, games[index])).click();
        await phase(tab, 'playing');
        await tab.page().keyboard.press('Space');
        await tab.page().keyboard.press('Escape');
        await boxReady(tab);
        await isSaved(tab);
        assert.deepEqual(await messages(tab), []);
        await tab.page().close();
      }),
    );

    const frame = await player.visit();
    for (const game of games) {
      await phase(await openGame(frame, game), 'paused');
      await button(frame, 'All games').click();
    }
    await button(frame, 'Options').click();
    assert.deepEqual((await backedUp(frame)).sort(), results.sort());
  });

  it('says once that storage is blocked, and plays on', async () => {
    const player = await newPlayer({}, { visits: false });
    await player.context.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Access is denied for this document.', 'SecurityError');
          },
        });
    });
    const frame = await player.visit();
    assert.match((await messages(frame)).join('\n'), /^Your browser is blocking storage.*$/);
    await button(frame, 'Dismiss').click();
    const result = await playMarathon(frame);
    await openFromHome(frame, 'Options');
    assert.deepEqual(await backedUp(frame), [result]);
    assert.deepEqual(await messages(frame), []);
  });

  it('says once that storage is full, plays on, gives a backup, and saves when there is room', async () => {
    const player = await newPlayer({}, { visits: false });
    const makeRoom = await visitWithFullStorage(player);
    const { frame } = player;
    await startTetris(await openGame(frame));
    await player.press('Escape');
    await isSaved(frame);
    assert.match((await messages(frame)).join('\n'), /^Browser storage is full.*$/);
    await button(frame, 'Dismiss').click();
    await button(frame, 'Resume').click();
    const result = await loseTetris(frame);
    await openFromHome(frame, 'Options');
    assert.deepEqual(await backedUp(frame), [result]);
    assert.deepEqual(await messages(frame), []);

    await makeRoom();
    await backedUp(frame);
    await player.page.close();
    await button(await player.visit(), 'Best Scores').click();
    await settles(() => bestScores(player.frame), [result]);
  });

  it('says why it cannot start at an address that is not secure', async () => {
    const player = await newPlayer({}, { visits: false });
    await player.context.addInitScript(() =>
      Object.defineProperty(window, 'isSecureContext', { value: false }),
    );
    assert.match((await messages(await player.visit())).join('\n'), /^This page requires HTTPS.*$/);
  });

  it('asks only its own folder for files, breaks no policy, and has no button for what it lacks', async () => {
    const player = await newPlayer({ settings: { mute: false } }, { visits: false });
    const requests: string[] = [];
    player.context.on('request', (request) => requests.push(request.url()));
    // A violation is also an error in the console, which fails any test.
    const frame = await player.visit();
    const check = async () => {
      const labels = await frame.locator('body').ariaSnapshot();
      assert.doesNotMatch(
        labels,
        /folder|\bpost\b|\bpacks?\b|\bwork\b|agent|waiting|side bar|editor|ignored/i,
      );
    };
    const visit = async (...path: string[]) => {
      for (const label of path) {
        await button(frame, label).last().dispatchEvent('click');
        await check();
      }
    };

    await check();
    for (const { title } of CATALOG) {
      await openGame(frame, title);
      await check();
      await visit('Daily Challenge');
      await playButton(frame).click();
      await phase(frame, 'playing');
      await player.press('ArrowLeft', 'Space', 'Escape');
      await boxReady(frame);
      await check();
      await visit('End Run', 'End Run', 'Share', 'All games');
    }
    await visit('Best Scores', 'Back', 'History', 'Back', 'Options');
    assert.ok(requests.length > 0);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(player.url)),
      [],
    );
  });

  it('follows the system’s theme as it changes, and fits a phone and passes axe-core with messages showing', async () => {
    const player = await newPlayer({ size: SIZES.phone, context: { hasTouch: true, isMobile: true } });
    const { frame, page } = player;
    assert.deepEqual(await axeFindings(frame), []);
    await page.goto(`${player.url}#nonsense`);
    await button(frame, 'Options').click();
    await upload(frame, 'Restore Backup…', require.resolve('../fixtures/stored/backup-1.json'));
    await frame.locator('.page-message[role=status]').waitFor();
    assert.deepEqual(await axeFindings(frame), []);
    await page.goto(`${player.url}#${CODE}`);
    await startTetris(frame);
    await player.press('Escape');
    await assertFits(frame);
    for (const [colorScheme, contrast, background] of [
      ['light', 'no-preference', 'rgb(255, 255, 255)'],
      ['dark', 'more', 'rgb(0, 0, 0)'],
      ['light', 'more', 'rgb(255, 255, 255)'],
      ['dark', 'no-preference', 'rgb(31, 31, 31)'],
    ] as const) {
      await page.emulateMedia({ colorScheme, contrast });
      await settles(() => frame.evaluate(() => getComputedStyle(document.body).backgroundColor), background);
      assert.deepEqual(await axeFindings(frame), []);
    }
    assert.equal((await messages(frame)).length, 2);
  });

  for (const [locale, language] of [
    ['ja-JP', 'ja'],
    ['es-MX', 'es'],
    ['zh-CN', 'zh-cn'],
    ['fi-FI', 'en'],
  ]) {
    it(`speaks ${language} on a system in ${locale}`, async () => {
      const { frame } = await newPlayer({ context: { locale } });
      await button(frame, language === 'en' ? 'Best Scores' : bundleIn(language)['Best Scores']).waitFor();
      assert.equal(await frame.locator('html').getAttribute('lang'), language);
    });
  }

  it('opens the start screen of the challenge in its address, and starts nothing', async () => {
    const player = await newPlayer({}, { visits: false });
    for (const hash of [CODE, encodeURIComponent(CODE)]) {
      const frame = await player.visit(`#${hash}`);
      await frame.locator('[data-game="tetris"] .plan-terms').waitFor();
      await frame.getByText('Seed 1k3x9a').waitFor();
      await frame.locator('.menu :focus').waitFor();
      assert.deepEqual(await frame.evaluate(() => [probe.sent.playing, probe.sent.save]), [
        undefined,
        undefined,
      ]);
    }
  });

  it('says why an address has no challenge', async () => {
    const player = await newPlayer({}, { visits: false });
    for (const [hash, reason] of [
      ['tetris/mar', /doesn’t contain a game/],
      ['%E0%A4%A', /doesn’t contain a game/],
      ['tetris/nonsense#1k3x9a', /doesn’t have a “nonsense” mode/],
    ] as const) {
      const frame = await player.visit(`#${hash}`);
      await frame.locator('[role^=alert]', { hasText: reason }).waitFor();
    }
  });

  it('plays a replay from a file and saves it as it was, unless the file is damaged', async () => {
    const { frame } = await newPlayer();
    const text = fs.readFileSync(SPRINT, 'utf8');
    await button(frame, 'Options').click();
    await upload(frame, 'Open Replay…', SPRINT);
    await frame.getByRole('heading', { name: 'Sprint 40, 0:55.81 by Bot 1' }).waitFor();
    await frame.getByLabel('Speed').selectOption('8');
    await settles(() => hud(frame, 'time'), '0:55');
    assert.deepEqual(JSON.parse((await download(frame, 'Save…')).text), JSON.parse(text));

    for (const label of ['Back', 'Options']) await button(frame, label).click();
    const cut = {
      name: 'cut.arcade-replay',
      mimeType: 'text/plain',
      buffer: Buffer.from(text.slice(0, 700)),
    };
    await upload(frame, 'Open Replay…', cut);
    await frame.getByText(/^cut.arcade-replay is corrupted.*unexpected end of file/).waitFor();
  });
});
