import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { CATALOG } from '../../src/games/catalog';
import { itemAt } from '../../src/primitives/lists';
import { seedCode } from '../../src/sharing/codes';
import { launchPlainBrowser, prepare, VIEWPORT } from '../browser/launch';
import { scratchFolder } from '../project';
import { buildSite, serveFolder } from '../site';
import { atMost, type Measurement, medians } from './measurements';

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const BYTES_PER_SECOND = 10_000_000 / 8;
const NETWORK = {
  offline: false,
  latency: 100,
  downloadThroughput: BYTES_PER_SECOND,
  uploadThroughput: BYTES_PER_SECOND,
};
/** Looking at the page while it loads would slow it down. */
const LOADING_MS = 800;

declare global {
  /** In the page: resolves to the time from the start of the navigation to the end of the board's first frame. */
  var playable: Promise<number>;
}

/** Runs in the page, and presses the challenge's main button as soon as it has been drawn. */
function playAtOnce(): void {
  async function drawn(selector: string): Promise<HTMLElement> {
    for (;;) {
      await new Promise(requestAnimationFrame);
      const element = document.querySelector<HTMLElement>(selector);
      if (element) return new Promise((resolve) => setTimeout(resolve, 0, element));
    }
  }
  globalThis.playable = drawn('[data-game] button.primary')
    .then((button) => button.click())
    .then(() => drawn('[data-phase="playing"]'))
    .then(() => performance.now());
}

/** The page as `npm run site` writes it, with a gzipped copy of each file for the server to send. */
function gzippedSite(): string {
  const folder = scratchFolder('site');
  buildSite(folder);
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = path.join(folder, name);
    if (fs.statSync(file).isFile()) fs.writeFileSync(`${file}.gz`, gzipSync(fs.readFileSync(file)));
  }
  return folder;
}

/** Follows a link in a browser context that has nothing cached or stored. */
async function visit(
  browser: Browser,
  link: string,
  locale: string,
): Promise<{ ms: number; kilobytes: number }> {
  const context = await browser.newContext({ viewport: VIEWPORT, locale });
  try {
    await prepare(context);
    await context.addInitScript(playAtOnce);
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    let bytes = 0;
    session.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', NETWORK);
    await page.goto(link, { waitUntil: 'commit' });
    await page.waitForTimeout(LOADING_MS);
    await page.locator('[data-phase="playing"]').waitFor();
    const ms = await page.evaluate(() => playable);
    return { ms, kilobytes: bytes / 1024 };
  } finally {
    await context.close();
  }
}

export async function measurePage(): Promise<Measurement[]> {
  const { origin, server } = await serveFolder(gzippedSite());
  const browser = await launchPlainBrowser();
  const linkTo = (game: string): string => `${origin}/#${encodeURIComponent(seedCode({ game, seed: 1 }))}`;
  const cases = [
    ...CATALOG.map(({ id, title }) => ({ title, link: linkTo(id), locale: 'en-US' })),
    { title: 'Tetris, in Japanese', link: linkTo('tetris'), locale: 'ja' },
  ];
  try {
    const times = await medians(
      ROUNDS,
      cases.map(
        ({ link, locale }) =>
          async () =>
            (await visit(browser, link, locale)).ms,
      ),
    );
    const sizes: number[] = [];
    for (const { id } of CATALOG) sizes.push((await visit(browser, linkTo(id), 'en-US')).kilobytes);
    const english = await visit(browser, linkTo('tetris'), 'en-US');
    const japanese = await visit(browser, linkTo('tetris'), 'ja');
    return [
      ...cases.map(({ title }, index) =>
        atMost(`${title}: from a link to a playable board, cold`, itemAt(times, index), 1000, 'ms'),
      ),
      atMost('What the page downloads, for the largest game', Math.max(...sizes), 250, 'KB'),
      atMost('What a translation adds, for Japanese', japanese.kilobytes - english.kilobytes, 50, 'KB'),
    ];
  } finally {
    await browser.close();
    server.close();
  }
}
