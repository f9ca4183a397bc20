import assert from 'node:assert/strict';
import { choosing, humanBot, playOut } from '../../../scripts/bots/invaders';
import { ESCAPE_LINE } from '../../../src/games/invaders/field';
import { invaders } from '../../../src/games/invaders/game';
import { ENDLESS_UPGRADES } from '../../../src/games/invaders/state';
import { GUARD_TICKS, maxLevelOf } from '../../../src/games/invaders/upgrades';
import { range } from '../../../src/primitives/lists';
import { bugAt, press, release, run, scene, shoot, shotAt } from './scenes';

function owning(owned, parts = {}) {
  const state = scene('refactor', parts);
  return { ...state, upgrades: { ...state.upgrades, owned } };
}

const cleared = (owned = []) => run(owning(owned, { wave: { number: 1, hatched: 99, nextAtTick: 0 } })).state;
const still = (x, y) => bugAt(x, y, 'typo', { speed: 0 });

describe('Bug Invaders: choosing an upgrade', () => {
  it('offers three after a wave, and stops the clock until one is taken', () => {
    const { state } = run(cleared(), 600);
    assert.deepEqual([new Set(state.phase.offers).size, state.ticks, state.wave.number], [3, 1, 1]);
    const next = press(state, 'right', 'fire');
    assert.deepEqual([next.upgrades.owned, next.wave.number], [[state.phase.offers[2]], 2]);
  });

  it('takes nothing from a fire key that is held or hammered', () => {
    let state = cleared();
    for (let hit = 0; hit < 20; hit++)
      state = release(run(press(state, 'fire'), GUARD_TICKS / 2).state, 'fire');
    assert.equal(state.phase.name, 'choosing');
    assert.equal(run(press(state, 'fire'), 600).state.phase.name, 'choosing');
  });

  it('ignores a choice that was not offered, or that comes in a fight', () => {
    for (const [state, offer] of [
      [cleared(), 3],
      [owning([]), 0],
    ]) {
      assert.deepEqual(invaders.act(state, { type: 'choose', offer }).state, state);
    }
  });

  it('offers nothing that is at its top level, and goes straight on when all are', () => {
    const all = ENDLESS_UPGRADES.flatMap((upgrade) => range(maxLevelOf(upgrade)).map(() => upgrade));
    assert.deepEqual(cleared(all.slice(1)).phase.offers, [all[0]]);
    assert.equal(cleared(all).wave.number, 2);
  });

  it('can be ended there, with its score', () => {
    const { result } = invaders.outcome(invaders.resign({ ...cleared(), score: 90 }));
    assert.deepEqual(result, { score: 90, level: 1 });
  });

  it('brings the same bugs whatever is chosen', () => {
    const [one, other] = [1, 2].map((chooser) =>
      playOut(invaders.start({ mode: 'refactor' }, 7), choosing(humanBot(chooser), chooser), {
        until: ({ wave }) => wave.number === 5,
      }),
    );
    assert.notDeepEqual(one.upgrades.owned, other.upgrades.owned);
    assert.deepEqual(one.random, other.random);
  });

  it('lets the slow bot last three to seven minutes on most seeds', () => {
    const minutes = range(5).map(
      (seed) =>
        playOut(invaders.start({ mode: 'refactor' }, seed), choosing(humanBot(seed), seed)).ticks / 3600,
    );
    assert.ok(minutes.filter((lasted) => lasted >= 3 && lasted <= 7).length >= 4, String(minutes));
  });
});

describe('Bug Invaders: what upgrades do', () => {
  const shooting = (bugs, x) => (state) =>
    run({ ...state, bugs, shots: [shotAt(x, 400)] }, 90).count('squashed');
  /** What is measured, and its value without the upgrade and with it. */
  const EFFECTS = {
    hotReload: [(state) => run(press(state, 'fire'), 60).count('fired'), 4, 5],
    multithreading: [(state) => press(state, 'fire').shots.length, 1, 2],
    lazyEvaluation: [(state) => press(run(state, 60).state, 'fire').shots.length, 1, 5],
    deepSearch: [shooting([still(150, 300), still(150, 200), still(150, 100)], 150), 1, 2],
    fuzzyMatch: [shooting([still(185, 100)], 150), 0, 1],
    wildcard: [shooting([still(175, 100)], 150), 0, 1],
    roundTrip: [(state) => run({ ...state, shots: [shotAt(150, 5)] }, 10).state.shots.length, 0, 1],
    cascadeDelete: [shooting([still(150, 100), still(190, 100), still(240, 100)], 150), 1, 2],
    rateLimit: [(state) => speedIn(state), 100, 90],
    vimMotions: [(state) => Math.round(run(press(state, 'right'), 10).state.keyboard.x), 176, 184],
    garbageCollector: [(state) => run({ ...state, bugs: [bugAt(50, ESCAPE_LINE)] }).state.lives, 2, 3],
    techDebt: [
      (state) => [shoot({ ...state, bugs: [still(99, 99)] }, still(99, 99)).state.score, speedIn(state)],
      [10, 100],
      [12, 108],
    ],
  };

  function speedIn(state) {
    const { bugs } = run({ ...state, wave: { ...state.wave, nextAtTick: 0 } }).state;
    return Math.round((100 * bugs[0].speed) / bugAt(0, 0).speed);
  }

  for (const upgrade of ENDLESS_UPGRADES) {
    it(upgrade, () => {
      const [measure, ...expected] = EFFECTS[upgrade];
      assert.deepEqual(
        [owning([]), owning([upgrade])].map((state) => measure(state)),
        expected,
      );
    });
  }

  it('the Garbage Collector forgives one bug a level in each wave', () => {
    const bugs = range(3).map(() => bugAt(50, ESCAPE_LINE));
    assert.equal(run(owning(['garbageCollector', 'garbageCollector'], { bugs })).state.lives, 2);
  });
});
