import assert from 'node:assert/strict';
import { range } from '../../../src/primitives/lists';
import { agentStartedBy } from '../../../src/waiting/agents';
import { mentions } from '../../../src/waiting/jobs';
import { jobName } from '../../../src/waiting/job-name';
import { readSignalArgument, readSignalFile } from '../../../src/waiting/signals';
import { hear, NO_WORK, shownJobs } from '../../../src/waiting/work';

const SECOND = 1000;

/** Each step is a time in seconds, a state, and whatever else sets it apart from a report of the command "make". */
function after(...steps: [number, string, object?][]) {
  return steps.reduce(
    (work, [seconds, state, more]) =>
      hear(work, { id: 'make', name: 'make', kind: 'command', state, at: seconds * SECOND, ...more }, true),
    NO_WORK,
  );
}
const told = (work) => work.notices.queue.map(({ name, verdict }) => `${name} ${verdict}`);
const shown = (work, seconds) =>
  shownJobs(work, seconds * SECOND).map(({ name, state }) => `${name} ${state}`);
const as = (kind, name = kind, more = {}) => ({ id: `${kind} ${name}`, name, kind, ...more });

describe('a command that ends', () => {
  it('is told with its name, verdict and duration, each apart', () => {
    const [{ kind, name, verdict, ms }] = after(
      [0, 'working'],
      [9, 'failed', { verdict: 'failed, exit 1', isLast: true }],
    ).notices.queue;
    assert.deepEqual([kind, name, verdict, ms], ['failed', 'make', 'failed, exit 1', 9000]);
  });

  it('interrupts nobody if it was quick, unless its start was not seen', () => {
    assert.deepEqual(told(after([0, 'working'], [0.2, 'done'])), []);
    assert.deepEqual(told(after([0, 'working', { isOld: true }], [0.2, 'done'])), ['make finished']);
  });

  it('makes no notice for someone who is at work', () => {
    assert.deepEqual(told(hear(NO_WORK, { ...as('signal'), state: 'waiting', at: 0 }, false)), []);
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
    const [{ elapsedMs, usualMs }] = shownJobs(work, 125 * SECOND);
    assert.deepEqual([elapsedMs, usualMs], [5000, 20_000]);
    assert.doesNotMatch(JSON.stringify(work.durations), /make/);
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

  it('tells of a failure, and then of its mending, which does not take its place', () => {
    assert.deepEqual(
      told(after([0, 'working', tsc], [1, 'failed', tsc], [5, 'working', tsc], [6, 'done', tsc])),
      ['tsc failed', 'tsc finished'],
    );
  });
});

describe('notices', () => {
  const [terminal, file] = [as('agent'), as('signal', 'agent')];

  it('queue with questions first, then failures', () => {
    assert.deepEqual(told(after([0, 'failed'], [5, 'waiting', file], [10, 'done', file])), [
      'agent needs you',
      'make failed',
      'agent finished',
    ]);
  });

  it('are one when two sources tell of one thing within two seconds, and keep its words', () => {
    const work = after(
      [0, 'waiting', { ...terminal, isBareBell: true }],
      [1.9, 'waiting', { ...file, message: 'Which port?' }],
    );
    assert.deepEqual(
      [work.notices.queue.map(({ message }) => message), shown(work, 2)],
      [['Which port?'], ['agent waiting']],
    );
    assert.equal(after([0, 'waiting', terminal], [2.1, 'waiting', file]).notices.count, 2);
  });

  it('take a bell at the end of a turn for no question, whichever comes first', () => {
    const steps = [
      ['waiting', { ...terminal, isBareBell: true }],
      ['done', file],
    ];
    for (const [first, second] of [steps, steps.toReversed()])
      assert.deepEqual(told(after([0, ...first], [1, ...second])), ['agent finished']);
  });

  it('are two for two commands that fail together', () => {
    assert.equal(told(after([0, 'failed'], [0, 'failed', as('command')])).length, 2);
  });

  it('are one for a flood, however long, and from however many names', () => {
    for (const step of [
      (n) => ['waiting', { ...terminal, isBareBell: n > 0 }],
      (n) => [n % 2 ? 'done' : 'working', file],
      (n) => ['done', as('signal', `${n}`)],
    ]) {
      const work = after(...range(500).map((n) => [n / 10, ...step(n)]));
      assert.deepEqual([work.notices.count, work.jobs.length <= 50], [1, true]);
    }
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

  it('is a word and a message, however it was typed', () => {
    for (const text of [
      'waiting Which port?\n',
      '"Waiting Which port?" \r\n',
      'WAITING: Which\n port?',
      'waiting \x1b[31mWhich\x1b]0;x\x07 \u202eport?',
    ]) {
      assert.deepEqual(readSignalFile('claude', text), {
        name: 'Claude Code',
        state: 'waiting',
        message: 'Which port?',
      });
    }
    assert.equal(readSignalFile('a', `done ${'x'.repeat(60_000)}`).message.length, 200);
  });

  it('is nothing if it is empty or unknown, and an error from the command', () => {
    assert.deepEqual(
      ['', ' \n', 'doneish', '\0\0', '<b>done</b>'].flatMap((text) => readSignalFile('a', text) ?? []),
      [],
    );
    for (const given of [undefined, 'done', { name: 'a', state: 'over' }, { state: 'done' }])
      assert.throws(() => readSignalArgument(given), /state is working, waiting/);
  });
});

describe('a command line', () => {
  it('mentions only whole words', () => {
    assert.deepEqual(
      ['npx tsc -w', './node_modules/.bin/TSC', 'cat tsconfig.json', 'ls'].map((line) =>
        mentions(line, ['tsc', ' ']),
      ),
      [true, true, false, false],
    );
  });

  it('starts an agent only if that is its program', () => {
    assert.deepEqual(
      ['claude -c', 'A=1 npx -y @openai/codex', 'cat CLAUDE.md', 'git commit -m gemini'].map(
        (line) => agentStartedBy(line)?.id,
      ),
      ['claude', 'codex', undefined, undefined],
    );
  });
});
