import assert from 'node:assert/strict';
import { type Break, isUp, playedAt } from '../../../src/waiting/break-clock';

const playedAtMinutes = (...minutes: number[]) =>
  minutes.reduce<Break | undefined>((current, minute) => playedAt(current, minute * 60_000), undefined)!;

describe('a break', () => {
  it('is up after its length, and never without one', () => {
    assert.equal(isUp(playedAtMinutes(0, 1, 2), 3), false);
    assert.equal(isUp(playedAtMinutes(0, 1, 2, 3), 3), true);
    assert.equal(isUp(playedAtMinutes(0, 1, 2, 3), 0), false);
  });

  it('starts over after a stretch of work', () => {
    assert.equal(isUp(playedAtMinutes(0, 1, 2, 30), 3), false);
  });
});
