import assert from 'node:assert/strict';
import { range } from '../../../src/primitives/lists';
import { jobName } from '../../../src/waiting/command-line';
import { offerFor } from '../../../src/waiting/offer';
import { orphansAmong, rowsOf } from '../../../src/waiting/rows';
import { SteadyClock } from '../../../src/waiting/steady-clock';
import { allJobs, onOwnClock, readWindow } from '../../../src/waiting/windows';
import { published } from '../../../src/waiting/work';
import { Listener } from '../../support/work';

const SECOND = 1000;

/** Each step is a time in seconds, a state, and whatever else sets it apart from a report of the command "make". */
function after(...steps: [number, string, object?][]) {
  return steps.reduce(
    (listener, [seconds, state, more]) =>
      listener.hear({ id: 'make', name: 'make', kind: 'command', state, at: seconds * SECOND, ...more }),
    new Listener(),
  );
}
const told = (listener) => listener.told;
const shown = (listener, seconds) => listener.listedAt(seconds * SECOND);
const as = (kind, name = kind, more = {}) => ({ id: `${kind} ${name}`, name, kind, ...more });

describe('a command that ends', () => {
  it('is told with its name, verdict and duration, each apart', () => {
    const [{ event }] = after([0, 'working'], [9, 'failed', { verdict: 'failed, exit code 1', isLast: true }])
      .notices.queue;
    assert.deepEqual(
      [event.kind, event.name, event.verdict, event.ms],
      ['failed', 'make', 'failed, exit code 1', 9000],
    );
  });

  it('interrupts nobody if it was quick, unless its start was not seen', () => {
    assert.deepEqual(told(after([0, 'working'], [0.2, 'done'])), []);
    assert.deepEqual(told(after([0, 'working', { isOld: true }], [0.2, 'done'])), ['make finished']);
  });

  it('shows how long it usually takes, from its successes, and stores no command line', () => {
    const work = after(
      [0, 'working'],
      [10, 'done'],
      [20, 'working'],
      [24, 'failed'],
      [30, 'working'],
      [80, 'done'],
      [90, 'working'],
      [110, 'done'],
      [120, 'working'],
    );
    const [{ startedAt, usualMs }] = work.work.jobs;
    assert.deepEqual([startedAt, usualMs], [120_000, 20_000]);
    assert.doesNotMatch(JSON.stringify(work.work.durations), /make/);
  });

  it('has a name of one short line', () => {
    assert.deepEqual([jobName(' make \n all '), jobName('x'.repeat(500)).length], ['make all', 60]);
  });
});

describe('a watcher', () => {
  const tsc = as('watcher', 'tsc');

  it('is out of sight and silent while all is well', () => {
    const work = after([0, 'working', tsc], [1, 'done', tsc]);
    assert.deepEqual([told(work), shown(work, 2)], [[], []]);
  });

  it('tells of a failure, and then of its mending, which takes its place', () => {
    assert.deepEqual(
      told(after([0, 'working', tsc], [1, 'failed', tsc], [5, 'working', tsc], [6, 'done', tsc])),
      ['tsc finished'],
    );
  });
});

