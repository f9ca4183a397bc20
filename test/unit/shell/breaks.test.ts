import assert from 'node:assert/strict';
import { isUp, playedAt, type Break } from '../../../src/breaks/break-clock';
import { endNotice, jobName } from '../../../src/breaks/jobs';

const playedAtMinutes = (...minutes: number[]) =>
  minutes.reduce<Break | undefined>((current, minute) => playedAt(current, minute * 60_000), undefined)!;

describe('a break', () => {
  it('is up after its length, and never without one', () => {
    assert.equal(isUp(playedAtMinutes(0, 1, 2), 3), false);
    assert.equal(isUp(playedAtMinutes(0, 1, 2, 3), 3), true);
    assert.equal(isUp(playedAtMinutes(0, 1, 2, 3), 0), false);
  });

  it('starts afresh after a spell of work', () => {
    assert.equal(isUp(playedAtMinutes(0, 1, 2, 30), 3), false);
  });
});

describe('a job that ends', () => {
  it('is told with its name and exit code', () => {
    assert.deepEqual(endNotice({ name: 'npm test', startedAt: 0 }, 1, 9000), {
      kind: 'failed',
      text: 'npm test failed, exit 1',
    });
  });

  it('interrupts nobody if it was quick, unless its start was not seen', () => {
    assert.equal(endNotice({ name: 'ls', startedAt: 0 }, 0, 200), undefined);
    assert.equal(endNotice({ name: 'make' }, 0, 200)?.kind, 'succeeded');
  });

  it('has a name of one short line', () => {
    assert.equal(jobName(' make \n  all '), 'make all');
    assert.equal(jobName('x'.repeat(500)).length, 60);
  });
});
