import assert from 'node:assert/strict';
import { findGame } from '../../../src/games/catalogue';
import { formOf } from '../../../src/games/blocks/form';
import { kicksFor } from '../../../src/games/blocks/kicks';
import { rulesAt } from '../../../src/games/blocks/rules';
import { engine } from '../../../src/games/blocks/game';
import { invaders } from '../../../src/games/invaders/game';
import { memory } from '../../../src/games/memory/game';
import { oneTouch } from '../../../src/games/one-touch/game';
import { range } from '../../../src/primitives/lists';
import { challengePlan, dailySeed, findSeed } from '../../../src/runs/challenge';
import { readPack } from '../../../src/packs/read';
import { fingerprint } from '../../../src/primitives/text';
import { readFileSync } from 'node:fs';
import deals from '../../fixtures/golden/deals-1.json';
import kicks from '../../fixtures/golden/kicks-1.json';
import runs from '../../fixtures/golden/runs-1.json';
import speeds from '../../fixtures/golden/speeds-1.json';
import { dealtFrom } from '../tetris/playing';

const RULES = { tetris: engine, 'custom-tetris': engine, memory, 'one-touch': oneTouch, invaders };
const BUILT_IN = [
  {
    id: 'built-in/Arcade',
    name: 'Arcade',
    source: 'built-in',
    ...readPack(readFileSync('media/packs/Arcade.arcade.xml', 'utf8')).pack,
  },
];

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
      const { game, seed } = findSeed(code, Object.keys(RULES));
      const plan = challengePlan(findGame(game), seed, '', BUILT_IN);
      if (day) assert.equal(dailySeed(game, day), seed);
      assert.equal(plan.title, `Seed ${code}: ${title}`);
      // A level with obstacles had no deal of its own: it depended on the player's pace.
      if (deal) assert.equal(DEALS[game](RULES[game].start(plan.setup, seed)).join(' '), deal);
    });
  }
});

describe('a golden run', () => {
  function replayed({ game, setup, seed, ticks, log }) {
    const rules = RULES[game];
    const spelt = ({ type, ...rest }) => ({ type, kind: type, down: type === 'press', ...rest });
    let [state, now] = [rules.start(setup, seed), 0];
    const wait = (count) => range(count).forEach(() => ((state = rules.tick(state).state), now++));
    for (let at = 0; at < log.steps.length; at += 2) {
      wait(log.steps[at]);
      state = rules.act(state, spelt(log.actions[log.steps[at + 1]])).state;
    }
    wait(ticks - now);
    return state;
  }

  for (const { recording, end, result } of runs) {
    it(`of ${recording.game}, ${recording.mode}, seed ${recording.seed} ends as it did`, () => {
      const state = replayed(recording);
      assert.deepEqual(rounded(state), rounded({ ...state, ...end }));
      assert.deepEqual(RULES[recording.game].outcome(state)?.result, result);
    });
  }
});

describe('what few runs would meet', () => {
  it('is as it was: every kick', () => {
    for (const { rows, kicks: expected } of kicks) {
      const found = range(4).flatMap((from) =>
        [1, 2, 3].map((by) => fingerprint(kicksFor(formOf(rows), from, by))),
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
