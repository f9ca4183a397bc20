// What each watcher prints. The lines change between versions, so this is the only place that knows them.

import { plural, t, verbatim } from '../primitives/words';
import type { CommandLine } from './command-line';
import { mentions } from './jobs';

/** What a line shows. A cycle that ends with no evidence either way has no verdict. */
export interface Sign {
  /** `restarts` is for a program that may now run for ever, and prints nothing if all is well. */
  readonly step?: 'starts' | 'restarts' | 'ends';
  readonly failure?: string;
  readonly success?: string;
  /** It was cut short, so what has passed so far proves nothing. */
  readonly isCanceled?: boolean;
  /** A single run, or another program, may print the same. */
  readonly isDoubtful?: boolean;
}

export interface Watcher {
  readonly name: string;
  readonly lines: readonly (readonly [RegExp, Sign | ((count: number) => Sign)])[];
  /** Whether its doubtful lines are to be believed before a sure one has come. */
  isLikely?(command: CommandLine, isRepeated: boolean, hasFailed: boolean): boolean;
}

const failedTests = (count: number): Sign => ({
  failure: plural(count, '{count} test failed', '{count} tests failed'),
});
const failedFiles = (count: number): Sign => ({
  failure: plural(count, '{count} test file failed', '{count} test files failed'),
});
const TIME = String.raw`^\[?\D{0,4}\d\d?[:.]\d\d[:.]\d\d[^\]-]{0,6}(?:\]| -) `;

export const WATCHERS: readonly Watcher[] = [
  {
    name: 'tsc',
    lines: [
      [/Starting (?:incremental compilation|compilation in watch mode)/, { step: 'starts' }],
      [
        /Found (\d+) errors?\. Watching for file changes/,
        (count) => ({
          step: 'ends',
          ...(count > 0
            ? { failure: plural(count, '{count} error', '{count} errors') }
            : { success: t('no errors') }),
        }),
      ],
      // In another language there are only the diagnostics' codes, and the time before each line of status.
      [/\berror TS\d+:/, { failure: t('has errors') }],
      [new RegExp(String.raw`${TIME}.*\.\.\.$`), { step: 'starts', isDoubtful: true }],
      [new RegExp(String.raw`${TIME}\D*0\D*$`), { step: 'ends', success: t('no errors'), isDoubtful: true }],
      [new RegExp(TIME), { step: 'ends', isDoubtful: true }],
    ],
    isLikely: ({ text }, _, hasFailed) => hasFailed || mentions(text, ['tsc']),
  },
  {
    name: 'node',
    lines: [
      [/^Restarting '/, { step: 'restarts' }],
      [/^Failed running '/, { step: 'ends', failure: t('crashed') }],
      [/^Completed running '/, { step: 'ends', success: t('finished') }],
    ],
  },
  {
    name: 'nodemon',
    lines: [
      [/^\[nodemon\] starting /, { step: 'restarts' }],
      [/^\[nodemon\] app crashed/, { step: 'ends', failure: t('crashed') }],
      [/^\[nodemon\] clean exit/, { step: 'ends', success: t('finished') }],
    ],
  },
  {
    name: verbatim('Vitest'),
    lines: [
      [/^ *(?:DEV +v\d|RERUN )/, { step: 'starts' }],
      [/^ *Test Files +(\d+) failed/, failedFiles],
      [/^ *Tests +(\d+) failed/, failedTests],
      [/Test run cancelled\. Watching for file changes/, { step: 'ends', isCanceled: true }],
      [/Tests failed\. Watching for file changes/, { step: 'ends', failure: t('failed') }],
      [/^ *PASS +Waiting for file changes/, { step: 'ends', success: t('passed') }],
      [/^ *Waiting for file changes/, { step: 'ends' }],
    ],
  },
  {
    name: verbatim('Jest'),
    lines: [
      [/^(?:Determining test suites to run| *RUNS )/, { step: 'starts', isDoubtful: true }],
      [/^Test Suites: +(\d+) failed/, failedFiles],
      [/^Tests: +(\d+) failed/, failedTests],
      [/^Tests: .*\d passed/, { success: t('passed') }],
      [/^Jest: .*(?:threshold|Coverage data)/, { failure: t('has insufficient coverage') }],
      [/^Test run was interrupted/, { isCanceled: true }],
      [/^Watch Usage/, { step: 'ends' }],
      // Behind a runner, it never says that it is watching.
      [/^Ran all test suites/, { step: 'ends', isDoubtful: true }],
    ],
    isLikely: (_, isRepeated) => isRepeated,
  },
  {
    name: verbatim('Vite'),
    lines: [
      [
        /\[vite\].{0,20} (?:Internal server|Pre-transform) error/,
        { step: 'ends', failure: t('has an error') },
      ],
      [
        /^ *VITE v\d.* ready in |\[vite\].{0,20} (?:hmr update|page reload|server restarted)/,
        { step: 'restarts' },
      ],
    ],
  },
  {
    name: 'pytest',
    lines: [
      [/^=+ test session starts =+$/, { step: 'starts', isDoubtful: true }],
      [
        /^=+ (\d+) failed.* in [\d.]+s/,
        (count) => ({ ...failedTests(count), step: 'ends', isDoubtful: true }),
      ],
      [/^=+ .*\d errors? in [\d.]+s/, { step: 'ends', failure: t('failed'), isDoubtful: true }],
      [/^!+ KeyboardInterrupt|^ERROR: Coverage failure/, { isCanceled: true }],
      [/^=+ \d+ passed.* in [\d.]+s/, { step: 'ends', success: t('passed'), isDoubtful: true }],
      [/^=+ .* in [\d.]+s.* =+$/, { step: 'ends', isDoubtful: true }],
    ],
    isLikely: ({ isEndless }) => isEndless,
  },
];

/** Those of concurrently, Turborepo, pnpm and Compose. */
export const PREFIX =
  /^(?:\[(?!nodemon\]|[^\d\]]{0,4}\d\d?[:.]\d\d)([\w@/:. -]{1,40})\] ?|([a-z@][\w@/.-]{0,40}[: ][a-z][a-z\d:_-]{0,30}): |([a-z][\w.-]{0,40}) +\| )/;
