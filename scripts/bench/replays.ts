import { formatClock, TICKS_PER_SECOND } from '../../src/contract/time';
import { itemAt, range } from '../../src/primitives/lists';
import { byteLength } from '../../src/primitives/text';
import { TEAM_FOLDER } from '../../src/sharing/team';
import { unpacked } from '../../src/runs/log';
import { recordingIn, REPLAY_EXTENSION, replayText } from '../../src/sharing/replay-file';
import { invadersReplay, tetrisReplay } from '../bots/recordings';
import type { Sandbox } from '../editor/sandbox';
import { bundled } from './core';
import { atMost, type Measurement, median, timed } from './measurements';

const TEN_MINUTES = 600 * TICKS_PER_SECOND;

type Runs = typeof import('../../src/sharing/checking') &
  typeof import('../../src/runs/playback') &
  typeof import('../../src/runs/run') &
  typeof import('../../src/games/catalogue');

const loadRuns = (): Runs => bundled('runs/checking', 'runs/playback', 'runs/run', 'games/catalogue') as Runs;

/** The Sprints of so many players. */
export function teamFiles(count: number): Record<string, string> {
  const played = range(10).map((seed) => tetrisReplay('sprint', seed));
  return Object.fromEntries(
    range(count).map((player) => [
      `${TEAM_FOLDER}/${player}${REPLAY_EXTENSION}`,
      replayText({ ...itemAt(played, player % played.length), player: `Player ${player}` }),
    ]),
  );
}

export function measureReplays(): Measurement[] {
  const { checkReplay, Playback, gameCalled } = loadRuns();
  const sizes = range(10).map((seed) => byteLength(replayText(tetrisReplay('sprint', seed))) / 1024);
  const long = [
    tetrisReplay('marathon', 1, { mostTicks: TEN_MINUTES, thinkingTicks: 270 }),
    invadersReplay(1, TEN_MINUTES),
  ];

  return [
    atMost('A Sprint’s replay, the largest of 10', Math.max(...sizes), 4, 'KB'),
    ...long.flatMap((replay) => {
      const { descriptor, rules } = gameCalled(replay.game);
      const run = `${formatClock(replay.ticks)} of ${descriptor.title}`;
      const speed = Math.round(
        (1000 * replay.ticks) /
          TICKS_PER_SECOND /
          median(range(5).map(() => timed(() => [...checkReplay(replay)]))),
      );
      const playback = new Playback(rules, recordingIn(replay));
      const { frame: last } = playback.seek(Infinity);
      const seeks = range(100).map((step) => timed(() => playback.seek((step * 7919) % last)));
      return [
        { measure: `Checking ${run}`, found: `${speed} × real time`, goal: '≥ 500 ×', met: speed >= 500 },
        atMost(`A seek in it, the slowest of 100`, Math.max(...seeks), 100, 'ms'),
      ];
    }),
  ];
}

/** Milliseconds a tick that counting and logging add to the bare rules, in the game with the most key changes. */
export function recordingCost(): number {
  const { act, begin, tick, replay: playBare, gameCalled } = loadRuns();
  const { rules } = gameCalled('invaders');
  const recording = recordingIn(invadersReplay(1, 60 * TICKS_PER_SECOND));
  const log = unpacked(recording.log);
  function playRecorded(): void {
    let run = begin(rules, recording.setup, recording.seed);
    for (const { tick: at, action } of log) {
      while (run.ticks < at) run = tick(rules, run).run;
      run = act(rules, run, action).run;
    }
  }
  return (
    median(range(25).map(() => timed(playRecorded) - timed(() => playBare(rules, recording)))) /
    recording.ticks
  );
}

export async function measureTeam(sandbox: Sandbox): Promise<Measurement[]> {
  const window = await sandbox.openFolder(teamFiles(200));
  await window.execute('breakArcade.showHome');
  const frame = await window.webview('.home');
  await window.page.waitForTimeout(3000);
  const start = Date.now();
  // The companion shares the host, as every extension does.
  const longestStall = window.host(async ({ commands }) => {
    void commands.executeCommand('breakArcade.showTeam');
    let longest = 0;
    for (const end = Date.now() + 15_000; Date.now() < end;) {
      const before = Date.now();
      await new Promise((resolve) => setTimeout(resolve, 1));
      longest = Math.max(longest, Date.now() - before);
    }
    return longest;
  });
  await frame.locator('tbody tr').nth(199).waitFor();
  const rows = [
    atMost('Checking and ranking 200 team files', (Date.now() - start) / 1000, 15, 's'),
    atMost('The longest that the host is held up meanwhile', await longestStall, 100, 'ms'),
  ];
  await window.page.close();
  return rows;
}
