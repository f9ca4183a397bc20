import assert from 'node:assert/strict';
import { decide, type Situation, type Turn } from '../../../src/host/breaks/appear-rule';

const turn = (seconds: number, more: Partial<Turn> = {}): Turn => ({
  kind: 'conversation',
  state: 'working',
  elapsedMs: seconds * 1000,
  ...more,
});

const decided = (jobs: Turn[], more: Partial<Situation> = {}) =>
  decide({
    jobs,
    seconds: 20,
    isWindowFocused: true,
    arcade: 'hidden',
    sinceChanceMs: Infinity,
    workingBefore: 1,
    ...more,
  });

describe('the game that appears by itself', () => {
  it('waits until the oldest turn has lasted long enough', () => {
    assert.deepEqual(decided([turn(3), turn(5)]), { againInMs: 15_000, working: 2 });
    assert.equal(decided([turn(20)]).move, 'appear');
    assert.equal(decided([turn(20, { kind: 'agent' })]).move, 'appear');
  });

  it('does not appear when it is off, out of focus, in sight, or while an agent asks', () => {
    const cases: Partial<Situation>[] = [{ seconds: 0 }, { isWindowFocused: false }, { arcade: 'visible' }];
    for (const more of cases) assert.deepEqual(decided([turn(30)], more), { working: 1 });
    assert.deepEqual(decided([turn(30), turn(5, { state: 'waiting' })]), { working: 1 });
  });

  it('counts only this window’s agents that will call', () => {
    const others: Partial<Turn>[] = [{ kind: 'command' }, { window: 'api' }, { isUnheard: true }];
    for (const more of others) assert.deepEqual(decided([turn(30, more)]), { working: 0 });
  });

  it('gives each turn one chance', () => {
    assert.deepEqual(decided([turn(90)], { sinceChanceMs: 60_000 }), { working: 1 });
    assert.equal(decided([turn(90), turn(25)], { sinceChanceMs: 60_000 }).move, 'appear');
  });

  it('goes when any agent asks or ends, unless it was touched', () => {
    const untouched = { arcade: 'untouched', workingBefore: 2 } as const;
    assert.equal(decided([turn(30), turn(5)], untouched).move, undefined);
    for (const state of ['waiting', 'done', 'failed', 'stopped', 'idle'] as const) {
      const jobs = [turn(30), turn(5, { state })];
      assert.equal(decided(jobs, untouched).move, 'go');
      assert.equal(decided(jobs, { ...untouched, arcade: 'visible' }).move, undefined);
    }
    assert.equal(decided([], untouched).move, 'go');
  });
});
