import fs from 'node:fs';
import path from 'node:path';
import { readSignalFile } from '../../src/waiting/signals';
import { TerminalReader } from '../../src/waiting/terminal-reader';
import { ROOT } from '../project';

export const FIXTURES = path.join(ROOT, 'test', 'fixtures', 'agents');
export const HOOK_FILES = path.join(ROOT, 'media', 'hooks');

export type Step = 'working' | 'question' | 'approval' | 'finish' | 'error' | 'interruption';

export type AgentEvent =
  | { readonly output: string }
  /** The text is null once the file has been deleted. */
  | { readonly file: string; readonly text: string | null }
  | { readonly step: Step };

/** The state that a hook was called with, and the JSON on its standard input. */
export interface HookInput {
  readonly state: string;
  readonly json: unknown;
}

export interface Fixture {
  readonly version: string;
  readonly events: readonly (AgentEvent & { readonly at: number })[];
  readonly inputs?: readonly HookInput[];
}

const SPINNER = /[\u2800-\u28ff]/g;

/** Records, in order, what an agent sends through its terminal and through signal files. */
export class Recording {
  readonly events: Fixture['events'][number][] = [];
  title = '';
  /** The state of the last signal. */
  state: string | undefined;
  private readonly start = Date.now();
  private readonly written = new Map<string, number>();

  constructor(private readonly signals: string) {
    setInterval(() => this.readSignals(), 10).unref();
  }

  add(event: AgentEvent): void {
    this.events.push({ at: Date.now() - this.start, ...event });
  }

  addOutput(output: string): void {
    // A file that was written before this was printed must come first.
    this.readSignals();
    const [meaning] = new TerminalReader().read(output);
    if (meaning?.type === 'title') {
      if (meaning.text.replace(SPINNER, '⠿') === this.title.replace(SPINNER, '⠿')) return;
      this.title = meaning.text;
    }
    if (meaning) this.add({ output });
  }

  private readSignals(): void {
    const files = fs.existsSync(this.signals) ? fs.readdirSync(this.signals) : [];
    for (const file of this.written.keys()) {
      if (files.includes(file)) continue;
      this.written.delete(file);
      this.state = undefined;
      this.add({ file, text: null });
    }
    for (const file of files) {
      const [time, text] = readSignal(path.join(this.signals, file));
      // A signal file is empty for a moment while it is being written.
      if (text === '' || time === this.written.get(file)) continue;
      this.written.set(file, time);
      this.state = readSignalFile(file, text)?.state;
      this.add({ file, text });
    }
  }
}

function readSignal(file: string): [time: number, text: string] {
  try {
    return [fs.statSync(file).mtimeMs, fs.readFileSync(file, 'utf8')];
  } catch {
    return [0, ''];
  }
}
