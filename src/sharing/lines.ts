import type { Descriptor } from '../contract/descriptor';
import type { Outcome } from '../contract/game';
import type { LibraryPack } from '../contract/library';
import { describeGap, formatResult, type Result } from '../contract/result';
import { TICKS_PER_SECOND } from '../contract/time';
import { oneLine } from '../primitives/text';
import { type Code, codeOf, dailySeed, isOfAPack, findModeSetup, modeSetups } from './codes';
import { codeToShare, findCode } from './pasted-code';
import type { Plan, Rival } from '../runs/plan';
import { type Attempt, finishedAttempt, streakOn } from '../records/daily';
import type { Scores } from '../records/scores';

export function attemptSummary(
  { unfinished = 'Run ended' }: Descriptor,
  { result, ranking, status, retry }: Attempt,
): string {
  const words = { begun: 'Under way', won: 'Solved', helped: 'Solved with a hint', ended: unfinished };
  return (result ? formatResult(result, ranking) : words[status]) + (retry ? ' (second try)' : '');
}

function inARow(streak: number): string {
  return streak > 1 ? `, ${streak} days in a row` : '';
}

export function shareLine(descriptor: Descriptor, attempt: Attempt, streak: number): string {
  const { id: game, title } = descriptor;
  const code = codeToShare({ game, mode: attempt.mode, seed: dailySeed(game, attempt.day) }, attempt.result);
  return `Break Arcade, ${title} daily ${attempt.day}: ${attemptSummary(descriptor, attempt)}${inARow(streak)}. Seed ${code}`;
}

/** A line for each of the day's challenges that has been finished. */
export function dayBlock(games: readonly Descriptor[], dailies: Scores['dailies'], day: string): string {
  const lines = games.flatMap((game) => {
    const attempt = finishedAttempt(dailies[game.id], day);
    return attempt ? `${game.title}: ${attemptSummary(game, attempt)}` : [];
  });
  return [
    `Break Arcade ${day}, ${lines.length} of ${games.length}${inARow(streakOn(dailies, day))}`,
    ...lines,
  ].join('\n');
}

export interface SharedRun {
  readonly name: string;
  readonly plan: Plan;
  readonly seed: number;
  readonly outcome: Outcome;
}

/** One line that gives a teammate the same game, or answers one that did. */
export function challengeLine(
  descriptor: Descriptor,
  { name, plan, seed, outcome }: SharedRun,
  packs: readonly LibraryPack[],
): string {
  const { setup, rival } = plan;
  const ranking = descriptor.rankingOf(setup);
  const pack = findModeSetup(setup, modeSetups(descriptor, packs))?.pack;
  const feat = outcome.result
    ? formatResult(outcome.result, ranking)
    : outcome.won
      ? outcome.helped
        ? 'it solved with a hint'
        : 'to the end'
      : 'no result';
  const where = `${descriptor.title}, ${descriptor.titleOf(setup)}${pack && pack.source !== 'built-in' ? `, of the pack [${pack.name}]` : ''}`;
  const reply =
    rival?.result && outcome.result
      ? `, ${describeGap(ranking, outcome.result, rival.result)} ${rival.name}`
      : '';
  // Nothing that a name holds may pass for the code.
  const words = oneLine(
    `Break Arcade: ${name || 'Someone'} got ${feat} in ${where}${reply}.`,
    400,
  ).replaceAll('#', '＃');
  return `${words} Play it: ${codeToShare(codeOf(descriptor, { setup, seed }, packs), outcome.result)}`;
}

/** What a pasted text asks for. */
export interface SharedGame extends Code {
  readonly rival?: Rival;
  /** The name of the pack that it is from. */
  readonly pack?: string;
}

/** Reads a seed code or any shared line, as a chat leaves it: quoted, in capitals, or broken over lines. */
export function readShared(
  pasted: string,
  games: readonly string[],
): SharedGame | { readonly refusal: string } | undefined {
  const text = pasted
    .slice(0, 2000)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/(^|\s)>+(?=\s)/g, ' ')
    .replace(/\s+/g, ' ');
  const found = findCode(text, games);
  if (!found || 'refusal' in found) return found;
  const { code, result = resultInWords(text) } = found;
  const name = /Break Arcade: (.{1,80}?) got /i.exec(text)?.[1];
  const rival =
    name === undefined && !result ? undefined : { name: oneLine(name ?? 'a teammate', 80), result };
  return { ...code, rival, pack: /of the pack \[(.{1,80}?)\]/i.exec(text)?.[1] };
}

/** The first release's daily line had its result in words alone. */
function resultInWords(text: string): Result | undefined {
  const [, minutes, seconds, score] =
    /daily [\d-]{10}: (?:(\d{1,3}):(\d\d\.\d\d)|(\d{1,3}(?:,\d{3}){0,3}))/i.exec(text) ?? [];
  if (score !== undefined) return { score: Number(score.replaceAll(',', '')) };
  return seconds === undefined
    ? undefined
    : { ticks: Math.round((Number(minutes) * 60 + Number(seconds)) * TICKS_PER_SECOND) };
}

/** For a shared game that cannot be played here. */
export function whatIsLacking({ mode, pack }: SharedGame): string {
  if (!isOfAPack({ mode }))
    return `There is no mode “${mode ?? ''}” in this version. Update the extension to play it.`;
  return `It is from ${pack === undefined ? 'a pack' : `the pack “${pack}”`}, which you do not have, or have in another version. Ask for the file, and import it.`;
}
