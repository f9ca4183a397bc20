import assert from 'node:assert/strict';
import { radiusOf, visibilityOf } from '../../../src/games/invaders/bugs';
import { bodyAt, ESCAPE_LINE } from '../../../src/games/invaders/field';
import { invaders } from '../../../src/games/invaders/game';
import { KEYBOARD_Y } from '../../../src/games/invaders/keyboard';
import { planOf } from '../../../src/games/invaders/waves';
import { range } from '../../../src/primitives/lists';
import { humanBot, perfectBot, playOut } from '../../../scripts/bots/invaders';
import { boltAt, bugAt, cruisingBoss, press, run, scene, shoot, shotAt } from './scenes';

const start = (seed) => invaders.start({ mode: 'endless' }, seed);
const withBug = (...bug) => scene('endless', { bugs: [bugAt(...bug)] });
const escaping = () => bugAt(50, ESCAPE_LINE - 1);

describe('Bug Invaders: kinds of bug', () => {
  it('an off-by-one sidesteps the first shot, and only the first', () => {
    const dodged = run({ ...withBug(150, 50, 'offByOne'), shots: [shotAt(150, 300)] }, 40);
    assert.deepEqual([dodged.count('dodged'), Math.round(dodged.state.bugs[0].x)], [1, 182]);
    assert.equal(run({ ...dodged.state, shots: [shotAt(182, 400)] }, 40).state.score, 20);
  });

  it('an off-by-one near the keyboard stands its ground', () => {
    assert.equal(run({ ...withBug(150, 330, 'offByOne'), shots: [shotAt(150, 440)] }, 20).state.score, 20);
  });

  it('a heisenbug fades, moves while it is faint, and can be hit even then', () => {
    const { state: faint } = run(withBug(150, 0, 'heisenbug'), 42);
    assert.deepEqual([visibilityOf(faint.bugs[0]), faint.bugs[0].x], [0, 150]);
    assert.equal(shoot(faint, faint.bugs[0]).state.score, 30);
    const [back] = run(faint, 42).state.bugs;
    assert.deepEqual([visibilityOf(back), Math.round(back.x)], [1, 182]);
  });

  it('a memory leak swells each second, and each swelling takes one more shot', () => {
    const young = withBug(150, 0, 'leak');
    const { state: swollen } = run(young, 120);
    assert.ok(radiusOf(swollen.bugs[0]) > radiusOf(young.bugs[0]));
    const scoreAfter = (hits) => range(hits).reduce((last) => shoot(last, last.bugs[0]).state, swollen).score;
    assert.deepEqual([scoreAfter(2), scoreAfter(3)], [0, 40]);
    assert.equal(run(young, 360).state.bugs[0].health, 4);
  });

  it('a regression splits into two edge cases, thrown up and apart', () => {
    const whole = withBug(150, 300, 'regression');
    const { bugs } = run(shoot(whole, whole.bugs[0]).state, 20).state;
    assert.deepEqual(
      bugs.map(({ kind, x, y }) => [kind, Math.round(x), y < 300]),
      [
        ['edgeCase', 130, true],
        ['edgeCase', 170, true],
      ],
    );
  });

  it('a race condition overtakes a typo', () => {
    const { bugs } = run(scene('endless', { bugs: [bugAt(50, 0, 'race'), bugAt(250, 60)] }), 120).state;
    assert.ok(bugs[0].y > bugs[1].y);
  });
});

describe('Bug Invaders: power-ups', () => {
  const collect = (power, parts = {}) =>
    run(scene('endless', { gifts: [{ ...bodyAt(150, KEYBOARD_Y), power }], ...parts })).state;

  it('fall from the bug that carried them to the keyboard', () => {
    const carrier = withBug(150, 100, 'typo', { carries: 'tryCatch' });
    const { state, count } = run(shoot(carrier, carrier.bugs[0]).state, 150);
    assert.deepEqual([count('collected'), state.powers.tryCatch, state.gifts], [1, true, []]);
  });

  it('Autocomplete doubles the rate of fire for eight seconds', () => {
    const firing = press(collect('autocomplete'), 'fire');
    assert.equal(run(firing, 60).count('fired'), 8);
    assert.equal(run(run(firing, 480).state, 60).count('fired'), 4);
  });

  it('Fork fires three ways for eight seconds', () => {
    const ways = (state) => press(state, 'fire').shots.map(({ speedX }) => Math.sign(speedX));
    assert.deepEqual(ways(run(collect('fork'), 479).state), [-1, 0, 1]);
    assert.deepEqual(ways(run(collect('fork'), 480).state), [0]);
  });

  it('Try/Catch saves one life, from a bug or a bolt', () => {
    for (const threat of [{ bugs: [escaping()] }, { bolts: [boltAt(150, KEYBOARD_Y)] }]) {
      const { state: saved } = run({ ...collect('tryCatch'), ...threat });
      assert.equal(saved.lives, 3);
      assert.equal(run({ ...saved, bugs: [escaping()] }).state.lives, 2);
    }
  });

  it('Undo gives a life, up to five', () => {
    assert.deepEqual([collect('undo').lives, collect('undo', { lives: 5 }).lives], [4, 5]);
  });
});

