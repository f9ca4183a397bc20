import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_IDS } from '../../../src/games/catalogue';
import { daysAfter, monthsAfter, nameOfDay, weekdayOf } from '../../../src/primitives/dates';
import { itemAt, range } from '../../../src/primitives/lists';
import { counted } from '../../../src/primitives/text';
import { Icon } from '../../kit/Icon';
import './calendar.css';

interface Props {
  /** How many challenges were played on each. */
  readonly days: Readonly<Record<string, number>>;
  readonly today: string;
}

/** A month, with a ring round each day that fills as its challenges are played. */
export function Calendar({ days, today }: Props): JSX.Element {
  const [monthsBack, goBack] = useState(0);
  const [month, next] = [monthsAfter(today, -monthsBack), monthsAfter(today, 1 - monthsBack)];
  const mondays = range(6).map((week) => daysAfter(month, 7 * week - weekdayOf(month)));
  const weeks = mondays
    .filter((monday) => monday < next)
    .map((monday) => range(7).map((day) => daysAfter(monday, day)));
  const title = nameOfDay(month, { month: 'long', year: 'numeric' });

  function cell(day: string): JSX.Element {
    const played = days[day] ?? 0;
    return (
      <td key={day} aria-current={day === today ? 'date' : undefined}>
        {day >= month && day < next && (
          <span
            class={played > 0 ? 'day played' : 'day'}
            style={{ '--share': `${(100 * played) / GAME_IDS.length}%` }}
            role="img"
            title={`${nameOfDay(day, { day: 'numeric', month: 'long' })}: ${counted(played, 'challenge')}`}
          >
            {Number(day.slice(-2))}
          </span>
        )}
      </td>
    );
  }

  return (
    <div class="calendar">
      <div class="calendar-head">
        <span>
          <span class="eyebrow">Daily challenges</span>
          <strong>{title}</strong>
        </span>
        <button class="icon" aria-label="Previous month" onClick={() => goBack(monthsBack + 1)}>
          <Icon name="previous" />
        </button>
        <button
          class="icon"
          aria-label="Next month"
          aria-disabled={monthsBack === 0}
          onClick={() => goBack(Math.max(0, monthsBack - 1))}
        >
          <Icon name="next" />
        </button>
      </div>
      <table aria-label={title}>
        <thead>
          <tr>
            {itemAt(weeks, 0).map((day) => (
              <th key={day} abbr={nameOfDay(day, { weekday: 'long' })}>
                {nameOfDay(day, { weekday: 'narrow' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>{week.map(cell)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
