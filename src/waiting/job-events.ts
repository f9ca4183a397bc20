import * as v from 'valibot';
import { t } from '../primitives/words';
import { isActive, Job, type JobReport } from './jobs';

/** Nobody takes a break for anything quicker. */
export const WORTH_WAITING_MS = 3000;
/** Codex shows its spinner for a moment as it starts. */
const FLASH_MS = 200;

/** The most pressing first. `stopped` is the debugger's, and `ready` an agent's that gave no reason. */
export const EVENT_KINDS = ['question', 'failed', 'stopped', 'ready', 'time-up', 'succeeded'] as const;

/** A report that would be worth a pause to someone on a break. */
export const JobEvent = v.object({
  ...v.pick(Job, ['name', 'folder', 'pane', 'message', 'at', 'since', 'isVague', 'isMachineWide', 'window'])
    .entries,
  job: v.string(),
  source: Job.entries.kind,
  kind: v.picklist(EVENT_KINDS),
  verdict: v.string(),
  /** How long the work took. */
  ms: v.optional(v.number()),
});
export type JobEvent = Readonly<v.InferOutput<typeof JobEvent>>;

const KINDS = { waiting: 'question', failed: 'failed', stopped: 'ready', done: 'succeeded' } as const;
const VERDICTS = {
  waiting: t('needs you'),
  failed: t('failed'),
  stopped: t('is ready for you'),
  done: t('finished'),
};

/** What a report is worth telling, given the job as it was. `hadFailed` is about its last verdict. */
export function jobEventOf(
  report: JobReport,
  before: Job | undefined,
  hadFailed: boolean,
): JobEvent | undefined {
  const { id, name, pane, kind, state, verdict, message, at, isVague, isMachineWide } = report;
  if (report.isOld || state === 'working' || state === 'idle') return undefined;
  const ms = before?.startedAt !== undefined && isActive(before) ? at - before.startedAt : undefined;
  const isQuick = ms !== undefined && ms < WORTH_WAITING_MS;
  const isTooMinor: Partial<Record<Job['kind'], boolean>> = {
    command: isQuick && state !== 'waiting',
    agent: state === 'stopped' && ms !== undefined && ms < FLASH_MS,
    cell: isQuick && state === 'done',
    watcher: state === 'done' && (isQuick || ms === undefined) && !hadFailed,
  };
  if (isTooMinor[kind]) return undefined;
  return {
    job: id,
    source: kind,
    kind: kind === 'debugger' ? 'stopped' : KINDS[state],
    name,
    folder: before?.folder ?? report.folder,
    pane,
    verdict: verdict ?? VERDICTS[state],
    message,
    ms,
    at,
    since: before?.at,
    isVague,
    isMachineWide,
  };
}
