import { compareResults, type Result } from '../contract/result';
import { daysAfter, formatDayRange, mondayOf } from '../primitives/dates';
import { itemAt } from '../primitives/lists';
import { plural, sentences, t, truncatedList } from '../primitives/words';
import { asText } from '../sharing/lines';
import type { TeamEntry } from './entry';
import type { PasteReport } from './pasted';
import type { Standing } from './standings';

const MAX_LINES = 10;

/** Formats a day's week, as in "4–10 Jan". */
export function formatWeek(day: string): string {
  const monday = mondayOf(day);
  return formatDayRange(monday, daysAfter(monday, 6), { day: 'numeric', month: 'short' });
}

export function leadersOfWeek(standings: readonly Standing[]): string {
  const leaders = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  const names = truncatedList(leaders, 2);
  return leaders.length > 1
    ? t('{names} are tied for first this week', { names })
    : t('{name} leads this week', { name: names });
}

/** Says who leads today, for a player who passed nobody. `teammates` must have the best result first. */
export function leadersOfDay(teammates: readonly TeamEntry[], own: Result): string {
  const best = itemAt(teammates, 0);
  const isBest = (result: Result): boolean => compareResults(best.ranking, result, best.result) === 0;
  const leaders = teammates.filter(({ result }) => isBest(result)).map(({ player }) => player);
  const names = truncatedList(leaders, 2);
  if (isBest(own)) return t('Tied with {names}', { names });
  return leaders.length > 1
    ? t('{names} are tied for first today', { names })
    : t('{name} leads today', { name: names });
}

export function describePaste({ added, known, refused }: PasteReport): string {
  if (added + known + refused === 0)
    return t('No shared results found in that text. Copy entire messages, including their links.');
  return sentences(
    added > 0 ? plural(added, 'Added {count} result.', 'Added {count} results.') : t('Nothing was added.'),
    known > 0 && plural(known, '{count} was already added.', '{count} were already added.'),
    refused > 0 && plural(refused, '{count} was skipped.', '{count} were skipped.'),
  );
}

/** Formats the standings for pasting into a chat. */
export function standingsBlock(standings: readonly Standing[], day: string, maxLines = MAX_LINES): string {
  const more = standings.length - maxLines;
  return [
    t('Break Arcade, {week}', { week: formatWeek(day) }),
    ...standings.slice(0, maxLines).map(({ place, name, points }) => `${place}. ${asText(name)}: ${points}`),
    ...(more > 0 ? [t('and {count} more', { count: more })] : []),
  ].join('\n');
}
