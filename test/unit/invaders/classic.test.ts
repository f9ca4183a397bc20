import assert from 'node:assert/strict';
import { ESCAPE_LINE } from '../../../src/games/invaders/field';
import { invaders } from '../../../src/games/invaders/game';
import { KEYBOARD_Y } from '../../../src/games/invaders/keyboard';
import { range } from '../../../src/primitives/lists';
import { humanBot, perfectBot, playOut } from '../../../scripts/bots/invaders';
import { boltAt, bugAt, cruisingBoss, run, scene, shoot, shotAt } from './scenes';

const start = (seed) => invaders.start({ mode: 'classic' }, seed);
const finalOutcome = (state) => invaders.outcome(playOut(state, () => []));

describe('Bug Invaders: Classic', () => {
  it('hatches a bug each second, at places that differ', () => {
    const { bugs } = run(start(1), 220).state;
    assert.deepEqual(
      bugs.map((bug) => bug.ageTicks),
      [190, 130, 70, 10],
    );
    assert.equal(new Set(bugs.map((bug) => bug.x)).size, 4);
  });

  it('lets a bug fall for four seconds before it costs a life', () => {
    const hatched = run(start(1), 30).state;
    assert.equal(run(hatched, 239).state.lives, 3);
    assert.equal(run(hatched, 241).state.lives, 2);
  });

  it('is lost by standing still, when exactly three bugs have passed', () => {
    for (const seed of range(20)) {
      const { state, events } = run(start(seed), 600);
      const losses = events.filter(({ type }) => type === 'hurt');
      assert.deepEqual(
        losses.map(({ by, at }) => [by, at.serial]),
        range(3).map((serial) => ['bug', serial]),
      );
      assert.deepEqual(invaders.outcome(state).result, { score: 0 });
      assert.equal(invaders.outcome(state).won, false);
    }
  });

  it('takes a life for each of two bugs that pass together, down to none', () => {
    const bugs = [bugAt(50, ESCAPE_LINE - 1), bugAt(250, ESCAPE_LINE - 1)];
    assert.equal(run(scene('classic', { bugs })).state.lives, 1);
    const last = run(scene('classic', { bugs, lives: 1 }));
    assert.equal(last.state.lives, 0);
    assert.equal(last.count('lost'), 1);
  });

  it('gives 10 points a bug, and brings the boss at exactly 150 on an emptied field', () => {
    const scores = [];
    const watch = ({ state, events }) => {
      if (events.some(({ type }) => type === 'squashed')) scores.push(state.score);
    };
    const state = playOut(start(3), perfectBot(), { watch, until: ({ boss }) => boss });
    assert.deepEqual(
      scores,
      range(15).map((kills) => 10 * (kills + 1)),
    );
    assert.deepEqual([state.bugs, state.shots, state.boss.health], [[], [], 10]);
  });

  it('stops at 150 when two shots land in one tick, and spares the life that a third bug would cost', () => {
    const bugs = [bugAt(50, 200), bugAt(250, 200), bugAt(150, ESCAPE_LINE - 1)];
    const { state } = run(scene('classic', { score: 140, bugs, shots: [shotAt(50, 210), shotAt(250, 210)] }));
    assert.deepEqual([state.score, state.lives, state.bugs, state.shots], [150, 3, [], []]);
    assert.ok(state.boss);
  });

  it('is won by a bot that has only the keys, on every one of 40 seeds', () => {
    for (const seed of range(40)) {
      const state = playOut(start(seed), seed % 2 ? humanBot(seed) : perfectBot());
      assert.equal(invaders.outcome(state).won, true, `seed ${seed}`);
    }
  });

  it('records the score of a run that is ended early', () => {
    const { won, result } = invaders.outcome(invaders.resign(scene('classic', { score: 70 })));
    assert.deepEqual([won, result], [false, { score: 70 }]);
  });
});

describe('Bug Invaders: the Boss Bug', () => {
  const fight = { ...start(1), score: 150, boss: cruisingBoss(0) };

  function afterHits(hits) {
    return range(hits).reduce((state) => shoot(state, state.boss).state, fight);
  }

  it('dies on the tenth hit, and the win is timed at that hit', () => {
    assert.equal(afterHits(9).boss.health, 1);
    assert.equal(afterHits(10).boss, null);
    const { won, result } = finalOutcome(afterHits(10));
    assert.deepEqual([won, result], [true, { lives: 3, ticks: 10, score: 150 }]);
  });

  it('stays beaten when the run is ended while it explodes', () => {
    assert.equal(invaders.outcome(afterHits(10)), undefined);
    assert.equal(invaders.outcome(invaders.resign(afterHits(10))).won, true);
  });

  it('takes its bolts with it', () => {
    const state = { ...afterHits(9), lives: 1, bolts: [boltAt(fight.keyboard.x, KEYBOARD_Y)] };
    assert.equal(finalOutcome(shoot(state, state.boss).state).result.lives, 1);
  });

  it('fires once a second, and comes alone', () => {
    const { state, count } = run({ ...fight, lives: 9 }, 600);
    assert.equal(count('bossFired'), 10);
    assert.deepEqual(state.bugs, []);
  });

  it('sweeps sideways and bobs up and down', () => {
    const places = range(24).map((step) => run({ ...fight, lives: 9 }, step * 10).state.boss);
    const span = (values) => Math.max(...values) - Math.min(...values);
    assert.ok(span(places.map(({ x }) => x)) > 150);
    assert.ok(span(places.map(({ y }) => y)) > 40);
  });

  it('costs a life with a hit, and then cannot hurt for a second and a half', () => {
    const struck = (state) => run({ ...state, bolts: [boltAt(state.keyboard.x, KEYBOARD_Y)] }).state;
    const once = struck(scene('classic'));
    assert.deepEqual([once.lives, once.bolts], [2, []]);
    assert.equal(struck(run(once, 88).state).lives, 2);
    assert.equal(struck(run(once, 89).state).lives, 1);
  });

  it('beats a player who stands still', () => {
    const { detail, result } = finalOutcome(fight);
    assert.deepEqual([detail, result], ['The Boss Bug had 10 hit points left.', { score: 150 }]);
  });
});
