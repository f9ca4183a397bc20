import assert from 'node:assert/strict';
import * as v from 'valibot';
import { choosing, humanBot, playOut } from '../../../scripts/bots/invaders';
import { compareResults } from '../../../src/contract/result';
import { phaseOf } from '../../../src/games/invaders/boss';
import { invadersDescriptor } from '../../../src/games/invaders/descriptor';
import { invaders } from '../../../src/games/invaders/game';
import { bonusesOf, nextBonus, setOf } from '../../../src/games/invaders/sets';
import { State } from '../../../src/games/invaders/state';
import { FINAL_WAVE } from '../../../src/games/invaders/tiers';
import { chosenMode, menuRows } from '../../../src/menus/menu';
import { range } from '../../../src/primitives/lists';
import { boltAt, bugAt, cruisingBoss, press, run, scene, shoot } from './scenes';

const FIRST = { mode: 'tiered', tier: 1 } as const;

function owning(owned, parts = {}) {
  const state = scene('refactor', { ...FIRST, ...parts });
  return { ...state, upgrades: { ...state.upgrades, owned } };
}

const thrice = (...upgrades) => upgrades.flatMap((upgrade) => [upgrade, upgrade, upgrade]);
const armored = (armor) => bugAt(150, 200, 'typo', { speed: 0, armor });

describe('Refactor: sets', () => {
  it('offers upgrades of three different sets, and unlocks a bonus at the third pick of one', () => {
    const cleared = { wave: { number: 1, hatched: 999, nextAtTick: 0 } };
    const { state } = run(owning(['hotReload', 'hotReload'], cleared));
    assert.equal(new Set(state.phase.offers.map(setOf)).size, 3);
    const phase = { ...state.phase, offers: ['vimMotions'] };
    const { events } = invaders.act({ ...state, phase }, { type: 'choose', offer: 0 });
    assert.deepEqual(events[1], { type: 'bonusUnlocked', bonus: 'threadPool' });
  });

  it('names the bonus that a pick works toward, until the set is complete', () => {
    const progress = { set: 'analysis', bonus: 'rootCause', picks: 4, needed: 6 };
    assert.deepEqual(nextBonus(thrice('deepSearch'), 'fuzzyMatch'), progress);
    const complete = thrice('deepSearch', 'fuzzyMatch');
    assert.equal(nextBonus(complete, 'strongTyping'), undefined);
    assert.deepEqual(bonusesOf(complete), ['regex', 'rootCause']);
  });

  it('Thread Pool adds two shots, but not in Endless Refactor', () => {
    const shots = (mode) => press(owning(thrice('vimMotions'), { mode }), 'fire').shots.length;
    assert.deepEqual([shots('tiered'), shots('refactor')], [3, 1]);
  });

  it('Fork Bomb fires three shots from a kill', () => {
    const state = owning(thrice('vimMotions', 'hotReload'), { bugs: [armored(0)] });
    assert.equal(shoot(state, armored(0)).state.shots.length, 3);
  });

  it('Strong Typing and Root Cause multiply the damage to armor', () => {
    const armorLeft = (owned) => shoot(owning(owned, { bugs: [armored(9)] }), armored(9)).state.bugs[0].armor;
    assert.deepEqual([[], ['strongTyping'], thrice('strongTyping', 'fuzzyMatch')].map(armorLeft), [8, 7, 3]);
  });

  it('Mark and Sweep hits every bug, and Clean Build also clears errors', () => {
    const field = { ticks: 179, bugs: [armored(0), armored(1)], bolts: [boltAt(50, 50)] };
    const left = (owned) => {
      const { bugs, bolts } = run(owning(owned, field)).state;
      return [bugs.length, bolts.length];
    };
    assert.deepEqual(left(thrice('wildcard')), [1, 1]);
    assert.deepEqual(left(thrice('wildcard', 'cascadeDelete')), [0, 0]);
  });

  it('an agent hits a falling bug with no help', () => {
    assert.equal(run(owning(['codingAgent'], { bugs: [bugAt(40, 50)] }), 90).count('squashed'), 1);
  });
});

describe('Refactor: a run', () => {
  const facing = (health, parts = {}) =>
    owning([], {
      wave: { number: FINAL_WAVE, hatched: 0, nextAtTick: 999 },
      boss: { ...cruisingBoss(2), isMonolith: true, maxHealth: 30, health },
      ...parts,
    });

  it('has bugs from its first tick, and at least fifteen in ten seconds', () => {
    const start = invaders.start(FIRST, 1);
    assert.equal(run(start).state.bugs.length, 3);
    assert.ok(run(start, 600).state.wave.hatched >= 15);
  });

  it('splits the Monolith with each third of its health', () => {
    const hits = [22, 21, 11].map((health) => shoot(facing(health), facing(health).boss));
    assert.deepEqual(
      hits.map(({ state, count }) => [phaseOf(state.boss), count('monolithSplit')]),
      [
        [0, 0],
        [1, 1],
        [2, 1],
      ],
    );
  });

  it('pays nothing for the Monolith’s bugs', () => {
    const bug = bugAt(150, 400);
    const { state, count } = shoot(facing(30, { bugs: [bug] }), bug);
    assert.deepEqual([count('squashed'), state.score], [1, 0]);
  });

  it('ranks a win above a loss with a higher score', () => {
    const won = invaders.outcome(run(shoot(facing(1), facing(1).boss).state, 120).state);
    const lost = invaders.outcome(invaders.resign(facing(1, { score: 1e6 })));
    assert.deepEqual([won.solved, lost.solved], ['unaided', undefined]);
    assert.ok(compareResults(invadersDescriptor.rankingOf(FIRST), won.result, lost.result) < 0);
  });

  it('is won by the slow bot with a build in four to six minutes, and can be saved all along', () => {
    const end = playOut(invaders.start(FIRST, 2), choosing(humanBot(2), 2, 'analysis'), {
      watch({ state }) {
        if (state.ticks % 300 === 0) assert.deepEqual(v.parse(State, state), state);
      },
    });
    assert.ok(invaders.outcome(end).won);
    assert.ok(end.ticks > 4 * 3600 && end.ticks < 6 * 3600, String(end.ticks));
  });

  it('unlocks each tier with a win in the one before, and gives each a leaderboard', () => {
    const modes = invadersDescriptor
      .modes({ packs: [], settings: {}, solved: new Map([['refactor-1', 'unaided']]) })
      .map((mode) => ({ ...mode, suspended: false }));
    const { options } = menuRows(modes, 'classic').find(({ title }) => title === 'Refactor');
    assert.deepEqual(
      options.map(({ locked }) => locked),
      range(5).map((index) => index > 1),
    );
    assert.equal(chosenMode(modes, 'refactor-3', 'refactor-2').id, 'refactor-2');
    assert.equal(new Set(modes.map(({ table }) => table)).size, modes.length);
  });
});
