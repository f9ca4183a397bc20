import assert from 'node:assert/strict';
import fs from 'node:fs';
import { recorded, tetrisReplay } from '../../../scripts/bots/recordings';
import { Dice, seeded } from '../../../src/contract/random';
import { handlingOf } from '../../../src/games/blocks/model/settings';
import { GAME_IDS, gameCalled } from '../../../src/games/catalog';
import { range } from '../../../src/primitives/lists';
import { leadOver } from '../../../src/runs/pace';
import { Playback } from '../../../src/runs/playback';
import { checkReplay } from '../../../src/sharing/checking';
import { dailyCode } from '../../../src/sharing/codes';
import { readJsonFile, refusalOfSize } from '../../../src/sharing/json-file';
import { checksumOf, recordingIn, REPLAY_FILE, replayOf, replayText } from '../../../src/sharing/replay-file';
import { teamEntryOf } from '../../../src/team/entry';
import { ReplayRun } from '../../../webview/shell/run/replay-run';
import everyMode from '../../fixtures/golden/every-mode.json';
import goldenRuns from '../../fixtures/golden/runs-1.json';
import { FakeBrowser } from '../../support/browser';
import { BUILT_IN } from '../../support/packs';
import { playedAtRandom } from '../../support/random-actions';

const TEXT = fs.readFileSync(require.resolve('../../fixtures/stored/sprint-1.arcade-replay'), 'utf8');
const SPRINT = JSON.parse(TEXT);
const plain = (value) => JSON.parse(JSON.stringify(value));
const read = (content) => readJsonFile(REPLAY_FILE, Buffer.from(content));

function verdictOn(replay) {
  for (const checking = checkReplay(replay); ;) {
    const { done, value } = checking.next();
    if (done) return value;
  }
}

/** Why a file is left out of the team's scores, if it is. */
function refusalOf(content) {
  const { value, refusal } = read(typeof content === 'string' ? content : JSON.stringify(content));
  return refusal ?? verdictOn(value).refusal ?? teamEntryOf('', '', value, BUILT_IN).refusal;
}

const withChecksum = (replay) => ({ ...replay, checksum: checksumOf(replay) });

describe('the replay of a finished run', () => {
  for (const game of GAME_IDS) {
    it(`of ${game} ends on the same board and result after pauses and reloads, and a seek equals playing`, async () => {
      const { rules } = gameCalled(game);
      const arcade = await playedAtRandom(game, 3);
      const replay = await arcade.window.replays.read(arcade.run.header.id);
      assert.deepEqual(verdictOn(replay).outcome, rules.outcome(arcade.run.state.value));

      const playback = new Playback(rules, recordingIn(replay));
      const played = [playback.start];
      while (!playback.isAtEnd(played.at(-1))) played.push(playback.after(played.at(-1)));
      assert.deepEqual(plain(played.at(-1).state), plain(arcade.run.state.value));
      const dice = new Dice(seeded(1));
      const seeking = new Playback(rules, recordingIn(replay));
      for (const frame of range(25).map(() => dice.between(0, played.length - 1)))
        assert.deepEqual(seeking.seek(frame), played[frame]);
    });
  }

  it('runs at the chosen speed, stops at its end, and starts again', () => {
    const browser = new FakeBrowser(60);
    const run = new ReplayRun(gameCalled('tetris').rules, recordingIn(SPRINT), browser);
    run.speed.value = 4;
    run.play();
    browser.runTo(1000);
    assert.ok(Math.abs(run.frame.value - 240) <= 8, `${run.frame.value}`);
    browser.runTo(60_000);
    assert.deepEqual([run.isRunning.value, run.state.value.lines >= 40], [false, true]);
    run.play();
    assert.equal(run.frame.value, 0);
  });
});

