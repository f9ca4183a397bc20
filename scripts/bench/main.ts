import os from 'node:os';
import { Sandbox } from '../editor/sandbox';
import type { Workbench } from '../editor/workbench';
import { runScript } from '../project';
import { measureCoach, measureMaster, measureReview } from './coach';
import { measurePackage, measureSaving, measureScaling } from './core';
import { measureHook } from './hook';
import { measureLeague, measurePasting } from './league';
import type { Measurement } from './measurements';
import { measureFirst, measureOpening, measureReturn } from './opening';
import { measurePage } from './page';
import { measureFrames, measureIdling, measureKeys } from './playing';
import { measureStalls } from './stalls';
import { measureTrace } from './trace';
import { measureSignal, measureStatusBar, measureUnplayed } from './waiting';

type Benchmark = (sandbox: Sandbox) => Measurement[] | Promise<Measurement[]>;

function inWindow(measure: (window: Workbench) => Promise<Measurement[]>): Benchmark {
  return async (sandbox) => measure(await sandbox.openFolder());
}

const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  opening: measureOpening,
  first: measureFirst,
  page: measurePage,
  return: measureReturn,
  keys: inWindow(measureKeys),
  frames: inWindow(measureFrames),
  idling: inWindow(measureIdling),
  stalls: measureStalls,
  unplayed: measureUnplayed,
  signal: measureSignal,
  status: measureStatusBar,
  hook: measureHook,
  master: measureMaster,
  trace: measureTrace,
  coach: measureCoach,
  review: measureReview,
  league: measureLeague,
  pasting: inWindow(measurePasting),
  scaling: measureScaling,
  saving: measureSaving,
  package: measurePackage,
};

runScript(async () => {
  const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
  const chosen = asked.map((name) => {
    const benchmark = BENCHMARKS[name];
    if (!benchmark)
      throw new Error(`There is no benchmark "${name}"; there are ${Object.keys(BENCHMARKS).join(', ')}.`);
    return benchmark;
  });
  const sandbox = await Sandbox.start();
  console.log(
    `${os.availableParallelism()} cores of ${os.cpus()[0]?.model ?? 'a CPU'}, Chromium ${sandbox.context.browser()?.version() ?? ''}\n`,
  );
  console.log('| Measure | Found | Goal | Met |\n|---|---|---|---|');
  const missed: string[] = [];
  try {
    for (const benchmark of chosen) {
      for (const { measure, found, goal, met } of await benchmark(sandbox)) {
        console.log(`| ${measure} | ${found} | ${goal} | ${met ? 'yes' : 'no'} |`);
        if (!met) missed.push(measure);
      }
      // What a part leaves running would slow the next.
      await sandbox.reset({});
    }
  } finally {
    await sandbox.stop();
  }
  if (missed.length > 0) throw new Error(['\nGoals missed:', ...missed].join('\n- '));
});
