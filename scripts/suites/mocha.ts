import fs from 'node:fs';
import path from 'node:path';
import Mocha from 'mocha';
import options from '../../.mocharc.json';
import { ROOT } from '../project';

export interface Tally {
  readonly passed: number;
  readonly failed: number;
}

export function testFiles(suite: string): string[] {
  const folder = path.join(ROOT, 'test', suite);
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.flatMap((name) => (name.endsWith('.test.ts') ? [path.join(folder, name)] : [])).sort();
}

/** A test that is tried again has its first failure printed after the report, since that is often a real race. */
export function runMocha(
  files: readonly string[],
  more: Pick<Mocha.MochaOptions, 'parallel' | 'jobs' | 'retries'>,
): Promise<Tally> {
  const mocha = new Mocha({
    timeout: options.timeout,
    require: [options.require],
    forbidOnly: true,
    forbidPending: true,
    ...more,
  });
  for (const file of files) mocha.addFile(file);
  const firstFailures: string[] = [];
  return new Promise((resolve) => {
    const runner = mocha.run((failed) => {
      for (const failure of firstFailures) console.log(`!!! FAILED AT ITS FIRST TRY: ${failure}\n`);
      resolve({ passed: runner.stats?.passes ?? 0, failed });
    });
    runner.on('retry', (test: Mocha.Test, error: Error) =>
      firstFailures.push(`${test.fullTitle()}\n${error.stack ?? error.message}`),
    );
  });
}
