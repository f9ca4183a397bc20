import assert from 'node:assert/strict';
import { Hearing } from '../../../src/waiting/hearing';
import { commandName, isAmong, jobName } from '../../../src/waiting/job-name';
import { SECRET, SECRET_LINES } from '../../support/secrets';

describe('a job’s name', () => {
  for (const [line, name] of SECRET_LINES)
    it(`is “${name}” for ${line}`, () => assert.equal(commandName(line), name));

  it('is that of the work, not of what prepares it', () => {
    assert.deepEqual(
      [
        'cd app && npm run build -- --fast',
        'python3 -m pytest tests/',
        'time ./gradlew :app:test',
        String.raw`& "C:\Program Files\nodejs\npm.cmd" test`,
        'node scripts/größe.mjs',
        'echo done',
        'A=b',
      ].map(commandName),
      ['npm run build', 'python3 -m pytest', 'gradlew', 'npm test', 'node größe.mjs', 'echo', 'A command'],
    );
  });

  it('is a task’s label, unless that is a command line', () => {
    assert.deepEqual(
      ['tsc: watch - tsconfig.json', 'Build the docs', `KEY=${SECRET} make all`].map(jobName),
      ['tsc: watch - tsconfig.json', 'Build the docs', 'make all'],
    );
  });

  it('is ignored by name, or by the whole line that an earlier release stored', () => {
    const line = 'npm run dev -- --port 3000';
    assert.deepEqual(
      [['npm run dev'], [line], ['npm run'], ['npm run dev -- --port 4000']].map((entries) =>
        isAmong(entries, commandName(line), line),
      ),
      [true, true, false, false],
    );
  });

  it('comes with no values from a command that an agent quotes', () => {
    const [heard] = new Hearing('agent').read(`\x1b]9;Approval requested: curl -u me:${SECRET} x\x07`);
    assert.equal(heard.message, 'Approval requested: curl …');
  });
});
