import type { Descriptor } from '../contract/descriptor';
import { formatResult } from '../contract/result';
import { dailySeed, seedCode } from '../runs/challenge';
import type { Attempt } from './daily';

export function attemptSummary(
  { unfinished = 'Run ended' }: Descriptor,
  { result, ranking, status, retry }: Attempt,
): string {
  const words = { begun: 'Under way', won: 'Solved', helped: 'Solved with a hint', ended: unfinished };
  return (result ? formatResult(result, ranking) : words[status]) + (retry ? ' (second try)' : '');
}

export function shareLine(descriptor: Descriptor, attempt: Attempt, streak: number): string {
  const { id, title } = descriptor;
  const run = streak > 1 ? `, ${streak} days in a row` : '';
  const code = seedCode(id, dailySeed(id, attempt.day));
  return `Break Arcade, ${title} daily ${attempt.day}: ${attemptSummary(descriptor, attempt)}${run}. Seed ${code}`;
}
