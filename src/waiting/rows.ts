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

const isConversation = ({ kind }: Job): boolean => kind === 'conversation';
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

/** The command that started a terminal's conversation, such as an alias or a script, is part of that conversation. */
function rowsInPane(jobs: readonly Job[]): Row[] {
  const [latest, ...earlier] = jobs.filter(isConversation).sort(latestFirst);
  if (!latest) return jobs.map(alone);
  const commands = jobs.filter((job) => !isConversation(job));
  // A terminal has one title, which could be that of any agent in it.
  const titles = earlier.some(isActive) ? [] : commands.filter(({ kind }) => kind === 'agent');
  const { state, at, isVague } = surestOf([latest, ...titles]) ?? latest;
  return [{ lead: { ...latest, state, at, isVague }, jobs: [latest, ...commands] }, ...earlier.map(alone)];
}

function rowsAmong(alike: readonly Job[]): Row[] {
  const isOneThing = alike.some(isFromSignal) && new Set(alike.map(({ kind }) => kind)).size === alike.length;
  const lead = isOneThing && surestOf(alike);
  if (lead) return [{ lead, jobs: alike }];
  const conversations = alike.filter(isConversation);
  if (conversations.length === 0) return alike.map(alone);
  // It is not known which terminal runs which conversation, but a terminal with none is idle.
  const terminals = alike.filter((job) => !isFromSignal(job)).sort(byUrgency);
  return [...conversations, ...terminals.slice(conversations.length)].map(alone);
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

/** The conversations that are known only by their terminals' commands, once those have all gone. */
export function orphansAmong(jobs: readonly Job[], before: readonly Job[]): Job[] {
  const withTerminal = (all: readonly Job[]): Set<string> =>
    new Set(all.filter(({ kind }) => kind === 'agent').map(likenessOf));
  const had = withTerminal(before);
  const has = withTerminal(jobs);
  return jobs
    .filter((job) => isConversation(job) && !job.hasTerminal && job.pane === undefined)
    .filter((job) => had.has(likenessOf(job)) && !has.has(likenessOf(job)));
}

/** The terminals that run an agent like this one, and are not known to run another conversation. */
export function candidatesFor(job: Pick<Job, 'name' | 'folder'>, jobs: readonly Job[]): Job[] {
  const taken = new Set(jobs.filter(isConversation).map(({ pane }) => pane));
  return jobs.filter(
    (other) =>
      !isFromSignal(other) &&
      likenessOf(other) === likenessOf(job) &&
      (other.pane === undefined || !taken.has(other.pane)),
  );
}

/**
 * The job to go to for a signal: itself if its place is known, or the one terminal that is seen to be in the same state.
 * Nothing, when it would be a guess.
 */
export function provenSourceOf(job: Job, jobs: readonly Job[]): Job | undefined {
  if (!isFromSignal(job) || job.pane !== undefined) return job;
  if (job.hasTerminal) return undefined;
  const hasStopped = ({ state }: Job): boolean => state !== 'working' && state !== 'idle';
  const agrees = (other: Job): boolean =>
    !isAgentSignal(job) ||
    (!other.isUnheard && (other.state === job.state || (other.isVague === true && hasStopped(job))));
  const [only, ...more] = candidatesFor(job, jobs).filter(agrees);
  return more.length === 0 ? only : undefined;
}