describe('Bug Invaders: the combo', () => {
  const kill = (state) => shoot({ ...state, bugs: [bugAt(150, 100)] }, { x: 150, y: 100 }).state;
  const afterKills = (kills) => range(kills).reduce(kill, scene('endless'));
  const nextWorth = (state) => kill(state).score - state.score;

  it('raises the multiplier at every fifth kill, up to five times', () => {
    assert.deepEqual([3, 4, 9, 19, 40].map(afterKills).map(nextWorth), [10, 20, 30, 50, 50]);
  });

  it('ends after a second and a half without a kill, but waits while there is nothing to shoot', () => {
    const idling = { ...afterKills(5), bugs: [bugAt(50, 0)] };
    assert.equal(nextWorth(run(idling, 88).state), 20);
    assert.equal(nextWorth(run(idling, 90).state), 10);
    assert.equal(nextWorth(run(afterKills(5), 600).state), 20);
  });

  it('ends with a lost life', () => {
    assert.equal(nextWorth(run({ ...afterKills(5), bugs: [escaping()] }).state), 10);
  });
});

describe('Bug Invaders: Endless', () => {
  it('makes each wave longer, denser and faster than the last', () => {
    const plans = [1, 2, 3, 4, 6, 7, 8, 9, 11, 19].map(planOf);
    plans.slice(1).forEach(({ bugs, gapTicks, haste }, index) => {
      assert.ok(bugs > plans[index].bugs && gapTicks < plans[index].gapTicks && haste > plans[index].haste);
    });
  });

  it('shows every kind of bug, and a tougher boss every fifth wave', () => {
    const kinds = new Set();
    const bosses = [];
    const watch = ({ state, events }) => {
      for (const { kind } of state.bugs) kinds.add(kind);
      if (events.some(({ type }) => type === 'bossArrived'))
        bosses.push([state.wave.number, state.boss.health]);
    };
    playOut(start(1), perfectBot(), { watch, until: ({ wave }) => wave.number > 10 });
    assert.deepEqual([...kinds], ['typo', 'offByOne', 'regression', 'edgeCase', 'heisenbug', 'leak', 'race']);
    assert.deepEqual(bosses, [
      [5, 20],
      [10, 30],
    ]);
  });

  it('pays for a boss, which drops an Undo, and plays on', () => {
    const boss = { ...cruisingBoss(2), health: 1 };
    const { state } = shoot(scene('endless', { boss }), boss);
    assert.deepEqual([state.score, state.gifts[0].power, state.phase.name], [400, 'undo', 'fighting']);
  });

  it('clears the field when a bug gets past, so that one slip costs one life', () => {
    const { state } = run(scene('endless', { bugs: [escaping(), escaping(), bugAt(200, 400)] }));
    assert.deepEqual([state.lives, state.bugs, state.score], [2, [], 0]);
  });

  it('brings the same bugs for a seed, however it is played', () => {
    const [one, other] = [perfectBot(), humanBot(1)].map((bot) => {
      const bugs = [];
      const watch = ({ state }) => bugs.push(...state.bugs.filter(({ ageTicks }) => ageTicks === 0));
      playOut(start(7), bot, { watch, until: ({ wave }) => wave.number > 4 });
      return [...new Set(bugs)];
    });
    assert.equal(one.length, 9 + 11 + 13 + 15);
    assert.deepEqual(one, other);
  });

  it('lasts two to five minutes for a bot with human reactions', () => {
    for (const seed of range(6)) {
      const minutes = playOut(start(seed), humanBot(seed)).ticks / 3600;
      assert.ok(minutes >= 2 && minutes <= 5, `seed ${seed} lasted ${minutes} minutes`);
    }
  });

  it('beats a perfect bot in the end, and ranks it by score with its wave', () => {
    for (const seed of range(2)) {
      const state = playOut(start(seed), perfectBot(), { until: ({ ticks }) => ticks > 15 * 3600 });
      assert.deepEqual(invaders.outcome(state)?.result, { score: state.score, level: state.wave.number });
    }
  });
});
