import assert from 'node:assert/strict';
import { orphansAmong, provenSourceOf, rowsOf } from '../../../src/waiting/rows';
import { whichOf } from '../../../src/waiting/shown';
import { countedRows, countsOf, nextNeedingYou } from '../../../src/waiting/status';
import { allJobs, readWindow } from '../../../src/waiting/windows';
import { published } from '../../../src/waiting/work';
import { Listener } from '../../support/work';

const hooks = (id, more = {}) => ({ id, name: 'Codex', folder: 'api', kind: 'conversation', ...more });
const inTerminal = (number) => ({ pane: `pane ${number}`, terminalNumber: number });
const matched = (id, number) => hooks(id, { ...inTerminal(number), hasTerminal: true });
const terminal = (number, more = {}) => ({
  ...hooks(`terminal ${number}`, inTerminal(number)),
  kind: 'agent',
  ...more,
});
/** Each step is a time in seconds, a state and a source. */
const after = (...steps) =>
  steps.reduce(
    (listener, [seconds, state, source]) => listener.hear({ ...source, state, at: seconds * 1000 }),
    new Listener(),
  );
const rowsAfter = (...steps) => rowsOf(after(...steps).work.jobs);
const described = (rows) => rows.map(({ lead }) => `${whichOf(lead.id, rows)} ${lead.state}`).sort();

