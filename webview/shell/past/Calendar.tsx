import type { JSX } from 'preact';
import { daysAfter, weekdayOf } from '../../../src/primitives/dates';
import { itemAt, range } from '../../../src/primitives/lists';
import { counted } from '../../../src/primitives/text';
import { attemptOn } from '../../../src/records/daily';
import type { Scores } from '../../../src/records/scores';

const WEEKS = 4;

const named = (day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(undefined, { ...options, timeZone: 'UTC' });

/** The last four weeks, with a dot for each daily challenge that was played. */
export function Calendar({
  dailies,
  today,
}: {
  readonly dailies: Scores['dailies'];
  readonly today: string;
}): JSX.Element {
  const first = daysAfter(today, -weekdayOf(today) - 7 * (WEEKS - 1));
  const weeks = range(WEEKS).map((week) => range(7).map((day) => daysAfter(first, 7 * week + day)));

  function cell(day: string): JSX.Element {
    const played = Object.values(dailies).filter((daily) => attemptOn(daily, day)).length;
    return (
      <td
        key={day}
        class={played > 0 ? 'played' : undefined}
        aria-current={day === today ? 'date' : undefined}
      >
        {day <= today && (
          <>
            <span aria-hidden="true">{Number(day.slice(-2))}</span>
            <span
              class="dots"
              role="img"
              aria-label={`${named(day, { day: 'numeric', month: 'long' })}: ${counted(played, 'challenge')}`}
            >
              {range(played).map((dot) => (
                <i key={dot} />
              ))}
            </span>
          </>
        )}
      </td>
    );
  }

  return (
    <table class="calendar" aria-label="Daily challenges">
      <thead>
        <tr>
          {itemAt(weeks, 0).map((day) => (
            <th key={day}>{named(day, { weekday: 'short' })}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0]}>{week.map(cell)}</tr>
        ))}
      </tbody>
    </table>
  );
}
