import fs from 'node:fs';
import path from 'node:path';
import type { Frame } from 'playwright-core';
import { Dice, seeded } from '../../src/contract/random';
import { USUAL_RANKING } from '../../src/contract/result';
import { CATALOGUE, GAME_IDS } from '../../src/games/catalogue';
import { itemAt, range } from '../../src/primitives/lists';
import { backUp } from '../../src/backups/backup';
import { MOST_PAST_RUNS } from '../../src/records/history';
import { tablesOf } from '../../src/menus/listing';
import { NO_SCORES } from '../../src/records/scores';
import { addEntries } from '../../src/records/scoring';
import { scenes } from '../bots/scenes';
import { restlessness } from '../editor/probe';
import type { Sandbox } from '../editor/sandbox';
import { saveOf } from '../editor/staging';
import { until } from '../editor/until';
import type { Workbench } from '../editor/workbench';
import { against, atMost, type Measurement, median } from './measurements';
import { pageHeap } from './memory';
import { packFiles } from './packs';
import { teamFiles } from './replays';

const ROUNDS = Number(process.env.ROUNDS ?? 25);
const WARM_UP_ROUNDS = 2;
/** Looking for a page while it loads would slow it down. */
const LOADING_MS = 500;

/** Moments on the clock of `Date.now()`. */
interface Moments {
  drawn?: number;
  pressed?: number;
  playing?: number;
  focused?: number;
}

declare global {
  var moments: Moments;
  var pressEnter: () => void;
  /** On the workbench: the next page is to get Enter as soon as it is drawn. */
  var isImpatient: boolean | undefined;
}

/** Runs in every webview, and notes the end of the first frame in which each thing is so. */
function noteMoments(): void {
  if (parent === top) return;
  const moments: Moments = (globalThis.moments = {});
  const note = (name: keyof Moments, holds: () => unknown, then?: () => void): void => {
    if (!holds()) return void setTimeout(() => note(name, holds, then), 2);
    requestAnimationFrame(() =>
      setTimeout(() => {
        moments[name] = Date.now();
        then?.();
      }),
    );
  };
  globalThis.pressEnter = () => {
    moments.pressed = Date.now();
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'Enter', code: 'Enter', bubbles: true, cancelable: true }),
    );
    note('playing', () => document.querySelector('[data-phase="playing"]'));
  };
  const holder = frameElement as HTMLElement;
  note(
    'drawn',
    () => holder.style.visibility !== 'hidden' && document.querySelector('[data-game], #empty'),
    () => {
      addEventListener('focus', () => note('focused', () => innerWidth > 0));
      if ((top as typeof globalThis | null)?.isImpatient) pressEnter();
    },
  );
}

async function momentsOf(frame: Frame, wanted: keyof Moments): Promise<Required<Moments>> {
  await until(`the page to be ${wanted}`, () => frame.evaluate((name) => moments[name], wanted));
  return frame.evaluate(() => moments as Required<Moments>);
}

/** Opens a game or, without one, an empty webview. */
async function open(window: Workbench, game?: string): Promise<{ frame: Frame; time: number }> {
  const askedAt = await window.host((api, wanted) => {
    const now = Date.now();
    if (wanted) void api.commands.executeCommand('breakArcade.play', wanted);
    else
      api.window.createWebviewPanel('empty', 'Empty', api.ViewColumn.Active, {
        enableScripts: true,
      }).webview.html = '<!DOCTYPE html><p id="empty">Empty</p>';
    return now;
  }, game);
  await window.page.waitForTimeout(LOADING_MS);
  const frame = await window.webview('[data-game], #empty');
  return { frame, time: (await momentsOf(frame, 'drawn')).drawn - askedAt };
}

async function close(window: Workbench): Promise<void> {
  await window.execute('workbench.action.closeAllEditors');
  await window.page.waitForTimeout(150);
}

/** The median time of each of these. An opening pays for the one before it, so each round has another order. */
async function medians(timings: readonly (() => Promise<number>)[]): Promise<number[]> {
  const dice = new Dice(seeded(1));
  const series = timings.map((timing) => ({ timing, times: [] as number[] }));
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
    for (const { timing, times } of dice.shuffled(series)) times.push(await timing());
  return series.map(({ times }) => median(times.slice(WARM_UP_ROUNDS)));
}

const opening = (window: Workbench, game?: string) => async (): Promise<number> => {
  const { time } = await open(window, game);
  await close(window);
  return time;
};

/** For each game, its time and the empty webview's. */
async function openEach(window: Workbench): Promise<[number, number][]> {
  const [empty = NaN, ...games] = await medians([
    opening(window),
    ...GAME_IDS.map((game) => opening(window, game)),
  ]);
  return games.map((time) => [time, empty]);
}

async function watchedWindow(sandbox: Sandbox, files?: Record<string, string>): Promise<Workbench> {
  const window = await sandbox.openFolder(files);
  await window.page.addInitScript(noteMoments);
  return window;
}

/** Leaves paused runs of each game, in modes that its menu does not list. */
async function pauseRuns(window: Workbench, each: number): Promise<void> {
  await window.execute('breakArcade.showHome');
  const saves = scenes().flatMap((scene) =>
    range(each).map((copy) => saveOf(scene, `${scene.game} ${copy}`, { mode: `staged ${copy}` })),
  );
  await (await window.webview('.home')).evaluate((all) => all.forEach(probe.post), saves as unknown[]);
  await window.execute('breakArcade.backToWork');
}

