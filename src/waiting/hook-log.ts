// The hook scripts add a line to a conversation's log at each event, and this works out what the lines come to.
//
//   TIME ORDER BOOT EVENT ACTOR TOOL
//   TIME ORDER BOOT origin PID TERMINAL_PIDS PANEL_PARENT NAMESPACE FOLDER
//
// TIME and ORDER say when the agent started the hook, and compare only within one BOOT of the machine. EVENT is a
// state, `prompt`, `ended`, or `parked` for a turn that ends with work in the background that will start another.
// ACTOR is a subagent's id, and TOOL is a checksum that a question shares with its tool call. A dash means none.

import { JOB_STATES, type JobState } from './jobs';
import type { Origin } from './origin';

const NONE = '-';
const LINE = /^(\d+) (\d+) (\S+) (\w+) (.+)\n/gm;

interface Entry {
  readonly time: number;
  readonly order: number;
  readonly boot: string;
  readonly event: string;
  readonly fields: readonly string[];
}

interface Question {
  readonly actor: string;
  readonly tool: string;
  readonly cause: string;
}

export interface HookReport {
  readonly state: JobState;
  /** Identifies the event that led to the state. While it stays the same, a change to the log is no news. */
  readonly cause: string;
  readonly folder?: string;
  readonly origin?: Origin;
}

function entriesIn(text: string): Entry[] {
  const entries = [...text.matchAll(LINE)].map(([, time, order, boot = '', event = '', rest = '']) => ({
    time: Number(time),
    order: Number(order),
    boot,
    event,
    fields: rest.split(' '),
  }));
  return entries
    .filter(({ boot }) => boot === entries.at(-1)?.boot)
    .sort((first, second) => first.time - second.time || first.order - second.order);
}

function originOf(
  [pid = '', terminal = '', panel = '', namespace = NONE]: Entry['fields'],
  id: string,
): Origin {
  const pidsIn = (field: string): number[] => (field.match(/[1-9]\d*/g) ?? []).map(Number);
  const [parentPid] = pidsIn(panel);
  return {
    pid: pidsIn(pid)[0],
    terminalPids: pidsIn(terminal),
    ...(parentPid && { panelSession: id, parentPid }),
    ...(namespace !== NONE && { pidNamespace: namespace }),
  };
}

class Conversation {
  private turn?: Pick<HookReport, 'state' | 'cause'>;
  private questions: Question[] = [];
  private isParked = false;
  private place?: Pick<HookReport, 'folder' | 'origin'>;

  constructor(
    private readonly agent: string,
    private readonly id: string,
  ) {}

  get report(): HookReport | undefined {
    const question = this.questions.at(-1);
    const now = question ? { state: 'waiting' as const, cause: question.cause } : this.turn;
    return now && { ...now, ...this.place };
  }

  take({ time, order, event, fields }: Entry): void {
    const [actor = NONE, tool = NONE] = fields;
    const cause = `${time} ${order} ${event}`;
    if (event === 'origin') this.moveTo(originOf(fields, this.id), fields.slice(4).join(' '));
    else if (event === 'ended') this.reset();
    else if (event === 'waiting') this.ask({ actor, tool, cause });
    else if (event === 'working') this.finishTool({ actor, tool, cause });
    else if (actor !== NONE) this.drop((question) => question.actor === actor);
    else this.changeTurn(event, cause);
  }

  private moveTo(origin: Origin, folder: string): void {
    // A conversation that was killed and then resumed has lost its questions.
    if (this.place && this.place.origin?.pid !== origin.pid) this.reset();
    this.place = { origin, folder };
  }

  private reset(): void {
    this.turn = undefined;
    this.questions = [];
    this.isParked = false;
  }

  private ask(asked: Question): void {
    this.questions.push(asked);
    this.work(asked);
  }

  /** A question that names no tool is answered by any, and the end of a whole batch names none. */
  private finishTool(call: Question): void {
    this.drop(
      ({ actor, tool }) =>
        actor === call.actor && (tool === call.tool || tool === NONE || call.tool === NONE),
    );
    this.work(call);
  }

  /** A subagent may carry on after the turn has ended, which does not start another. */
  private work({ actor, cause }: Question): void {
    if (actor === NONE) this.isParked = false;
    if (actor === NONE || (this.turn?.state ?? 'working') === 'working')
      this.turn = { state: 'working', cause };
  }

  private changeTurn(event: string, cause: string): void {
    const state =
      event === 'prompt' || event === 'parked' ? 'working' : JOB_STATES.find((known) => known === event);
    if (!state) return;
    // Codex's subagents outlive a turn, but it does not say whether there are any.
    const subagentsRun = event === 'prompt' ? this.isParked : event === 'parked' || this.agent === 'codex';
    this.drop(({ actor }) => actor === NONE || !subagentsRun);
    // The prompt that wakes a parked agent may come twice.
    if (event !== 'prompt') this.isParked = event === 'parked';
    // Copilot stops after an error. It and Cursor also run Claude Code's hooks, and so report each end twice.
    const hasEnded = this.turn?.state === 'done' || this.turn?.state === 'failed';
    const isEcho =
      /^(copilot|cursor)/.test(this.agent) && hasEnded && (state === 'done' || state === this.turn?.state);
    if (!isEcho) this.turn = { state, cause };
  }

  private drop(isOver: (question: Question) => boolean): void {
    this.questions = this.questions.filter((question) => !isOver(question));
  }
}

export function isHookLog(text: string): boolean {
  return text.search(LINE) >= 0;
}

/** Nothing comes of a log with no events, or of a conversation that has ended. */
export function readHookLog(agent: string, id: string, text: string): HookReport | undefined {
  const conversation = new Conversation(agent, id);
  for (const entry of entriesIn(text)) conversation.take(entry);
  return conversation.report;
}