describe('notices', () => {
  const terminal = as('agent');
  const file = as('signal', 'agent');

  it('queue with questions first, then failures', () => {
    assert.deepEqual(told(after([0, 'failed'], [5, 'waiting', file], [10, 'done', as('signal', 'other')])), [
      'agent needs you',
      'make failed',
      'other finished',
    ]);
  });

  it('are one when two sources tell of one thing within two seconds, and keep its words', () => {
    const work = after(
      [0, 'waiting', { ...terminal, isVague: true }],
      [1.9, 'waiting', { ...file, message: 'Which port?' }],
    );
    assert.deepEqual(
      [work.notices.queue.map(({ event }) => event.message), shown(work, 2)],
      [['Which port?'], ['agent waiting']],
    );
  });

  it('take a bell at the end of a turn for no question, whichever comes first', () => {
    const steps = [
      ['waiting', { ...terminal, isVague: true }],
      ['done', file],
    ];
    for (const [first, second] of [steps, steps.toReversed()])
      assert.deepEqual(told(after([0, ...first], [1, ...second])), ['agent finished']);
  });

  it('are two for two commands that fail together', () => {
    assert.equal(told(after([0, 'failed'], [0, 'failed', as('command')])).length, 2);
  });

  it('are never merged with unrelated news, however close', () => {
    assert.deepEqual(
      told(
        after([0, 'failed', as('signal', 'deploy')], [0.5, 'failed'], [1, 'failed', as('signal', 'lint')]),
      ),
      ['lint failed', 'make failed', 'deploy failed'],
    );
  });

  it('go when their question is answered, their server restarts, or their command passes', () => {
    const server = as('watcher');
    const again = { id: 'again', isLast: true };
    assert.deepEqual(told(after([0, 'waiting', file], [5, 'working', file])), []);
    assert.deepEqual(told(after([0, 'failed', server], [5, 'idle', server])), []);
    assert.deepEqual(told(after([0, 'failed', { isLast: true }], [9, 'done', again])), ['make finished']);
  });

  it('of a finished turn go when the next one starts, but a watcher’s next cycle leaves its success', () => {
    const [hooks, tsc] = [as('conversation', 'Codex'), as('watcher', 'tsc')];
    assert.deepEqual(told(after([0, 'working', hooks], [9, 'done', hooks], [20, 'working', hooks])), []);
    assert.deepEqual(told(after([0, 'working', tsc], [9, 'done', tsc], [10, 'working', tsc])), [
      'tsc finished',
    ]);
  });

  it('are one for a flood, however long', () => {
    for (const step of [
      (n) => ['waiting', { ...terminal, isVague: n > 0 }],
      (n) => [n % 2 ? 'done' : 'working', file],
    ]) {
      const work = after(...range(500).map((n) => [n / 10, ...step(n)]));
      assert.equal(work.notices.count, 1);
    }
  });
});

describe('an agent that is heard in several ways', () => {
  const [terminal, hooks, snippet] = ['agent', 'conversation', 'signal'].map((kind) => as(kind, 'Claude'));
  const stops = ['stopped', { ...terminal, isVague: true }];
  const begun = [terminal, hooks, snippet].map((source) => [0, 'working', source]);

  it('asks once, whichever tells first, and works again as soon as anything shows it', () => {
    const steps = [stops, ['waiting', hooks], ['waiting', snippet]];
    for (const order of [steps, steps.toReversed()]) {
      const work = after(...begun, ...order.map((step, place) => [5 + place / 2, ...step]));
      assert.deepEqual(
        [told(work), work.notices.count, shown(work, 7)],
        [['Claude needs you'], 1, ['Claude waiting']],
      );
      work.hear({ ...terminal, state: 'working', at: 9000 });
      assert.deepEqual([told(work), shown(work, 9)], [[], ['Claude working']]);
    }
  });

  it('is stopped, and no success, when only its title tells', () => {
    const work = after(...begun, [5, ...stops]);
    assert.deepEqual([work.standing[0].event.kind, shown(work, 6)], ['ready', ['Claude stopped']]);
  });

  it('has a row and a notice for each conversation', () => {
    const second = { ...hooks, id: 'second' };
    const work = after(...begun, [5, 'waiting', hooks], [5.1, 'waiting', snippet], [5.2, 'waiting', second]);
    assert.deepEqual([told(work).length, shown(work, 6)], [2, ['Claude waiting', 'Claude waiting']]);
  });

  it('goes with its terminal', () => {
    const before = after(...begun);
    const now = after(...begun, [5, 'idle', { ...terminal, isLast: true }]);
    assert.deepEqual(
      orphansAmong(now.work.jobs, rowsOf(before.work.jobs)).map(({ id }) => id),
      [hooks.id],
    );
  });
});

