import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Files, writeFiles } from '../project';
import { type Fixture, FIXTURES } from './recording';
import { HookHome, type Shell } from './shells';

/** Each signal file's state and folder, by its name. NUMBER stands for an id that a script made from its folder's path. */
type Signals = Readonly<Record<string, string>>;

interface HookCase {
  readonly name: string;
  /** The hook script's arguments: the agent and the state. */
  readonly call: string;
  readonly input: string;
  /** Files that exist before the script runs. The script's folder is also the home folder. */
  readonly files?: Files;
  readonly expected: Signals;
}

/** What the real agents gave their hooks. */
function recordedCases(): HookCase[] {
  return fs.readdirSync(FIXTURES).flatMap((fixture) => {
    const agent = path.basename(fixture, '.json');
    const { inputs = [] } = JSON.parse(fs.readFileSync(path.join(FIXTURES, fixture), 'utf8')) as Fixture;
    return inputs.map(({ state, json }) => {
      const given = json as { session_id: string; hook_event_name: string };
      const file = `${agent}@${given.session_id}`;
      return {
        name: `${agent}'s ${given.hook_event_name}`,
        call: `${agent} ${state}`,
        input: JSON.stringify(json),
        files: { [`signals/${file}`]: 'waiting earlier\n' },
        expected: state === 'ended' ? {} : { [file]: `${state} project` },
      };
    });
  });
}

const TYPICAL_INPUT = { session_id: 'a1', cwd: '/home/me/project' };
const COPILOT = { ...TYPICAL_INPUT, timestamp: '2026-01-01T00:00:00Z' };
const COPILOT_ERROR = { ...COPILOT, hook_event_name: 'ErrorOccurred' };
const CURSOR = {
  conversation_id: 'a1',
  cursor_version: '2.0',
  workspace_roots: ['/home/me/project', '/other'],
};

function caseOf(name: string, call: string, input: object | string, file: string, text: string): HookCase {
  return {
    name,
    call,
    input: typeof input === 'string' ? input : JSON.stringify(input),
    expected: { [file]: text },
  };
}

const SPECIAL_CASES: readonly HookCase[] = [
  caseOf("Cursor's end", 'cursor done', { ...CURSOR, status: 'completed' }, 'cursor@a1', 'done project'),
  caseOf("Cursor's error", 'cursor done', { ...CURSOR, status: 'error' }, 'cursor@a1', 'failed project'),
  caseOf('a stop in Cursor', 'cursor done', { ...CURSOR, status: 'aborted' }, 'cursor@a1', 'idle project'),
  caseOf(
    "Claude Code's hook in Cursor",
    'claude working',
    { cwd: '', ...CURSOR },
    'cursor@a1',
    'working project',
  ),
  caseOf(
    'two byte order marks',
    'cursor done',
    `\ufeff\ufeff${JSON.stringify({ ...CURSOR, status: 'error' })}`,
    'cursor@a1',
    'failed project',
  ),
  caseOf(
    'a subagent in the background',
    'claude done',
    { ...TYPICAL_INPUT, background_tasks: [{ type: 'shell' }, { type: 'subagent' }] },
    'claude@a1',
    'working project',
  ),
  caseOf(
    'a dev server in the background',
    'claude done',
    { ...TYPICAL_INPUT, background_tasks: [{ type: 'shell', command: '"type": "subagent"' }] },
    'claude@a1',
    'done project',
  ),
  caseOf(
    'Copilot in VS Code',
    'copilot-cli done',
    { ...TYPICAL_INPUT, transcript_path: '/workspaceStorage/b' },
    'copilot@a1',
    'done project',
  ),
  caseOf(
    'Copilot CLI',
    'copilot-cli waiting',
    { sessionId: 'a1', cwd: TYPICAL_INPUT.cwd },
    'copilot-cli@a1',
    'waiting project',
  ),
  caseOf("Claude Code's hook in Copilot CLI", 'claude done', COPILOT, 'copilot-cli@a1', 'done project'),
  caseOf(
    "Claude Code's hook in Copilot in VS Code",
    'claude done',
    { ...COPILOT, transcript_path: '/workspaceStorage/b' },
    'copilot@a1',
    'done project',
  ),
  caseOf(
    "Copilot's error",
    'copilot-cli failed',
    { ...COPILOT_ERROR, recoverable: false },
    'copilot-cli@a1',
    'failed project',
  ),
  {
    name: 'an error that Copilot gets over',
    call: 'copilot-cli failed',
    input: JSON.stringify({ ...COPILOT_ERROR, recoverable: true }),
    expected: {},
  },
  caseOf('broken JSON', 'claude done', '{"prompt": "unfinis', 'claude@NUMBER', 'done started-here'),
  caseOf('no input', 'aider stopped', '', 'aider@NUMBER', 'stopped started-here'),
  caseOf(
    'JSON in many lines',
    'claude done',
    JSON.stringify(TYPICAL_INPUT, undefined, 2),
    'claude@a1',
    'done project',
  ),
  caseOf(
    '1 MB',
    'claude working',
    { prompt: 'word '.repeat(200_000), ...TYPICAL_INPUT },
    'claude@a1',
    'working project',
  ),
  caseOf(
    'a prompt that quotes keys',
    'claude working',
    { prompt: '{"cwd": "/secret", "cursor_version": "1"}', ...TYPICAL_INPUT },
    'claude@a1',
    'working project',
  ),
  caseOf(
    "a tool's own keys",
    'claude working',
    { ...TYPICAL_INPUT, tool_input: { cwd: '/other', session_id: 'b' } },
    'claude@a1',
    'working project',
  ),
  caseOf(
    'a Windows folder',
    'claude done',
    { ...TYPICAL_INPUT, cwd: 'C:\\Users\\me\\my café\\' },
    'claude@a1',
    'done my café',
  ),
  caseOf(
    'an odd id',
    'claude done',
    { ...TYPICAL_INPUT, session_id: `../é${'a'.repeat(70)}` },
    `claude@${'a'.repeat(64)}`,
    'done project',
  ),
  {
    ...caseOf("Codex's automatic reviewer", 'codex waiting', TYPICAL_INPUT, 'codex@a1', 'working project'),
    files: { '.codex/config.toml': 'model = "any"\napprovals_reviewer = "auto_review"\n' },
  },
];

/** Describes each input for which the script leaves the wrong signal. */
export function inputFaults(shell: Shell): string[] {
  return [...recordedCases(), ...SPECIAL_CASES].flatMap(({ name, call, input, files = {}, expected }) => {
    const home = new HookHome(shell);
    writeFiles(home.folder, files);
    home.run(call, input);
    const signals = Object.fromEntries(
      home
        .signals()
        .map(([file, { state, folder }]) => [file.replace(/@\d+$/, '@NUMBER'), `${state} ${folder}`]),
    );
    return isDeepStrictEqual(signals, expected)
      ? []
      : [`${shell.script}, given ${name}, left ${JSON.stringify(signals)}, not ${JSON.stringify(expected)}`];
  });
}
