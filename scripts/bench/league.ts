import type { Frame } from 'playwright-core';
import { GAME_IDS } from '../../src/games/catalog';
import { dailyMode } from '../../src/games/seasons';
import { dayOf, daysAfter, mondayOf } from '../../src/primitives/dates';
import { itemAt, range } from '../../src/primitives/lists';
import { checksumOf, type Replay } from '../../src/sharing/replay-file';
import { markOf, resultCode } from '../../src/sharing/result-code';
import { TEAM_FOLDER } from '../../src/team/entry';
import { dailyReplay, postedFiles } from '../bots/league';
import type { Sandbox } from '../editor/sandbox';
import type { Workbench } from '../editor/workbench';
import { writeFiles } from '../project';
import { against, atMost, type Measurement, median } from './measurements';
import { stallIn } from './stalls';

const PLAYERS = 20;
/** A bot does not finish every race, so it takes a little over a year to post 20,000 results. */
const WEEKS = 57;
/** Earlier runs are cut short, to save the bots' time. This week's are whole. */
const EARLIER_TICKS = 420;
const OPENINGS = 9;

/** The same run, made another player's by a few idle actions at its end. */
function asPlayer(replay: Replay, number: number): Replay {
  const log = {
    ...replay.log,
    actions: [...replay.log.actions, ...range(number).map(() => ({ type: 'letGo' }))],
  };
  const own = { ...replay, log, player: `Player ${number + 1}`, playerId: `p${number}` };
  return { ...own, checksum: checksumOf(own) };
}

/** Gives how many files it wrote. */
function writeAYear(folder: string, monday: string): number {
  let count = 0;
  for (const week of range(WEEKS)) {
    const days = range(5).map((later) => daysAfter(monday, later - 7 * week));
    const runs = days.flatMap((day) =>
      GAME_IDS.map((game) => dailyReplay(game, day, week > 0 ? { maxTicks: EARLIER_TICKS } : {})),
    );
    const files = postedFiles(
      runs.flatMap((run) => range(PLAYERS).map((number) => asPlayer(run, number))),
      TEAM_FOLDER,
    );
    writeFiles(folder, files);
    count += Object.keys(files).length;
  }
  return count;
}

async function timeToOpenAGame(window: Workbench): Promise<number> {
  const times: number[] = [];
  while (times.length < OPENINGS) {
    await window.execute('breakArcade.backToWork');
    await window.page.waitForTimeout(400);
    const start = performance.now();
    await window.execute('breakArcade.playTetris');
    await window.webview('.menu');
    times.push(performance.now() - start);
  }
  return median(times);
}

/** A page at which it is Sunday, so that the week is a whole one. */
async function atWeekend(window: Workbench, monday: string): Promise<Frame> {
  const frame = await window.open('Play Tetris', '.menu');
  await frame.evaluate(
    (sunday) => void (Date.now = () => sunday),
    Date.parse(`${daysAfter(monday, 6)}T12:00`),
  );
  return frame;
}

/** A channel in which twenty players share every daily, with talk between, from this Sunday back. */
function chatOf(lines: number, sunday: string): string {
  const messages = range(Math.ceil(lines / 5)).map((index) => {
    const game = itemAt(GAME_IDS, Math.floor(index / PLAYERS) % GAME_IDS.length);
    const day = daysAfter(sunday, -Math.floor(index / PLAYERS / GAME_IDS.length));
    const name = `Player ${(index % PLAYERS) + 1}`;
    const result = { ticks: 3000 + index, score: 100 + index, moves: 20 };
    const code = resultCode({
      game,
      mode: dailyMode(game, day),
      seed: 0,
      day,
      isFirstAttempt: true,
      result,
      name,
      mark: markOf(name),
    });
    return `${name}  10:42 AM\nBreak Arcade: ${name} · ${game}\n:fire: 3\nhttps://example.com/#${code}\nnice one`;
  });
  return messages.join('\n');
}

/** From the paste to the frame that has the report and every player's row. */
export async function measurePasting(window: Workbench): Promise<Measurement[]> {
  const frame = await window.open('Show Team Scores', '.team-paste');
  const sunday = daysAfter(mondayOf(dayOf(new Date())), -1);
  const timeToPaste = (text: string): Promise<number> =>
    frame.evaluate(
      async ([chat, rows]) => {
        const report = document.querySelector('.team-report');
        const before = report?.textContent;
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', chat);
        const start = performance.now();
        document.querySelector('textarea')?.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
        while (report?.textContent === before || document.querySelectorAll('.standings tr').length < rows)
          await new Promise(requestAnimationFrame);
        return performance.now() - start;
      },
      [text, PLAYERS] as const,
    );
  const short = await timeToPaste(chatOf(2000, sunday));
  const long = await timeToPaste(chatOf(8000, daysAfter(sunday, -7)));
  return [
    atMost('Pasting 2,000 lines of chat, to the standings', short, 500, 'ms'),
    against('Pasting four times as many, against that', [long, short], 4, 'ms'),
  ];
}

export async function measureLeague(sandbox: Sandbox): Promise<Measurement[]> {
  const window = await sandbox.openFolder();
  const monday = mondayOf(daysAfter(dayOf(new Date()), -7));
  await window.open('Play Tetris', '.menu');
  const alone = await timeToOpenAGame(window);
  const files = writeAYear(window.folder, monday).toLocaleString('en-GB');
  async function show(page: Frame): Promise<number> {
    const start = performance.now();
    await window.execute('breakArcade.showTeam');
    // A locator would look ever less often, which adds up to half a second.
    await page.waitForFunction((rows) => document.querySelectorAll('.standings tr').length >= rows, PLAYERS);
    return performance.now() - start;
  }

  let first = NaN;
  let proven = NaN;
  const frame = await atWeekend(window, monday);
  const stall = await stallIn(window, `${files} team files`, async () => {
    const start = performance.now();
    first = await show(frame);
    await frame.getByRole('button', { name: 'Copy' }).waitFor({ timeout: 120_000 });
    proven = performance.now() - start;
    await frame.locator('.league-earlier button').first().waitFor({ timeout: 120_000 });
  });
  const withTeam = await timeToOpenAGame(window);
  await window.reload();
  const reloaded = await atWeekend(window, monday);
  await window.page.waitForTimeout(3000);
  return [
    atMost(`This week’s standings among ${files} files, the first time`, first, 3000, 'ms'),
    atMost('All of that week replayed, behind the standings', proven / 1000, 30, 's'),
    atMost('This week’s standings after a reload', await show(reloaded), 500, 'ms'),
    stall,
    against('Opening a game, against before there were any', [withTeam, alone], 1.1, 'ms'),
  ];
}