describe('another window', () => {
  const { work } = after(
    [0, 'waiting', { message: 'Run rm -rf secret?' }],
    [1, 'done', as('conversation', 'Codex', { isMachineWide: true })],
  );
  const text = JSON.stringify({ id: crypto.randomUUID(), name: 'api', at: 5000, ...published(work) });

  it('is told no message, and nothing that it hears by itself', () =>
    assert.doesNotMatch(text, /secret|Codex/));

  it('has its jobs listed until it falls silent', () => {
    const listed = (now) => allJobs([], [readWindow(text)], now).map(({ name }) => name);
    assert.deepEqual(
      [listed(16_000), listed(17_000), readWindow(text.slice(0, -9))],
      [['make'], [], undefined],
    );
  });
});

describe('when the wall clock is set', () => {
  const MONTH = 30 * 24 * 3600 * SECOND;
  let machine;
  const openWindow = () =>
    new SteadyClock(
      () => machine.wall,
      () => machine.uptime,
    );
  const pass = (ms, jump = 0) => (machine = { wall: machine.wall + ms + jump, uptime: machine.uptime + ms });
  beforeEach(() => (machine = { wall: 100 * MONTH, uptime: 0.25 }));

  it('a window’s clock carries on, back and forth, and counts the machine’s sleep', () => {
    const clock = openWindow();
    const start = clock.now();
    const times = [-MONTH, 0, MONTH, 60_000].map((jump) => {
      pass(SECOND, jump);
      return clock.now() - start;
    });
    assert.deepEqual([times, clock.lead], [[1000, 2000, 3000, 64_000], 0]);
  });

  it('another window’s times stay true, whichever opened first, and even between a write and its reading', () => {
    for (const [openedLate, jumpBeforeReading] of [
      [undefined, 0],
      ['writer', 0],
      ['reader', 0],
      [undefined, -MONTH],
    ]) {
      const clocks = { writer: openWindow(), reader: openWindow() };
      for (const clock of Object.values(clocks)) clock.now();
      pass(SECOND, -MONTH);
      if (openedLate) clocks[openedLate] = openWindow();
      const { work } = after([clocks.writer.now() / SECOND, 'working']);
      pass(5000);
      const text = JSON.stringify({
        id: crypto.randomUUID(),
        name: 'api',
        at: machine.wall,
        ...published(work, clocks.writer.lead),
      });
      pass(0, jumpBeforeReading);
      const other = onOwnClock(readWindow(text), undefined, clocks.reader);
      const now = clocks.reader.now();
      assert.deepEqual(
        allJobs([], [other], now).map(({ startedAt }) => now - startedAt),
        [5000],
      );
      assert.deepEqual(allJobs([], [other], now + 12_000), []);
    }
  });
});

describe('the offer of a break', () => {
  it('comes for work that usually takes over a minute, with the paused game or one that fits', () => {
    const offer = (usualMs, paused?) => offerFor([{ state: 'working', usualMs }], paused, 0)?.game;
    assert.deepEqual(
      [offer(undefined), offer(60_000), offer(70_000), offer(600_000), offer(70_000, 'invaders')],
      [undefined, undefined, 'memory', 'tetris', 'invaders'],
    );
  });

  it('gives the time that is left, and none for work that is about to end', () => {
    const minutesAt = (seconds) =>
      offerFor([{ state: 'working', usualMs: 100_000, startedAt: 0 }], undefined, seconds * SECOND)?.minutes;
    assert.deepEqual([0, 40, 95, 300].map(minutesAt), [2, 1, undefined, undefined]);
  });
});

describe('a signal', () => {
  it('that was left over is shown and never told, and work is believed for ten quiet minutes', () => {
    const work = after(
      [0, 'waiting', as('signal', 'old', { isOld: true })],
      [0, 'working', as('signal', 'busy')],
    );
    assert.deepEqual(
      [told(work), shown(work, 599), shown(work, 601)],
      [[], ['old waiting', 'busy working'], ['old waiting']],
    );
  });

  it('that was left over makes way for new work, when there are too many', () => {
    const leftOver = range(205).map((n) => [0, 'failed', as('signal', `old ${n}`, { isOld: true })]);
    assert.ok(shown(after(...leftOver, [1, 'working']), 2).includes('make working'));
  });
});
