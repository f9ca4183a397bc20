import { orList, verbatim } from '../primitives/words';
import { agentCalled } from './agents';
import { jobName } from './command-line';
import { JOB_STATES, jobMessage, type JobReport } from './jobs';
import type { Origin } from './origin';

/** Within a workspace folder, and within the home folder. */
export const SIGNALS_FOLDER = '.break-arcade/signals';
export const MAX_SIGNAL_BYTES = 64 * 1024;

export type Signal = Pick<JobReport, 'name' | 'state' | 'message' | 'folder'> & {
  readonly kind: 'signal' | 'conversation';
  readonly origin?: Origin;
};

function signalOf(name: string, word: string, message: string): Signal | undefined {
  const state = JOB_STATES.find((known) => known === word.toLowerCase());
  if (!state) return undefined;
  // The hook script names a file after an agent and its conversation, and gives the folder in place of a message.
  const agent = agentCalled(/^([\w-]+)@/.exec(name)?.[1] ?? '');
  if (agent) return { kind: 'conversation', name: agent, state, folder: jobMessage(message) };
  return {
    kind: 'signal',
    name: agentCalled(name) ?? jobName(name),
    // Its hook cannot tell an error from a success.
    state: name === 'gemini' && state === 'done' ? 'stopped' : state,
    message: jobMessage(message),
  };
}

/** A state word, then an optional message. Nothing comes of a file that holds anything else, or nothing yet. */
export function readSignalFile(name: string, text: string): Signal | undefined {
  // The command prompt of Windows keeps the quotes round what it echoes.
  const [, word = '', message = ''] =
    /^(\w+)(?:[\s:]+([^]*))?$/.exec(text.trim().replace(/^"([^]*)"$/, '$1')) ?? [];
  return signalOf(name, word, message);
}

/** The argument of `breakArcade.signal`. */
export function readSignalArgument(given: unknown): Signal {
  const {
    name,
    state,
    message = '',
  } = (typeof given === 'object' ? (given ?? {}) : {}) as Record<string, unknown>;
  const signal =
    typeof name === 'string' &&
    typeof state === 'string' &&
    typeof message === 'string' &&
    signalOf(name, state, message);
  if (!signal)
    throw new Error(
      verbatim(`breakArcade.signal takes { name, state, message? }, where state is ${orList(JOB_STATES)}.`),
    );
  return signal;
}