describe('several conversations in one folder', () => {
  it('have one row each, named after their terminals, whatever command started them', () => {
    const rows = rowsAfter(
      [0, 'idle', terminal(1)],
      [0, 'working', terminal(2, { kind: 'command', name: 'sh wrapper.sh', folder: 'project' })],
      [1, 'working', matched('a', 1)],
      [2, 'waiting', { ...matched('b', 2), terminalName: 'review' }],
      [3, 'working', hooks('under-tmux', { hasTerminal: true })],
    );
    assert.deepEqual(described(rows), ['review waiting', 'session tmux working', 'terminal 1 working']);
  });

  it('keep one’s question while the other’s title shows work, and lose it when its own does', () => {
    const steps = [
      [0, 'working', matched('a', 1)],
      [0, 'working', matched('b', 2)],
      [5, 'waiting', matched('a', 1)],
      [6, 'working', terminal(2)],
    ];
    assert.deepEqual(after(...steps).told, ['Codex needs you']);
    assert.deepEqual(after(...steps, [7, 'working', terminal(1)]).told, []);
  });

  it('give two notices for two questions at once, each with its own terminal', () => {
    const { standing } = after(
      [5, 'waiting', terminal(1)],
      [5.1, 'waiting', matched('b', 2)],
      [5.2, 'waiting', matched('a', 1)],
      [5.3, 'waiting', terminal(2)],
    );
    assert.deepEqual(standing.map(({ told }) => told.map(({ job }) => job).sort()).sort(), [
      ['a', 'terminal 1'],
      ['b', 'terminal 2'],
    ]);
  });

  it('are paired with the titles that began their turns, when their hooks run in a daemon', () => {
    const steps = [
      [0, 'working', hooks('a')],
      [0.2, 'working', terminal(2)],
      [9, 'working', terminal(1)],
      [9.3, 'working', hooks('b')],
      [20, 'waiting', hooks('a')],
    ];
    assert.deepEqual(described(rowsAfter(...steps)), ['terminal 1 working', 'terminal 2 waiting']);
    assert.equal(
      countsOf(rowsAfter(...steps, [21, 'waiting', terminal(2)], [25, 'working', terminal(2)])).needYou,
      0,
    );
  });

  it('are not paired with a terminal that was only starting up', () => {
    const rows = rowsAfter(
      [0, 'idle', terminal(1)],
      [1, 'working', terminal(2)],
      [1.1, 'stopped', terminal(2)],
      [2, 'working', hooks('a')],
      [3, 'waiting', hooks('a')],
    );
    assert.equal(rows[0].lead.id, 'a');
  });

  it('lead to no terminal without proof', () => {
    const sourceAfter = (...steps) => {
      const { jobs } = after(...steps).work;
      return provenSourceOf(
        jobs.find(({ id }) => id === 'a'),
        jobs,
      )?.id;
    };
    const asks = [5, 'waiting', hooks('a')];
    assert.deepEqual(
      [
        sourceAfter([0, 'idle', terminal(1)], asks),
        sourceAfter([0, 'idle', terminal(1)], [4, 'stopped', terminal(2, { isVague: true })], asks),
        sourceAfter([5, 'waiting', terminal(1)], [5, 'waiting', terminal(2)], asks),
        sourceAfter([5, 'waiting', terminal(1)], [5, 'waiting', hooks('a', { hasTerminal: true })]),
        sourceAfter([5, 'waiting', terminal(1)], [5, 'waiting', matched('b', 1)], asks),
        sourceAfter([0, 'working', terminal(1)], [5, 'waiting', terminal(2)], asks),
      ],
      [undefined, undefined, undefined, undefined, undefined, 'terminal 2'],
    );
  });

  it('do not take another’s terminal for that of one which asks from elsewhere', () => {
    const steps = [
      [0, 'working', hooks('a')],
      [9, 'waiting', hooks('a')],
      [20, 'working', terminal(1)],
      [30, 'stopped', terminal(1, { isVague: true })],
    ];
    const { jobs } = after(...steps).work;
    const closed = after(...steps, [40, 'idle', terminal(1, { isLast: true })]).work.jobs;
    assert.deepEqual(
      [countsOf(rowsOf(jobs)).needYou, provenSourceOf(jobs.at(-1), jobs), orphansAmong(closed, rowsOf(jobs))],
      [1, undefined, []],
    );
  });

  it('lose the question of a daemon’s conversation whose own terminal closes', () => {
    const steps = [
      [0, 'working', hooks('a')],
      [0, 'working', terminal(1)],
      [9, 'working', hooks('b')],
      [9, 'working', terminal(2)],
      [20, 'waiting', hooks('a')],
    ];
    const { jobs } = after(...steps, [30, 'idle', terminal(1, { isLast: true })]).work;
    assert.deepEqual(
      orphansAmong(jobs, rowsAfter(...steps)).map(({ id }) => id),
      ['a'],
    );
  });

  it('do not lose the one under tmux when the other’s terminal closes', () => {
    const begun = [
      [0, 'working', terminal(1)],
      [0, 'waiting', hooks('a', { hasTerminal: true })],
    ];
    const now = after(...begun, [5, 'idle', terminal(1, { isLast: true })]);
    assert.deepEqual(orphansAmong(now.work.jobs, rowsAfter(...begun)), []);
  });

  it('tell other windows which terminal is theirs, but not its name', () => {
    const source = hooks('a', { isMachineWide: true });
    const { work } = after([0, 'working', { ...source, ...inTerminal(3), terminalName: 'hunter2' }]);
    const id = crypto.randomUUID();
    const text = JSON.stringify({ id, name: 'api', at: 0, ...published(work) });
    assert.doesNotMatch(text, /hunter2/);
    const seenWith = (own) =>
      allJobs(own, [readWindow(text)], 1000).map((job) => [job.state, job.window, job.terminalNumber]);
    assert.deepEqual(seenWith(after([1, 'waiting', source]).work.jobs), [['waiting', id, 3]]);
    assert.deepEqual(seenWith([]), []);
  });
});

describe('the status bar', () => {
  const rows = rowsAfter(
    [0, 'failed', matched('failed', 1)],
    [1, 'waiting', matched('older', 2)],
    [2, 'waiting', matched('newer', 3)],
    [3, 'working', matched('busy', 4)],
    [4, 'done', matched('finished', 5)],
    [5, 'working', { id: 'make', name: 'make', kind: 'command' }],
  );

  it('counts agents, everything or nothing, and no agent before one is connected', () => {
    const counts = (status, hasAgents) => Object.values(countsOf(countedRows(rows, status, hasAgents)));
    assert.deepEqual(
      [counts('agents', true), counts('all', false), counts('off', true), counts('agents', false)],
      [
        [3, 1],
        [3, 2],
        [0, 0],
        [0, 0],
      ],
    );
  });

  it('leads to the oldest question, then to the others, then to failures, and around again', () => {
    let visited;
    const order = [1, 2, 3, 4].map(() => (visited = nextNeedingYou(rows, visited)).id);
    assert.deepEqual([order, nextNeedingYou([])], [['older', 'newer', 'failed', 'older'], undefined]);
  });
});
