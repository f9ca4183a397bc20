import assert from 'node:assert/strict';
import { readCommandLine } from '../../../src/waiting/command-line';
import { OutputParser } from '../../../src/waiting/output-parser';
import recorded from '../../fixtures/watchers.json';

function verdictsIn(output: string, line = 'npm test', kind = 'command') {
  return new OutputParser(kind, readCommandLine(line))
    .read(output)
    .filter(({ state }) => state === 'done' || state === 'failed')
    .map(
      ({ watcher, state, verdict }) =>
        `${watcher.prefix ? `[${watcher.prefix}] ` : ''}${watcher.tool} ${state}: ${verdict}`,
    );
}
const lastStateIn = (output: string) =>
  new OutputParser('command', readCommandLine('npm test')).read(output).at(-1)?.state;
const cycle = (tool, passed, failed) => [
  `${tool} done: ${passed}`,
  `${tool} failed: ${failed}`,
  `${tool} done: ${passed}`,
];

describe('the recorded output of a real watcher that passes, fails and is fixed', () => {
  for (const [name, verdicts, line] of [
    ['tsc', cycle('tsc', 'no errors', '1 error')],
    ['tsc --locale de', cycle('tsc', 'no errors', 'has errors'), 'tsc -w'],
    ['tsc --locale ja', cycle('tsc', 'no errors', 'has errors').slice(1), 'npm run watch'],
    ['vitest', cycle('Vitest', 'passed', '1 test failed')],
    ['jest', cycle('Jest', 'passed', '1 test failed')],
    ['jest, coverage', cycle('Jest', 'passed', 'has insufficient coverage')],
    ['node --watch', cycle('node', 'finished', 'crashed')],
    ['node --watch, a server', ['node failed: crashed']],
    ['nodemon', cycle('nodemon', 'finished', 'crashed')],
    ['nodemon, a server', ['nodemon failed: crashed']],
    ['vite', ['Vite failed: has an error']],
    ['pytest', cycle('pytest', 'passed', '1 test failed'), 'ptw .'],
    ['tsc and tsc', cycle('[a] tsc', 'no errors', '1 error').toSpliced(1, 0, '[b] tsc done: no errors')],
    ['jest and nodemon', ['[1] nodemon done: finished', ...cycle('[0] Jest', 'passed', '1 test failed')]],
    ['node and vite', cycle('[0] node', 'finished', 'crashed')],
  ] as const) {
    it(`gives each verdict of ${name} once, and ends fixed`, () => {
      const heard = new OutputParser('command', readCommandLine(line ?? '')).read(recorded[name]);
      assert.deepEqual(verdictsIn(recorded[name], line), verdicts);
      assert.match(heard.at(-1).state, /done|idle/);
    });
  }

  for (const prefix of ['[test] ', '@app/web:test: ', 'packages/web test: ', 'web-1  | ']) {
    it(`is heard behind "${prefix}"`, () => {
      const output = recorded['vitest and tsc'].replace(/\x1b\[[\d;]*m/g, '').replaceAll('[test] ', prefix); // eslint-disable-line no-control-regex
      assert.deepEqual(
        verdictsIn(output).flatMap((verdict) => /Vitest.*/.exec(verdict) ?? []),
        cycle('Vitest', 'passed', '1 test failed'),
      );
    });
  }
});

describe('a watcher', () => {
  it('has failed if it counted failures, whatever it says next', () => {
    assert.deepEqual(verdictsIn('[test]       Tests  2 failed (2)\n[test]  Waiting for file changes...\n'), [
      '[test] Vitest failed: 2 tests failed',
    ]);
    assert.deepEqual(verdictsIn("Failed running 'app.js'. Waiting for file changes before restarting...\n"), [
      'node failed: crashed',
    ]);
  });

  it('keeps its prefix when it clears the screen', () => {
    assert.deepEqual(verdictsIn('[a] \x1b[2J\x1b[H10:00:01 - Found 1 error. Watching for file changes.\n'), [
      '[a] tsc failed: 1 error',
    ]);
  });

  it('has not passed without evidence, and is no longer working', () => {
    for (const output of [
      ' RERUN a\n FAIL  Test run cancelled. Watching for file changes...\n',
      ' RERUN a\n Waiting for file changes...\n',
      'Watch Usage\nDetermining test suites to run...\nNo tests found\nWatch Usage: Press w to show more.\n',
      'Watch Usage\n RUNS a\nTests: 1 passed, 9 total\nTest run was interrupted.\nWatch Usage: Press w\n',
    ])
      assert.equal(lastStateIn(output), 'idle');
  });

  it('is not found in a single run, in a log with times, nor in what an agent quotes', () => {
    assert.deepEqual(
      [
        verdictsIn('Tests: 1 failed\nRan all test suites.\n'),
        verdictsIn('[10:00:01] Found 0 files\n', 'npm run watch'),
        verdictsIn(recorded.tsc, 'claude', 'agent'),
      ],
      [[], [], []],
    );
  });
});