/** Fills every table and the history, and has the workspace's packs found. */
async function fill(window: Workbench): Promise<void> {
  const listing = { scores: NO_SCORES, packs: [], settings: {} };
  const tables = CATALOGUE.flatMap((game) => tablesOf(game, listing).map(({ key }) => key));
  const entries = range(10).map((place) => ({
    id: `run ${place}`,
    name: 'Player',
    revision: 0,
    at: place,
    score: place + 1,
    ticks: place + 1,
  }));
  const scores = [...tables, ...range(200).map((pack) => `custom-tetris/${pack}/Found ${pack}-0`)].reduce(
    (all, key) => addEntries(all, key, entries),
    NO_SCORES,
  );
  const history = range(MOST_PAST_RUNS).map((at) => ({
    id: `past ${at}`,
    game: 'tetris',
    mode: 'marathon',
    at,
    playedMs: 1000,
    won: false,
    result: { score: at },
    ranking: USUAL_RANKING,
  }));
  const file = path.join(window.folder, 'full.json');
  fs.writeFileSync(file, JSON.stringify(backUp(scores, [], { history, replays: {} })));
  await window.host(
    ({ commands, Uri }, name) => commands.executeCommand('breakArcade.restore', Uri.file(name)),
    file,
  );
  await window.execute('notifications.clearAll');
  await (await open(window, 'custom-tetris')).frame.getByText('of 207').waitFor();
  await close(window);
}

export async function measureOpening(sandbox: Sandbox): Promise<Measurement[]> {
  const rows: Measurement[] = [];
  const slowest: number[] = [];
  for (const isFull of [false, true]) {
    await sandbox.reset({});
    const window = await watchedWindow(sandbox, isFull ? { ...packFiles(200), ...teamFiles(200) } : {});
    if (isFull) await fill(window);
    const menus = await openEach(window);
    await pauseRuns(window, isFull ? 4 : 1);
    const paused = await openEach(window);
    slowest.push(Math.max(...[...menus, ...paused].map(([time, empty]) => time / empty)));
    if (isFull) continue;
    CATALOGUE.forEach(({ title }, index) =>
      rows.push(
        against(`${title}: command to its menu, against an empty webview`, itemAt(menus, index), 1.2, 'ms'),
        against(`${title}: command to a paused run`, itemAt(paused, index), 1.2, 'ms'),
      ),
    );
  }
  return [
    ...rows,
    against(
      'The slowest of those with 200 packs, 20 paused runs, 200 team files, and full tables and history, against without',
      [itemAt(slowest, 1), itemAt(slowest, 0)],
      1.1,
      '×',
    ),
  ];
}

export async function measureEnter(sandbox: Sandbox): Promise<Measurement[]> {
  const window = await watchedWindow(sandbox);
  const starting = (game: string, isImpatient: boolean) => async (): Promise<number> => {
    await window.page.evaluate((given) => (globalThis.isImpatient = given), isImpatient);
    const { frame } = await open(window, game);
    if (!isImpatient) await frame.evaluate(() => pressEnter());
    // A lost key would end the benchmark here.
    const { pressed, playing } = await momentsOf(frame, 'playing');
    await window.press('Escape');
    for (const role of ['dialog', 'alertdialog'] as const)
      await frame.getByRole(role).getByRole('button', { name: 'End Run' }).dispatchEvent('click');
    await window.execute('breakArcade.backToWork');
    await close(window);
    return playing - pressed;
  };
  const times = await medians(GAME_IDS.flatMap((game) => [starting(game, true), starting(game, false)]));

  return CATALOGUE.map(({ title }, index) => {
    const [early, late] = [itemAt(times, 2 * index), itemAt(times, 2 * index + 1)];
    const row = atMost(
      `${title}: Enter to play as soon as the menu shows, beyond when all is loaded`,
      early - late,
      100,
      'ms',
    );
    return { ...row, found: `${row.found} (${early} against ${late} ms)` };
  });
}

export async function measureReturn(sandbox: Sandbox): Promise<Measurement[]> {
  const window = await watchedWindow(sandbox);
  await pauseRuns(window, 1);
  const before = await pageHeap(window);
  await window.execute('breakArcade.quickBreak');
  const frame = await window.webview('.box :focus');
  await window.execute('breakArcade.backToWork');

  async function returning(): Promise<number> {
    await frame.evaluate(() => delete moments.focused);
    const askedAt = await window.host(({ commands }) => {
      void commands.executeCommand('breakArcade.toggleBreak', { from: 'editor', sideBar: 'open' });
      return Date.now();
    });
    await window.page.waitForTimeout(LOADING_MS);
    const { focused } = await momentsOf(frame, 'focused');
    await window.execute('breakArcade.backToWork');
    await window.page.waitForTimeout(150);
    return focused - askedAt;
  }

  const heap = (await pageHeap(window)) - before;
  const [back = NaN, empty = NaN] = await medians([returning, opening(window)]);
  const awake = await frame.evaluate(restlessness);

  return [
    against('Returning to a side-bar game by the key, against an empty webview', [back, empty], 0.6, 'ms'),
    atMost('Hidden: timers, frames, endless animations and running audio', awake.length, 0, 'left'),
    atMost('Hidden: the view’s script heap', heap, 10, 'MB'),
  ];
}
