// One agent may report through its terminal, its hooks and a project's signal. The list shows it once.

import { groupBy } from '../primitives/lists';
import { byUrgency, isActive, isAgentSignal, isFromSignal, type Job } from './jobs';

export interface Row {
  /** What the row is named after, in the state that its surest source gives. */
  readonly lead: Job;
  readonly jobs: readonly Job[];
}

/** Jobs that have this in common may be one thing. */
export function likenessOf({ name, folder }: Pick<Job, 'name' | 'folder'>): string {
  return `${name}\n${folder ?? ''}`;
}

/** A hook and its terminal's title tell of one change within this time of each other. */
const SAME_MOMENT_MS = 2000;

const areNear = (first = NaN, second = NaN): boolean => Math.abs(first - second) < SAME_MOMENT_MS;
const isConversation = ({ kind }: Job): boolean => kind === 'conversation';
const isAsking = ({ state }: Job): boolean => state === 'waiting';
const latestFirst = (first: Job, second: Job): number => second.at - first.at;
const alone = (job: Job): Row => ({ lead: job, jobs: [job] });

function surestOf(twins: readonly Job[]): Job | undefined {
  const hasHooks = twins.some(isConversation);
  // A project's signal says less than the hooks do, and its time is only when it was read.
  const isSecondHand = ({ kind, state }: Job): boolean =>
    hasHooks && kind === 'signal' && state !== 'waiting' && state !== 'failed';
  const [latest, ...earlier] = twins.filter((job) => !job.isUnheard && !isSecondHand(job)).sort(latestFirst);
  if (!latest?.isVague) return latest;
  // Another source may have said why it stopped.
  return earlier.find(({ state, at }) => state !== 'working' && at >= (latest.since ?? 0)) ?? latest;
}

function inStateOf(job: Job, twins: readonly Job[]): Job {
  const { state, at, isVague } = surestOf(twins) ?? job;
  return { ...job, state, at, isVague };
}

/** The command that started a terminal's conversation, such as an alias or a script, is part of that conversation. */
function rowsInPane(jobs: readonly Job[]): Row[] {
  const [latest, ...earlier] = jobs.filter(isConversation).sort(latestFirst);
  if (!latest) return jobs.map(alone);
  const commands = jobs.filter((job) => !isConversation(job));
  // A terminal has one title, which could be that of any agent in it.
  const titles = earlier.some(isActive) ? [] : commands.filter(({ kind }) => kind === 'agent');
  return [
    { lead: inStateOf(latest, [latest, ...titles]), jobs: [latest, ...commands] },
    ...earlier.map(alone),
  ];
}

/** Hooks that run in a daemon, as Codex's do, know no terminal. But just one title may have begun the turn with them. */
function pairsAmong(alike: readonly Job[]): Row[] {
  // Any turn may have begun in a terminal that is not monitored.
  if (alike.some(({ isUnheard }) => isUnheard)) return [];
  const startedWith = (job: Job, kind: Job['kind']): Job[] =>
    alike.filter(
      (other) => other.kind === kind && other.state !== 'idle' && areNear(other.startedAt, job.startedAt),
    );
  const pairs: Row[] = [];
  for (const conversation of alike.filter(isConversation)) {
    const [terminal, ...others] = startedWith(conversation, 'agent');
    if (!terminal || others.length > 0 || startedWith(terminal, 'conversation').length !== 1) continue;
    // Codex also shows its spinner as it starts up, but a terminal that had stopped cannot be the one that asks.
    if (conversation.state === 'waiting' && !isActive(terminal) && terminal.at < conversation.at) continue;
    const jobs = [conversation, terminal];
    pairs.push({ lead: inStateOf(terminal, jobs), jobs });
  }
  return pairs;
}

/** A conversation and a terminal of the same name and folder may still be two agents, unless they change together. */
function isOneThing(alike: readonly Job[]): boolean {
  if (!alike.some(isFromSignal) || new Set(alike.map(({ kind }) => kind)).size < alike.length) return false;
  const hooks = alike.find(isConversation);
  const title = alike.find((job) => !isFromSignal(job) && !job.isUnheard);
  if (!hooks || !title) return true;
  return (
    areNear(hooks.startedAt, title.startedAt) || areNear(hooks.at, title.at) || areNear(hooks.at, title.since)
  );
}

