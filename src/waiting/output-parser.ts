import { readCommandLine, withoutValues } from './command-line';
import { type CycleNews, Cycles } from './cycles';
import { jobMessage, type JobReport, type JobState } from './jobs';
import { type Output, TerminalReader } from './terminal-reader';

type Words = Pick<JobReport, 'state' | 'verdict' | 'message' | 'isVague'> &
  Partial<Pick<CycleNews, 'watcher'>>;
/** What some output says of its job, or of a watcher within it. */
export type Heard = Words & Pick<JobReport, 'kind'>;

/** The titles that agents give their terminal. They change between versions, so this is the only place that knows them. */
const TITLES: readonly (readonly [RegExp, JobState])[] = [
  [/Action Required|^\s*✋/, 'waiting'],
  [/^\s*[\u2801-\u28ff◐◑✦⏲]/, 'working'],
  [/^\s*[✳◇]/, 'idle'],
];

/** On Windows, a program that an agent runs gives the console its own path or name as a title. */
const CONSOLE_TITLE =
  /^(?:[^:\\]+: +)?(?:[a-z]:\\|\\\\|Windows PowerShell$|np[mx](?: [^|]*)?$|MINGW\d+:)|\.exe\s*$/i;

/** How much a command prints, after ringing, to show that it has been answered. */
const LINES_TO_CARRY_ON = 3;

/** Follows one command through its output. */
export class OutputParser {
  readonly cycles: Cycles;
  private readonly reader = new TerminalReader();
  private state: JobState;
  private titled?: JobState;
  private linesSinceBell = 0;

  /** Output may show that a command is really a watcher or an agent. */
  constructor(
    public kind: JobReport['kind'],
    command = readCommandLine(''),
  ) {
    this.state = kind === 'command' ? 'working' : 'idle';
    this.cycles = new Cycles(command);
  }

  /** Whether its state is known from what it prints. */
  get hasTitles(): boolean {
    return this.titled !== undefined;
  }

  read(chunk: string): Heard[] {
    const heard: Heard[] = [];
    for (const output of this.reader.read(chunk)) {
      const words = this.take(output);
      if (!words) continue;
      this.state = words.watcher ? 'idle' : words.state;
      // A run of bells is one bell.
      if (!(output.type === 'bell' && heard.at(-1)?.isVague)) heard.push({ kind: this.kind, ...words });
    }
    return heard;
  }

  private take(output: Output): Words | undefined {
    if (output.type === 'title') return this.takeTitle(output.text);
    if (output.type === 'line') return this.takeLine(output.text);
    this.linesSinceBell = 0;
    const message = output.type === 'bell' ? undefined : jobMessage(withoutValues(output.text));
    return message ? { state: 'waiting', message } : { state: 'waiting', isVague: true };
  }

  private takeTitle(title: string): Words | undefined {
    const before = this.titled;
    // One agent shows that it is idle by showing neither of the others.
    const state =
      TITLES.find(([mark]) => mark.test(title))?.[1] ??
      (CONSOLE_TITLE.test(title) ? before : before && 'idle');
    if (!state || state === before) return undefined;
    this.kind = 'agent';
    this.titled = state;
    if (state !== 'idle' || before !== 'working') return { state };
    // A question that was just asked still stands when the spinner stops.
    return this.state === 'working' ? { state: 'stopped', isVague: true } : undefined;
  }

  private takeLine(line: string): Words | undefined {
    // An agent quotes the output of the tools that it runs.
    const cycle = this.kind === 'agent' ? undefined : this.cycles.take(line);
    if (cycle) this.kind = 'watcher';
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
}
