import { daysAfter, mondayOf, nameOfDays } from '../primitives/dates';
import { t } from '../primitives/words';
import type { Standing } from './league';

const MOST_LINES = 10;

/** "4–10 Jan". */
export function nameOfWeek(day: string): string {
  const monday = mondayOf(day);
  return nameOfDays(monday, daysAfter(monday, 6), { day: 'numeric', month: 'short' });
}

/** For a chat. */
export function standingsBlock(standings: readonly Standing[], day: string, mostLines = MOST_LINES): string {
  const more = standings.length - mostLines;
  return [
    t('Break Arcade, {week}', { week: nameOfWeek(day) }),
    ...standings.slice(0, mostLines).map(({ place, name, points }) => `${place}. ${name}: ${points}`),
    ...(more > 0 ? [t('and {count} more', { count: more })] : []),
  ].join('\n');
}
