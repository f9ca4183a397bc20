import { counted } from '../primitives/text';
import { withoutValues } from './job-name';
import { jobMessage, type JobReport, type JobState } from './jobs';
import { type Output, TerminalReader } from './terminal-reader';

/** What some output says of its job. */
export type Heard = Pick<JobReport, 'kind' | 'state' | 'verdict' | 'message' | 'isBareBell'>;

/** The titles that agents give their terminal. They change between versions, so this is the only place that knows them. */
const TITLES: readonly (readonly [RegExp, JobState])[] = [
  [/Action Required|^\s*✋/, 'waiting'],
  [/^\s*[\u2801-\u28ff◐◑✦⏲]/, 'working'],
  [/^\s*[✳◇]/, 'idle'],
];

/** What tsc, Vitest and Jest print. */
const CYCLE_STARTS =
  /Starting (?:incremental )?compilation(?: in watch mode)?\.\.\.|^ *(?:DEV +v\d|RERUN )|Determining test suites to run|^ *RUNS /;
const CYCLE_ENDS = /(?:Found (\d+) errors?\. )?(?:Watching|Waiting) for file changes|^Watch Usage$/;
/** Jest says that it is watching only after its first cycle, and ends a single run with this too. */
const LATER_CYCLE_ENDS = /^Ran all test suites/;
const FAILURES = /^ *(Tests|Test Files|Test Suites):? +(\d+) failed/;
const ANY_OF_THEM = /compilation|DEV|RERUN|RUNS|est suites|file changes|failed|Usage/;

/** How much a command prints, after ringing, to show that it has been answered. */
const LINES_TO_CARRY_ON = 3;

/** Follows one command through its output. */
export class Hearing {
  /** The watcher's name, once it has been recognised. */
  tool?: string;
  private readonly reader = new TerminalReader();
  private state: JobState;
  private titled?: JobState;
  private failures?: string;
  private linesSinceBell = 0;

  /** Output may show that a command is really a watcher or an agent. */
  constructor(public kind: JobReport['kind']) {
    this.state = kind === 'command' ? 'working' : 'idle';
  }

  /** "2 tests failed", for a command that ends after saying so. */
  get failureCount(): string | undefined {
    return this.failures;
  }

  read(chunk: string): Heard[] {
    const heard: Heard[] = [];
    for (const output of this.reader.read(chunk)) {
      const news = this.take(output);
      if (!news) continue;
      this.state = news.state;
      // A run of bells is one bell.
      if (!(news.isBareBell && heard.at(-1)?.isBareBell)) heard.push({ kind: this.kind, ...news });
    }
    return heard;
  }

  private take(output: Output): Omit<Heard, 'kind'> | undefined {
    if (output.type === 'title') return this.takeTitle(output.text);
    if (output.type === 'line') return this.takeLine(output.text);
    this.linesSinceBell = 0;
    const message = output.type === 'bell' ? undefined : jobMessage(withoutValues(output.text));
    return message ? { state: 'waiting', message } : { state: 'waiting', isBareBell: true };
  }

  private takeTitle(title: string): Omit<Heard, 'kind'> | undefined {
    const before = this.titled;
    // One agent shows that it is idle by showing neither of the others.
    const state = TITLES.find(([mark]) => mark.test(title))?.[1] ?? (before && 'idle');
    if (!state || state === before) return undefined;
    [this.kind, this.titled] = ['agent', state];
    if (state !== 'idle' || before !== 'working') return { state };
    // A question that was just asked still stands when the spinner stops.
    return this.state === 'working' ? { state: 'done', verdict: 'is ready for you' } : undefined;
  }

  private takeLine(line: string): Omit<Heard, 'kind'> | undefined {
    // An agent quotes the output of the tools that it runs.
    const cycle = this.kind !== 'agent' && ANY_OF_THEM.test(line) ? this.takeCycleLine(line) : undefined;
    const carriesOn =
      this.state === 'waiting' &&
      this.titled !== 'waiting' &&
      this.titled !== 'idle' &&
      ++this.linesSinceBell >= LINES_TO_CARRY_ON;
    return (
      cycle ??
      (carriesOn ? { state: this.kind === 'command' || this.titled ? 'working' : 'idle' } : undefined)
    );
  }

  private takeCycleLine(line: string): Omit<Heard, 'kind'> | undefined {
    if (CYCLE_STARTS.test(line)) {
      if (this.state === 'working') return undefined;
      this.failures = undefined;
      return { state: 'working' };
    }
    const [, what, failed] = FAILURES.exec(line) ?? [];
    if (what) this.failures = `${counted(Number(failed), what === 'Tests' ? 'test' : 'test file')} failed`;
    const end = CYCLE_ENDS.exec(line) ?? (this.kind === 'watcher' ? LATER_CYCLE_ENDS.exec(line) : null);
    if (!end || this.state === 'done' || this.state === 'failed') return undefined;
    this.tool = end[1] ? 'tsc' : end[0].includes('file changes') ? 'Vitest' : 'Jest';
    const errors = Number(end[1] ?? 0);
    const failures =
      errors > 0
        ? counted(errors, 'error')
        : (this.failures ?? (line.includes('FAIL') ? 'failed' : undefined));
    this.kind = 'watcher';
    return failures
      ? { state: 'failed', verdict: failures }
      : { state: 'done', verdict: end[1] ? 'no errors' : 'passed' };
  }
}
