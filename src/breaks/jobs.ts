import type { Notice } from './notice';

/** Nobody takes a break for anything quicker. */
const WORTH_WAITING_MS = 3000;
const LONGEST_JOB_NAME = 60;

/** A task or a terminal command. */
export interface Job {
  readonly name: string;
  /** Unknown when it began before the extension woke. */
  readonly startedAt?: number;
}

export function jobName(commandLine: string): string {
  const name = commandLine.trim().replace(/\s+/g, ' ') || 'A terminal command';
  return name.length > LONGEST_JOB_NAME ? `${name.slice(0, LONGEST_JOB_NAME - 1)}…` : name;
}

export function endNotice(
  { name, startedAt }: Job,
  exitCode: number | undefined,
  now: number,
): Notice | undefined {
  if (startedAt !== undefined && now - startedAt < WORTH_WAITING_MS) return undefined;
  if (exitCode === undefined) return { kind: 'stopped', text: `${name} ended` };
  return exitCode === 0
    ? { kind: 'succeeded', text: `${name} finished, exit 0` }
    : { kind: 'failed', text: `${name} failed, exit ${exitCode}` };
}
