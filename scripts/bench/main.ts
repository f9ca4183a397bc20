import os from 'node:os';
import { Sandbox } from '../editor/sandbox';
import type { Workbench } from '../editor/workbench';
import { runScript } from '../project';
import { measureActivation } from './activation';
import { measureCore, measurePackage } from './core';
import type { Measurement } from './measurements';
import { measureLongPlay, measureReopening } from './memory';
import { measureEnter, measureOpening, measureReturn } from './opening';
import { measureLargePack, measureSearch } from './packs';
import { measureBusiest, measureInvaders, measureKeys, measureTetris, measureVersus } from './playing';
import { measureReplays, measureTeam } from './replays';
import { measureOutput, measureSignal } from './waiting';

type Benchmark = (sandbox: Sandbox) => Measurement[] | Promise<Measurement[]>;

function inWindow(measure: (window: Workbench) => Promise<Measurement[]>): Benchmark {
  return async (sandbox) => measure(await sandbox.openFolder());
}

const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  core: measureCore,
  package: measurePackage,
  replays: measureReplays,
  opening: measureOpening,
  enter: measureEnter,
  return: measureReturn,
  activation: measureActivation,
  'large-pack': measureLargePack,
  search: measureSearch,
  team: measureTeam,
  signal: inWindow(measureSignal),
  output: measureOutput,
  keys: inWindow(measureKeys),
  tetris: inWindow(measureTetris),
  versus: inWindow(measureVersus),
  invaders: inWindow(measureInvaders),
  busiest: inWindow(measureBusiest),
  reopening: inWindow(measureReopening),
  'long-play': inWindow(measureLongPlay),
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
