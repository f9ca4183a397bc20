import path from 'node:path';
import { ROOT } from '../project';

export const FIXTURES = path.join(ROOT, 'test', 'fixtures', 'agents');
export const HOOK_FILES = path.join(ROOT, 'media', 'hooks');

export type Step = 'working' | 'question' | 'approval' | 'finish' | 'error' | 'interruption';

export type Happening =
  | { readonly output: string }
  /** The text is null once the file has been deleted. */
  | { readonly file: string; readonly text: string | null }
  | { readonly step: Step };

/** What a hook was told, and what it read. */
export interface Input {
  readonly state: string;
  readonly json: unknown;
}

export interface Fixture {
  readonly version: string;
  readonly events: readonly (Happening & { readonly at: number })[];
  readonly inputs?: readonly Input[];
}
