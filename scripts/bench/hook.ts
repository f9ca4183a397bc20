import { range } from '../../src/primitives/lists';
import { HookHome, SH } from '../agents/shells';
import { atMost, type Measurement, median, timed } from './measurements';

const CALLS = 200;

/** How long an agent that cannot run hooks in the background waits for one, with the shell that it starts. */
export function measureHook(): Measurement[] {
  const home = new HookHome(SH);
  const input = JSON.stringify({
    session_id: 'one',
    cwd: '/code/app',
    hook_event_name: 'AfterTool',
    tool_name: 'read_file',
    tool_input: { file_path: 'main.ts' },
    tool_response: 'const greeting = "hello";\n'.repeat(800),
  });
  const times = range(CALLS).map(() => timed(() => home.run('gemini working', input)));
  return [atMost('The hook in sh, after a tool call with 20 KB of output', median(times), 20, 'ms')];
}