describe('a replay file', () => {
  it('has version 2 only with a DAS cut delay, which release 0.3.0 would ignore', () => {
    const { rules } = gameCalled('tetris');
    const versions = [0, 50].map((dasCut) => {
      const moves = [{ type: 'adopt', handling: handlingOf({ 'tetris.dasCut': dasCut }) }, 'tick'];
      const text = replayText(
        recorded(rules, 'tetris', 'ultra', { mode: 'ultra', firstLevel: 1 }, 1, 1, () => moves),
      );
      assert.equal(refusalOf(text), undefined);
      return read(text).value.version;
    });
    assert.deepEqual(versions, [1, 2]);
  });

  it('of version 1 holds, and is written as it was', () => {
    assert.equal(refusalOf(TEXT), undefined);
    assert.deepEqual(JSON.parse(replayText(read(TEXT).value)), SPRINT);
  });

  it('keeps every step of a log', () => {
    for (const { recording } of goldenRuns)
      assert.deepEqual(recordingIn(replayOf({}, recording, {})).log, recording.log);
  });

  it('reads the same as git or an editor leaves it', () => {
    const sorted = (_, part) =>
      part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part;
    for (const content of [
      `\uFEFF${TEXT}`,
      TEXT.replaceAll('\n', '\r\n'),
      JSON.stringify(SPRINT, sorted, '\t'),
      Buffer.from(`\uFEFF${TEXT}`, 'utf16le'),
    ]) {
      assert.deepEqual(read(content), read(TEXT));
      assert.ok(verdictOn(read(content).value).outcome.won);
    }
  });

  const { seed } = dailyCode(gameCalled('tetris').descriptor, '2026-03-02');
  const FAULTS = {
    'cut off': [TEXT.slice(0, 900), /unexpected end/],
    'cut off at its first word': [TEXT.slice(0, 9), /unexpected end/],
    empty: ['', /may still be syncing/],
    newer: [{ ...SPRINT, version: 3 }, /newer version/],
    'of newer rules': [{ ...SPRINT, rulesVersion: 99 }, /newer version/],
    'in conflict': [`<<<<<<< HEAD\n${TEXT}=======\n${TEXT}>>>>>>> main\n`, /merge conflict/],
    'too long': [{ ...SPRINT, ticks: 1e9 }, /2-hour limit/],
    'of too many actions': [
      { ...SPRINT, log: { ...SPRINT.log, steps: 'aa'.repeat(100_001) } },
      /limit of 100,000 actions/,
    ],
    'of a thousand moves in an instant': [
      withChecksum({ ...SPRINT, log: { actions: [{ type: 'letGo' }], steps: 'aa'.repeat(1000) } }),
      /more moves at once/,
    ],
    'given a better result': [{ ...SPRINT, result: { ticks: 60 } }, /claims 0:01.00, but its moves produce/],
    'given another setup': [
      withChecksum({ ...SPRINT, setup: { ...SPRINT.setup, firstLevel: 9 } }),
      /setup that Tetris doesn’t support/,
    ],
    'given another log': [
      withChecksum({ ...SPRINT, log: { ...SPRINT.log, steps: SPRINT.log.steps.slice(0, 400) } }),
      /don’t end the game|corrupted/,
    ],
    'edited to no effect': [
      { ...SPRINT, log: { ...SPRINT.log, actions: [...SPRINT.log.actions, { type: 'letGo' }] } },
      /was edited/,
    ],
    'passed off as a daily': [
      { ...tetrisReplay('sprint', seed + 1, { maxTicks: 60 }), day: '2026-03-02' },
      /isn’t the daily challenge for 2026-03-02/,
    ],
  };
  for (const [fault, [content, reason]] of Object.entries(FAULTS))
    it(`is refused with the reason when it is ${fault}`, () => assert.match(refusalOf(content), reason));

  it('is checked with a pause after each action, however many share a tick', () => {
    const log = { actions: [{ type: 'letGo' }], steps: 'aa'.repeat(300) };
    assert.ok([...checkReplay({ ...SPRINT, ticks: 0, log })].length >= 300);
  });

  it('is refused unread when it is too large', () =>
    assert.match(refusalOfSize(REPLAY_FILE, 2 ** 20 + 1), /1 MB limit/));

  it('never throws or hangs, whatever is changed in it', () => {
    const dice = new Dice(seeded(5));
    const ODD = [null, -1, 0, 0.5, 1e15, '', 'x', [], {}, true];
    const mutated = (value) => {
      const keys = value && typeof value === 'object' ? Object.keys(value) : [];
      if (keys.length === 0 || dice.between(0, 9) === 0) return dice.pick(ODD);
      const key = dice.pick(keys);
      return Object.assign(structuredClone(value), { [key]: mutated(value[key]) });
    };
    const replays = GAME_IDS.map((game) =>
      replayOf({}, recordingIn(everyMode.find(({ replay }) => replay.game === game).replay), {
        player: 'A',
        at: 0,
      }),
    );
    for (const replay of range(60).flatMap(() => replays)) {
      const text = replayText(replay);
      const at = dice.between(0, 600);
      for (const content of [
        JSON.stringify(mutated(replay)),
        JSON.stringify({ ...replay, setup: mutated(replay.setup) }),
        text.slice(0, at) + dice.pick([...'"9{,Z']) + text.slice(at + 1),
      ])
        assert.match(refusalOf(content) ?? 'It holds.', /\{file\} [a-z].*\.$/);
    }
  });
});

describe('the pace', () => {
  const best = [
    [100, 4],
    [300, 8],
    [500, 12],
  ];

  it('is the points ahead of the best at this moment', () => {
    assert.deepEqual(
      [50, 100, 400, 900].map((ticks) => leadOver(best, { ticks, progress: 6, reachedAt: 0 }, false)),
      [6, 2, -2, -6],
    );
  });

  it('in a race is the time ahead at the last step, and shrinks once the next is overdue', () => {
    assert.deepEqual(
      [80, 200, 290, 400].map((ticks) => leadOver(best, { ticks, progress: 4, reachedAt: 80 }, true)),
      [20, 20, 10, -100],
    );
  });
});
