// Tells Break Arcade what opencode is doing. It passes on only a conversation's id, its state and its folder.
import { spawn } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';

const SCRIPT = join(homedir(), '.break-arcade', 'hook');
const [SHELL, ...SCRIPT_ARGS] =
  process.platform === 'win32'
    ? ['powershell', '-NoProfile', '-ExecutionPolicy', 'Bypass', '-File', `${SCRIPT}.ps1`]
    : ['sh', `${SCRIPT}.sh`];

function runScript(state, input) {
  return new Promise((resolve) => {
    const options = { stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true };
    const script = spawn(SHELL, [...SCRIPT_ARGS, 'opencode', state], options);
    script.on('error', resolve).on('close', resolve);
    script.stdin.on('error', resolve).end(JSON.stringify(input));
  }).catch(() => {});
}

function turnAfter({ type, properties: { status, error } }, before) {
  if (type === 'session.status') return status.type === 'busy' ? 'working' : before;
  if (type === 'session.error') return error?.name === 'MessageAbortedError' ? 'idle' : 'failed';
  // It also goes idle after an error.
  return type === 'session.idle' && before === 'working' ? 'done' : before;
}

export const BreakArcade = async ({ directory }) => {
  const conversations = new Map();
  const parents = new Map();
  let sending = Promise.resolve();
  const send = (id, state) => {
    sending = sending.then(() => runScript(state, { session_id: id, cwd: directory }));
  };

  function follow(event) {
    const { type, properties } = event;
    const { info, sessionID } = properties;
    if (type === 'session.created' && info.parentID)
      parents.set(info.id, parents.get(info.parentID) ?? info.parentID);
    if (!sessionID) return;
    // A subagent's questions are its parent's, but its end is not.
    const id = parents.get(sessionID) ?? sessionID;
    const conversation = conversations.get(id) ?? { questions: new Map() };
    const { questions } = conversation;
    if (id === sessionID) conversation.turn = turnAfter(event, conversation.turn);
    if (/^(permission|question)\.asked$/.test(type)) questions.set(properties.id, sessionID);
    if (/^(permission|question)\.(replied|rejected)$/.test(type)) questions.delete(properties.requestID);
    if (type === 'session.idle')
      for (const [question, asker] of questions) if (asker === sessionID) questions.delete(question);

    const state = questions.size > 0 ? 'waiting' : conversation.turn;
    if (state === conversation.state) return;
    conversation.state = state;
    conversations.set(id, conversation);
    send(id, state ?? 'idle');
  }

  return {
    // The process's own exit event never reaches a plugin.
    async dispose() {
      for (const id of conversations.keys()) send(id, 'ended');
      await sending;
    },
    async event({ event }) {
      try {
        follow(event);
      } catch {
        // Nothing here may disturb the agent.
      }
    },
  };
};
