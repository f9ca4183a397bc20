import assert from 'node:assert/strict';
import { LEFTMOST, RIGHTMOST } from '../../../src/games/invaders/field';
import { invaders } from '../../../src/games/invaders/game';
import { press, release, run, scene } from './scenes';

describe('Bug Invaders: the keyboard', () => {
  const still = scene('classic');
  const drift = (state) => Math.sign(run(state).state.keyboard.x - state.keyboard.x);

  it('stops at the edges, and crosses in a second and a half', () => {
    const atLeft = run(press(still, 'left'), 200).state;
    assert.equal(atLeft.keyboard.x, LEFTMOST);
    const crossing = press(release(atLeft, 'left'), 'right');
    assert.ok(run(crossing, 89).state.keyboard.x < RIGHTMOST - 1);
    assert.equal(Math.round(run(crossing, 90).state.keyboard.x), RIGHTMOST);
  });

  it('follows the last direction pressed, then the one still held', () => {
    const both = press(still, 'left', 'right');
    assert.equal(drift(both), 1);
    assert.equal(drift(release(both, 'right')), -1);
    assert.equal(drift(release(release(both, 'right'), 'left')), 0);
  });

  it('fires at the press, without waiting for a tick', () => {
    const { state, events } = invaders.act(still, { key: 'fire', type: 'press' });
    assert.deepEqual(events, [{ type: 'fired' }]);
    assert.equal(state.shots[0].x, still.keyboard.x);
  });

  it('fires four shots a second while held, moving or not', () => {
    const { state, count } = run(press(still, 'fire', 'right'), 120);
    assert.equal(count('fired'), 8);
    assert.equal(state.keyboard.x, RIGHTMOST);
  });

  it('fires once for one tap', () => {
    assert.equal(run(release(press(still, 'fire'), 'fire'), 60).state.keyboard.shotsFired, 1);
  });

  it('keeps a tap made while reloading, but fires no faster for hammering', () => {
    const tap = (state) => release(press(state, 'fire'), 'fire');
    const hammered = tap(tap(tap(still)));
    assert.equal(run(hammered, 14).state.keyboard.shotsFired, 1);
    assert.equal(run(hammered, 60).state.keyboard.shotsFired, 2);
  });

  it('neither moves nor fires once the player has stepped away', () => {
    const { state, count } = run(invaders.letGo(press(still, 'left', 'fire')), 60);
    assert.equal(state.keyboard.x, still.keyboard.x);
    assert.equal(count('fired'), 0);
  });
});