function rowsAmong(alike: readonly Job[]): Row[] {
  const pairs = alike.some(({ kind }) => kind === 'signal') ? [] : pairsAmong(alike);
  const lead = pairs.length === 0 && isOneThing(alike) && surestOf(alike);
  if (lead) return [{ lead, jobs: alike }];
  if (!alike.some(isConversation)) return alike.map(alone);
  const unpaired = alike.filter((job) => !pairs.some(({ jobs }) => jobs.includes(job)));
  const conversations = unpaired.filter(isConversation);
  // These conversations stand for as many terminals, but not for one that asks while none of them does.
  const terminals = unpaired.filter((job) => !isFromSignal(job)).sort(byUrgency);
  const questions = terminals.filter(isAsking).slice(conversations.filter(isAsking).length);
  const spare = terminals.filter((job) => !questions.includes(job)).slice(conversations.length);
  return [...pairs, ...[...conversations, ...questions, ...spare].map(alone)];
}

/** The most pressing first. */
export function rowsOf(jobs: readonly Job[]): Row[] {
  const conversations = jobs.filter(isConversation);
  const panes = new Set(conversations.map(({ pane }) => pane));
  const isMatched = ({ pane }: Job): boolean => pane !== undefined && panes.has(pane);
  // One whose terminal is not the editor's, as under tmux, is none of the editor's commands.
  const isApart = (job: Job): boolean => !isMatched(job) && Boolean(job.hasTerminal);
  const placed = new Set(conversations.filter((job) => isMatched(job) || isApart(job)).map(likenessOf));
  // A project's hooks repeat what the home folder's have said.
  const isRepeat = (job: Job): boolean => job.kind === 'signal' && placed.has(likenessOf(job));
  const rest = jobs.filter((job) => !isMatched(job) && !isApart(job) && !isRepeat(job));
  return [
    ...[...groupBy(jobs.filter(isMatched), ({ pane }) => String(pane)).values()].flatMap(rowsInPane),
    ...jobs.filter(isApart).map(alone),
    ...[...groupBy(rest, likenessOf).values()].flatMap(rowsAmong),
  ].sort((first, second) => byUrgency(first.lead, second.lead));
}

/** A watcher is out of sight while all is well. */
export function isWorthShowing({ lead: { kind, state, isUnheard } }: Row): boolean {
  return kind !== 'watcher' || Boolean(isUnheard) || (state !== 'idle' && state !== 'done');
}

/** The conversations that were known only by a terminal's title, once that terminal's command has gone. */
export function orphansAmong(jobs: readonly Job[], before: readonly Row[]): Job[] {
  const hasGone = ({ id, kind, isUnheard }: Job): boolean =>
    kind === 'agent' && !isUnheard && !jobs.some((job) => job.id === id);
  return before
    .filter((row) => row.jobs.some(hasGone))
    .flatMap((row) => row.jobs)
    .filter((job) => isConversation(job) && job.pane === undefined);
}

/** The terminals that are known to run a conversation. */
export function takenPanes(jobs: readonly Job[]): Set<Job['pane']> {
  return new Set(jobs.filter(isConversation).map(({ pane }) => pane));
}

/** The terminals that run an agent like this one, and are not known to run another conversation. */
export function candidatesFor(job: Pick<Job, 'name' | 'folder'>, jobs: readonly Job[]): Job[] {
  const taken = takenPanes(jobs);
  return jobs.filter(
    (other) =>
      !isFromSignal(other) &&
      likenessOf(other) === likenessOf(job) &&
      (other.pane === undefined || !taken.has(other.pane)),
  );
}

/**
 * The job to go to for a signal: itself if its place is known, or the one terminal whose title changed with it or
 * shows its question. Nothing, when it would be a guess.
 */
export function provenSourceOf(job: Job, jobs: readonly Job[]): Job | undefined {
  if (!isFromSignal(job) || job.pane !== undefined) return job;
  const candidates = job.hasTerminal ? [] : candidatesFor(job, jobs);
  if (candidates.length === 0) return undefined;
  const rows = rowsOf(jobs);
  const rowOf = (member: Job): Row | undefined => rows.find((row) => row.jobs.includes(member));
  const paired = rowOf(job)?.lead;
  if (paired && !isFromSignal(paired) && !paired.isUnheard) return paired;
  const isFree = (other: Job): boolean =>
    rowOf(other)?.jobs.every((one) => one === job || !isConversation(one)) ?? true;
  // A hidden terminal's title may come late, but one that shows a question needs no other proof.
  const agrees = (other: Job): boolean =>
    !isAgentSignal(job) || (isAsking(job) && isAsking(other) && !other.isVague && isFree(other));
  const [only, ...more] = candidates.filter(agrees);
  return more.length === 0 ? only : undefined;
}
