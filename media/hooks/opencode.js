// Tells Break Arcade what opencode is doing. It keeps only a conversation's id and its folder's name.
import { mkdirSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';

const SIGNALS = join(homedir(), '.break-arcade', 'signals');
const STATES = {
  'permission.asked': 'waiting',
  'permission.replied': 'working',
  'question.asked': 'waiting',
  'question.replied': 'working',
  'question.rejected': 'working',
  'session.idle': 'done',
  'session.error': 'failed',
};

function stateAfter({ type, properties: { status, error } }, before) {
  if (type === 'session.status') return status.type === 'busy' && before !== 'waiting' ? 'working' : before;
  if (error?.name === 'MessageAbortedError') return 'idle';
  // It also goes idle after an error.
  if (type === 'session.idle' && (before === 'failed' || before === 'idle')) return before;
  return STATES[type] ?? before;
}

export const BreakArcade = async ({ directory }) => {
  const [states, parents] = [new Map(), new Map()];
  const fileOf = (id) => join(SIGNALS, `opencode@${id.replace(/[^\w-]/g, '')}`);
  return {
    // The process's own exit event never reaches a plugin.
    async dispose() {
      for (const id of states.keys()) await rm(fileOf(id)).catch(() => {});
    },
    async event({ event }) {
      try {
        const { info, sessionID } = event.properties;
        if (event.type === 'session.created' && info.parentID)
          parents.set(info.id, parents.get(info.parentID) ?? info.parentID);
        // A subagent's questions are its parent's, but its end is not.
        if (parents.has(sessionID) && event.type.startsWith('session.')) return;
        const id = parents.get(sessionID) ?? sessionID;
        const state = stateAfter(event, states.get(id));
        if (state === states.get(id)) return;
        states.set(id, state);
        mkdirSync(SIGNALS, { recursive: true });
        writeFileSync(fileOf(id), `${state} ${basename(directory)}\n`);
      } catch {
        // Nothing here may disturb the agent.
      }
    },
  };
};
