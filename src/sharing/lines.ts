// The messages that a player copies for a chat: a heading, a picture of how it went, and a link that plays it.

import type { Descriptor } from '../contract/descriptor';
import type { Outcome } from '../contract/game';
import type { LibraryPack } from '../contract/library';
import { DEFAULT_RANKING, describeGap, formatResult, type Ranking, type Result } from '../contract/result';
import { leadingGame } from '../games/seasons';
import { oneLine } from '../primitives/text';
import { commaList, t } from '../primitives/words';
import { codeOf, dailySeed, findModeSetup, modeSetups } from './codes';
import { dailyTitle, nameOfRival, type Plan, type Rival } from '../runs/plan';
import { type Attempt, finishedAttempt, ranksForItsDay, streakOn } from '../records/daily';
import type { Scores } from '../records/scores';
import { HEADING, SEPARATOR } from './pasted-text';
import { markOf, resultCode, type SharedResult } from './result-code';

/** Who shares, and where their links lead. */
export interface Sender {
  readonly name: string;
  readonly playerId?: string;
  /** A code follows it: the web page's address and "#", or else the editor's own address for the extension. */
  readonly linkPrefix: string;
}

export function attemptSummary(
  { unfinished = t('Run ended') }: Descriptor,
  { result, ranking, status, retry }: Attempt,
): string {
  const words = {
    begun: t('In progress'),
    won: t('Solved'),
    helped: t('Solved with a hint'),
    ended: unfinished,
  };
  const summary = result ? formatResult(result, ranking) : words[status];
  return retry ? t('{result} (second try)', { result: summary }) : summary;
}

export function daysInARow(streak: number): string {
  return t('{count}-day streak', { count: streak });
}

/** A name may come from someone else's link, and must not notify a channel or pass for a code. */
export function asText(words: string): string {
  return oneLine(words, 200).replaceAll('@', '＠').replaceAll('#', '＃');
}

function lineOf(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(SEPARATOR);
}

function messageOf(
  sender: Sender,
  shared: Omit<SharedResult, 'name' | 'mark'>,
  heading: string,
  ...lines: string[]
): string {
  const { name, playerId, linkPrefix } = sender;
  const link = linkPrefix + resultCode({ ...shared, name, mark: playerId && markOf(playerId) });
  return [
    HEADING + lineOf(asText(name) || t('Someone'), heading),
    ...lines.filter(Boolean),
    // Few chats make a link of an editor's address.
    /^https?:/i.test(link) ? link : t('To play, paste this into Break Arcade: {link}', { link }),
  ].join('\n');
}

function replyTo(
  rival: Rival | undefined,
  result: Result | undefined,
  ranking: Ranking = DEFAULT_RANKING,
): string | undefined {
  return rival?.result && result && describeGap(ranking, result, rival.result, asText(nameOfRival(rival)));
}

function sharedOf(attempt: Attempt): Omit<SharedResult, 'name' | 'mark'> {
  const { game, mode, day, result } = attempt;
  return { game, mode, day, result, seed: dailySeed(game, day), isFirstAttempt: ranksForItsDay(attempt) };
}

function pictureOf(descriptor: Descriptor, { result, measures, status }: Attempt): string | undefined {
  return descriptor.picture({
    result,
    measures,
    won: status === 'won' || status === 'helped',
    helped: status === 'helped',
  });
}

/** The attempt that counts for a daily. With a rival, it is the answer to theirs. */
export function dailyMessage(
  descriptor: Descriptor,
  attempt: Attempt,
  dailies: Scores['dailies'],
  sender: Sender,
  rival?: Rival,
): string {
  const { day, result, ranking } = attempt;
  const streak = streakOn(dailies, day);
  return messageOf(
    sender,
    sharedOf(attempt),
    lineOf(dailyTitle(descriptor.title, day), attemptSummary(descriptor, attempt)),
    lineOf(pictureOf(descriptor, attempt), replyTo(rival, result, ranking), streak > 1 && daysInARow(streak)),
  );
}

/** Each daily that has been finished. The link plays the one that leads the day, or else the first. */
export function dayMessage(
  games: readonly Descriptor[],
  dailies: Scores['dailies'],
  day: string,
  sender: Sender,
): string {
  const played = games
    .map((game) => ({ game, attempt: finishedAttempt(dailies[game.id], day) }))
    .filter((one): one is typeof one & { attempt: Attempt } => one.attempt !== undefined)
    .sort(
      (first, second) =>
        Number(second.game.id === leadingGame(day)) - Number(first.game.id === leadingGame(day)),
    );
  const [leading] = played;
  if (!leading) return '';
  if (played.length === 1) return dailyMessage(leading.game, leading.attempt, dailies, sender);
  const streak = streakOn(dailies, day);
  return messageOf(
    sender,
    sharedOf(leading.attempt),
    lineOf(dailyTitle(t('Dailies'), day), streak > 1 && daysInARow(streak)),
    ...played.map(({ game, attempt }) =>
      lineOf(game.title, attemptSummary(game, attempt), pictureOf(game, attempt)),
    ),
  );
}

export interface SharedRun {
  readonly plan: Plan;
  readonly seed: number;
  readonly outcome: Outcome;
}

function outcomeSummary({ result, won, helped }: Outcome, ranking: Ranking): string {
  if (result) return formatResult(result, ranking);
  if (!won) return t('No result');
  return helped ? t('Solved with a hint') : t('Finished');
}

/** Any other run. It gives a teammate the same game, or answers one that did. */
export function challengeMessage(
  descriptor: Descriptor,
  { plan: { setup, rival }, seed, outcome }: SharedRun,
  packs: readonly LibraryPack[],
  sender: Sender,
): string {
  const { result } = outcome;
  const ranking = descriptor.rankingOf(setup);
  const pack = findModeSetup(setup, modeSetups(descriptor, packs))?.pack;
  const title = commaList([descriptor.title, descriptor.titleOf(setup)]);
  const game =
    pack && pack.source !== 'built-in'
      ? t('{game}, from the pack [{pack}]', { game: title, pack: pack.name })
      : title;
  return messageOf(
    sender,
    { ...codeOf(descriptor, { setup, seed }, packs), result },
    lineOf(asText(game), outcomeSummary(outcome, ranking)),
    lineOf(descriptor.picture(outcome), replyTo(rival, result, ranking)),
  );
}
