import os from 'node:os';
import { messageOf } from '../src/primitives/text';
import { chromium, codeServer, MissingProgram } from './editor/programs';
import { runScript } from './project';
import { runIntegration } from './suites/integration';
import { runMocha, testFiles, type Tally } from './suites/mocha';

const SUITES: Readonly<Record<string, () => Promise<Tally>>> = {
  unit: () => runMocha(testFiles('unit'), { parallel: true, jobs: os.availableParallelism() }),
  integration: runIntegration,
  e2e() {
    codeServer();
    chromium();
    return runMocha(testFiles('e2e'));
  },
};

async function run(name: string): Promise<Tally> {
  try {
    const suite = SUITES[name];
    if (!suite) throw new Error(`There is no such suite; there are ${Object.keys(SUITES).join(', ')}.`);
    console.log(`\n=== ${name} ===`);
    return await suite();
  } catch (error) {
    console.error(`\n!!! THE ${name.toUpperCase()} SUITE DID NOT RUN !!!\n${messageOf(error)}\n`);
    const excused = error instanceof MissingProgram && process.env.CI !== 'true';
    return { passed: 0, failed: excused ? 0 : 1 };
  }
}

runScript(async () => {
  const asked = process.argv.slice(2);
  let [passed, failed] = [0, 0];
  for (const name of asked.length > 0 ? asked : Object.keys(SUITES)) {
    const tally = await run(name);
    passed += tally.passed;
    failed += tally.failed;
  }
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
});
