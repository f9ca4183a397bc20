import { orList, verbatim } from '../primitives/words';
import { agentCalled } from './agents';
import { jobName } from './command-line';
import { type HookReport, isHookLog, readHookLog } from './hook-log';
import { JOB_STATES, jobMessage, type JobReport } from './jobs';

/** Within a workspace folder, and within the home folder. */
export const SIGNALS_FOLDER = '.break-arcade/signals';
export const MAX_SIGNAL_BYTES = 64 * 1024;

export type Signal = Pick<JobReport, 'name' | 'state' | 'message' | 'folder'> &
  Partial<Pick<HookReport, 'origin' | 'cause'>> & { readonly kind: 'signal' | 'conversation' };

/** The hook script names a file after an agent and its conversation. */
const CONVERSATION = /^([\w-]+)@(.*)/;

function signalOf(name: string, word: string, message: string): Signal | undefined {
  const state = JOB_STATES.find((known) => known === word.toLowerCase());
  if (!state) return undefined;
  // A conversation gives its folder in place of a message.
  const agent = agentCalled(CONVERSATION.exec(name)?.[1] ?? '');
  if (agent) return { kind: 'conversation', name: agent, state, folder: jobMessage(message) };
  return {
    kind: 'signal',
    name: agentCalled(name) ?? jobName(name),
    // Its hook cannot tell an error from a success.
    state: name === 'gemini' && state === 'done' ? 'stopped' : state,
    message: jobMessage(message),
  };
}

/** A hook's log, or a state word and an optional message. Nothing comes of a file with anything else in it. */
export function readSignalFile(name: string, text: string): Signal | undefined {
  const [, agent = '', id = ''] = CONVERSATION.exec(name) ?? [];
  const title = agentCalled(agent);
  if (title && isHookLog(text)) {
    const report = readHookLog(agent, id, text);
    return (
      report && { ...report, kind: 'conversation', name: title, folder: jobMessage(report.folder ?? '') }
    );
  }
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
