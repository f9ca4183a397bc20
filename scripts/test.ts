import fs from 'node:fs';
import os from 'node:os';
import { sum } from '../src/primitives/numbers';
import { messageOf } from '../src/primitives/text';
import { chromium, codeServer, MissingProgram } from './programs';
import { runScript } from './project';
import { runIntegration } from './suites/integration';
import { countTests, runMocha, type Tally, testFiles } from './suites/mocha';
import { builtPages } from './suites/pages';

interface Suite {
  /** It throws `MissingProgram` if something that it needs cannot be had. */
  run(): Promise<Tally>;
  count(): Promise<number>;
}

const IN_PARALLEL = { parallel: true, jobs: os.availableParallelism() };
const isSmoke = (file: string): boolean => file.endsWith('smoke.test.ts');

function mochaSuite(files: readonly string[], prepare: () => void, options = {}): Suite {
  return {
    run() {
      prepare();
      return runMocha(files, options);
    },
    count: () => countTests(files),
  };
}

function needEditor(): void {
  chromium();
  codeServer();
}

const SUITES: Readonly<Record<string, Suite>> = {
  unit: mochaSuite(testFiles('unit'), () => undefined, IN_PARALLEL),
  page: mochaSuite(testFiles('page'), () => void (chromium(), builtPages()), IN_PARALLEL),
  integration: {
    run: runIntegration,
    // These files load only inside an editor.
    count: () =>
      Promise.resolve(
        sum(
          testFiles('integration').map(
            (file) => fs.readFileSync(file, 'utf8').match(/^ *it\(/gm)?.length ?? 0,
          ),
        ),
      ),
  },
  exhaustive: mochaSuite(testFiles('exhaustive'), () => undefined, IN_PARALLEL),
  smoke: mochaSuite(testFiles('e2e').filter(isSmoke), needEditor),
  e2e: mochaSuite(
    testFiles('e2e').filter((file) => !isSmoke(file)),
    needEditor,
  ),
};
const BY_DEFAULT = ['unit', 'page', 'integration', 'smoke'];

async function run(name: string): Promise<Tally & { readonly skipped?: number }> {
  const suite = SUITES[name];
  if (!suite) throw new Error(`There is no suite "${name}"; there are ${Object.keys(SUITES).join(', ')}.`);
  console.log(`\n=== ${name} ===`);
  try {
    return await suite.run();
  } catch (error) {
    console.error(`\nThe ${name} suite did not run. ${messageOf(error)}\n`);
    const isExcused = error instanceof MissingProgram && process.env.CI !== 'true';
    return isExcused ? { passed: 0, failed: 0, skipped: await suite.count() } : { passed: 0, failed: 1 };
  }
}

runScript(async () => {
  const asked = process.argv.slice(2);
  const tallies = [];
  for (const name of asked.length > 0 ? asked : BY_DEFAULT) tallies.push(await run(name));
  const passed = sum(tallies.map((tally) => tally.passed));
  const failed = sum(tallies.map((tally) => tally.failed));
  const skipped = sum(tallies.map((tally) => tally.skipped ?? 0));
  console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
  process.exitCode = failed > 0 ? 1 : 0;
});
