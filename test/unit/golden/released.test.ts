import assert from 'node:assert/strict';
import { playBack } from '../../../scripts/bots/course';
import { revisionForNewRun } from '../../../src/contract/game';
import { kicksFor } from '../../../src/games/blocks/model/piece';
import { rulesAt } from '../../../src/games/blocks/model/rules';
import { geometryOf } from '../../../src/games/blocks/model/shapes';
import { CATALOG, GAME_IDS, gameCalled } from '../../../src/games/catalog';
import { invaders } from '../../../src/games/invaders/game';
import { filterKeys, range } from '../../../src/primitives/lists';
import { fingerprint } from '../../../src/primitives/text';
import { titleOf } from '../../../src/runs/plan';
import { checkReplay } from '../../../src/sharing/checking';
import { challengePlan, dailySeed, modeSetups } from '../../../src/sharing/codes';
import { readShared } from '../../../src/sharing/pasted-text';
import { recordingIn } from '../../../src/sharing/replay-file';
import deals from '../../fixtures/golden/deals-1.json';
import everyMode from '../../fixtures/golden/every-mode.json';
import kicks from '../../fixtures/golden/kicks-1.json';
import obstacleRuns from '../../fixtures/golden/obstacle-runs-1.json';
import runs from '../../fixtures/golden/runs-1.json';
import speeds from '../../fixtures/golden/speeds-1.json';
import { BUILT_IN } from '../../support/packs';
import { dealtFrom } from '../tetris/playing';

const pieces = (state) =>
  dealtFrom(state, 21).map(({ name, star }) => (star === null ? name : `${name}*${star}`));

function bugs(state) {
  const seen = [];
  while (seen.length < 8) {
    state = invaders.tick({ ...state, lives: 3, bugs: [] }).state;
    seen.push(...state.bugs.map(({ kind, x }) => `${kind}@${x}`));
  }
  return seen;
}

const DEALS = {
  tetris: pieces,
  'custom-tetris': pieces,
  memory: ({ cards }) => cards.map(({ face }) => face),
  'one-touch': ({ figure: { nodes, edges } }) =>
    edges.map(
      ({ from, to, oneWay, times }) =>
        `${nodes[from].id}${oneWay ? '>' : '-'}${nodes[to].id}${times === 2 ? 2 : ''}`,
    ),
  invaders: bugs,
};

/** Places on the field of Bug Invaders are compared to a millionth of a unit. */
const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, part) => (typeof part === 'number' ? Number(part.toFixed(6)) : part)));

describe('what the first release dealt', () => {
  for (const { code, day, title, deal } of deals) {
    it(`is what ${day ? `the daily of ${day}, ` : ''}${code} deals`, () => {
      const { game, seed } = readShared(code, GAME_IDS);
      const { descriptor, rules } = gameCalled(game);
      const plan = challengePlan(descriptor, { game, seed }, '2020-01-01', BUILT_IN);
      if (day) assert.equal(dailySeed(game, day), seed);
      assert.equal(
        titleOf(descriptor, plan),
        `Seed ${code}: ${title.replace('A figure against the clock', 'A timed puzzle')}`,
      );
      // A level with obstacles had no deal of its own: it depended on the player's pace.
      if (deal) assert.equal(DEALS[game](rules.start(plan.setup, seed)).join(' '), deal);
    });
  }
});

describe('a golden run', () => {
  for (const { recording, end, result } of [...runs, ...obstacleRuns]) {
    it(`of ${recording.game}, ${recording.mode}, seed ${recording.seed} ends as it did`, () => {
      const { rules } = gameCalled(recording.game);
      const { state } = playBack(recording);
      // One Touch's aim has since moved from its state to its view.
      const kept = filterKeys(end, (field) => field !== 'aimedBy' && field !== 'aiming');
      assert.deepEqual(rounded(state), rounded({ ...state, ...kept }));
      assert.deepEqual(rules.outcome(state)?.result, result);
    });
  }
});

describe('every mode', () => {
  it('has a golden run under today’s rules, which scripts/record-golden.ts adds', () => {
    const have = new Set(
      everyMode.map(({ replay }) => `${replay.game}/${replay.mode} ${replay.rulesVersion}`),
    );
    const wanted = CATALOG.flatMap((game) =>
      modeSetups(game, BUILT_IN).map(
        ({ mode, setup }) => `${game.id}/${mode.id} ${revisionForNewRun(gameCalled(game.id).rules, setup)}`,
      ),
    );
    assert.deepEqual(
      wanted.filter((mode) => !have.has(mode)),
      [],
    );
  });

  for (const { replay, course } of everyMode) {
    it(`plays as it did: ${replay.game}, ${replay.mode}, revision ${replay.rulesVersion}`, () => {
      const checking = checkReplay(replay);
      let step = checking.next();
      while (!step.done) step = checking.next();
      assert.equal(step.value.refusal, undefined);
      assert.equal(playBack(recordingIn(replay)).course, course);
    });
  }
});

describe('what few runs would meet', () => {
  it('is as it was: every kick', () => {
    for (const { rows, kicks: expected } of kicks) {
      const found = range(4).flatMap((from) =>
        [1, 2, 3].map((by) => fingerprint(kicksFor(geometryOf(rows), from, by))),
      );
      assert.deepEqual(found, expected, rows.join('/'));
    }
  });

  it('is as it was: the speed of every level', () => {
    for (const [mode, expected] of Object.entries(speeds)) {
      const found = expected.map((_, index) => rulesAt({ setup: { mode, firstLevel: 1 }, level: index + 1 }));
      assert.deepEqual(
        found.map(({ rowMilliticks }) => rowMilliticks),
        expected,
      );
    }
  });
});
