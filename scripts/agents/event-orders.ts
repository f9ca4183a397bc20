// Plays a random Claude Code against a hook script. The pretend agent knows which of its dialogs are open, so the
// expected state comes from what it did, and not from the events that it sent.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { HOOKS } from '../../src/connecting/hooks';
import { Dice, seeded } from '../../src/contract/random';
import { range } from '../../src/primitives/lists';
import { MAX_SIGNAL_BYTES } from '../../src/waiting/signals';
import { HookHome, type Shell } from './shells';

const MAIN = '';
const { format } = HOOKS.find(({ agent }) => agent === 'claude') ?? {};
const STATES = typeof format === 'object' ? format.events : {};

interface HookEvent {
  readonly name: string;
  readonly actor?: string;
  readonly fields?: object;
  /** The state would be the same without it. */
  readonly isDispensable?: boolean;
}

interface Dialog {
  readonly actor: string;
  readonly fields: object;
}

function hookFor({ name, actor, fields }: HookEvent): [call: string, input: string] {
  const input = {
    session_id: 'one',
    cwd: '/app',
    hook_event_name: name,
    agent_id: actor || undefined,
    ...fields,
  };
  return [`claude ${STATES[name]}`, JSON.stringify(input)];
}

const toolCall = (command: string): object => ({ tool_name: 'Bash', tool_input: { command } });

class PretendAgent {
  private phase: 'closed' | 'working' | 'resting' | 'failed' = 'closed';
  private subagents: string[] = [];
  private dialogs: Dialog[] = [];
  private count = 0;

  constructor(private readonly dice: Dice) {}

  get state(): string | undefined {
    if (this.phase === 'closed') return undefined;
    if (this.dialogs.length > 0) return 'waiting';
    if (this.phase === 'failed') return 'failed';
    return this.phase === 'working' || this.subagents.length > 0 ? 'working' : 'done';
  }

  /** Does one of the things that it could do now, and returns the events of that. */
  step(): HookEvent[] {
    const actors = [...(this.phase === 'working' ? [MAIN] : []), ...this.subagents];
    const moves = [
      ...actors.flatMap((actor) => [() => this.ask(actor), () => this.finishTool(actor)]),
      ...this.dialogs.flatMap((dialog) => [() => this.approve(dialog), () => this.deny(dialog.actor)]),
      ...actors.filter((actor) => !this.isAsking(actor)).map((actor) => () => this.stop(actor)),
      ...(this.phase === 'working' ? [() => this.delegate(), () => this.cutShort()] : [() => this.prompt()]),
    ];
    return this.dice.shuffled(moves)[0]?.() ?? [];
  }

  private isAsking(actor: string): boolean {
    return this.dialogs.some((dialog) => dialog.actor === actor);
  }

  private prompt(): HookEvent[] {
    this.phase = 'working';
    return [{ name: 'UserPromptSubmit', fields: { prompt: 'Go "on"' } }];
  }

  private delegate(): HookEvent[] {
    this.subagents.push(`helper${++this.count}`);
    return [{ name: 'PostToolUse', fields: { tool_name: 'Agent', tool_response: { agent_id: 'other' } } }];
  }

  private ask(actor: string): HookEvent[] {
    const fields = toolCall(`echo "${++this.count}"`);
    this.dialogs.push({ actor, fields });
    return [{ name: 'PermissionRequest', actor, fields }];
  }

  private finishTool(actor: string): HookEvent[] {
    return [{ name: 'PostToolUse', actor, fields: toolCall(`ls ${++this.count}`), isDispensable: true }];
  }

  private approve(dialog: Dialog): HookEvent[] {
    this.dialogs = this.dialogs.filter((other) => other !== dialog);
    return [{ name: this.count % 3 ? 'PostToolUse' : 'PostToolUseFailure', ...dialog }];
  }

  private deny(actor: string): HookEvent[] {
    this.dialogs = this.dialogs.filter((dialog) => dialog.actor !== actor);
    return [{ name: 'PostToolBatch', actor }];
  }

  private stop(actor: string): HookEvent[] {
    if (actor !== MAIN) {
      this.subagents = this.subagents.filter((other) => other !== actor);
      return [{ name: 'SubagentStop', actor }, ...(this.phase === 'resting' ? this.prompt() : [])];
    }
    this.phase = 'resting';
    const tasks = [
      { id: 'server', type: 'shell' },
      ...this.subagents.map((id) => ({ id, type: 'subagent' })),
    ];
    return [{ name: 'Stop', fields: { background_tasks: tasks } }];
  }

  private cutShort(): HookEvent[] {
    this.dialogs = [];
    this.subagents = [];
    this.phase = this.count % 2 ? 'failed' : 'closed';
    return [{ name: this.phase === 'failed' ? 'StopFailure' : 'SessionEnd' }];
  }
}

/** Hooks start in order, some twice, and then finish in any order, all at once, or are killed. */
export async function playEvents(shell: Shell, seed: number, steps: number): Promise<void> {
  const dice = new Dice(seeded(seed));
  const oneIn = (count: number): boolean => dice.shuffled(range(count))[0] === 0;
  const agent = new PretendAgent(dice);
  const home = new HookHome(shell);
  const story: string[] = [];
  const running: (() => Promise<unknown>)[] = [];
  for (const step of range(steps)) {
    const events = agent.step();
    for (const event of events.flatMap((one) => (oneIn(5) ? [one, one] : [one]))) {
      story.push(hookFor(event)[1]);
      const hook = home.start(...hookFor(event));
      // The agent waits for this one, while earlier hooks may still be running.
      if (event.name === 'SessionEnd') await hook.finish();
      else running.push(event.isDispensable && oneIn(3) ? () => hook.kill() : () => hook.finish());
    }
    if (!oneIn(3) && step < steps - 1) continue;
    const endings = dice.shuffled(running.splice(0));
    if (oneIn(3)) await Promise.all(endings.map((end) => end()));
    else for (const end of endings) await end();
    const found = home.signals()[0]?.[1].state;
    assert.equal(
      found,
      agent.state,
      `${shell.script}, seed ${seed}: ${found}, not ${agent.state}, after\n${story.join('\n')}`,
    );
  }
}

/** The script shortens a log that has grown, which must neither drop an open question nor revive an answered one. */
export function outlastBusySubagent(shell: Shell): void {
  const home = new HookHome(shell);
  const file = path.join(home.folder, 'signals', 'claude@one');
  const send = (name: string, command: string, actor = MAIN): void =>
    home.run(...hookFor({ name, actor, fields: toolCall(command) }));
  send('PermissionRequest', 'first');
  send('PermissionRequest', 'second');
  for (const [answered, state] of [
    ['second', 'waiting'],
    ['first', 'working'],
  ] as const) {
    send('PostToolUse', answered);
    send('PostToolUse', 'other', 'helper');
    // Copies of its line stand in for the subagent's other calls.
    fs.appendFileSync(file, `${fs.readFileSync(file, 'utf8').split('\n').at(-2)}\n`.repeat(2000));
    send('PostToolUse', 'other', 'helper');
    const signal = home.signals()[0]?.[1];
    assert.deepEqual([signal?.state, signal?.origin?.pid], [state, process.pid]);
    assert.ok(fs.statSync(file).size < MAX_SIGNAL_BYTES / 4);
  }
}
