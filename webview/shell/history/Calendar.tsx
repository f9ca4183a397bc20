import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_IDS } from '../../../src/games/catalog';
import { featuredGame, hasDaily } from '../../../src/games/seasons';
import { daysAfter, mondayOf, monthsAfter, formatDay, weekdayOf } from '../../../src/primitives/dates';
import { range } from '../../../src/primitives/lists';
import { plural, t } from '../../../src/primitives/words';
import { dailyTitle } from '../../../src/runs/plan';
import { dailyCode, setupOf } from '../../../src/sharing/codes';
import { Choices } from '../../kit/Choices';
import { Icon } from '../../kit/Icon';
import { useShell } from '../state/hooks';
import './calendar.css';

interface Props {
  /** The number of challenges played, keyed by day. */
  readonly days: Readonly<Record<string, number>>;
  readonly today: string;
}

/** Shows a month, with a ring around each day that fills as its challenges are played. Choosing a day lists them. */
export function Calendar({ days, today }: Props): JSX.Element {
  const [monthsBack, setMonthsBack] = useState(0);
  const [chosen, choose] = useState<string>();
  const month = monthsAfter(today, -monthsBack);
  const next = monthsAfter(today, 1 - monthsBack);
  const title = formatDay(month, { month: 'long', year: 'numeric' });
  const dates = range(31)
    .map((later) => daysAfter(month, later))
    .filter((day) => day < next);
  const items = dates.map((day) => {
    const played = days[day] ?? 0;
    const date = formatDay(day, { day: 'numeric', month: 'long' });
    return {
      id: day,
      label: plural(played, '{date}: {count} daily', '{date}: {count} dailies', { date }),
      disabled: day > today,
      content: (
        <span
          class={played > 0 ? 'day played' : 'day'}
          style={{ '--share': `${(100 * played) / GAME_IDS.filter((game) => hasDaily(game, day)).length}%` }}
          aria-current={day === today ? 'date' : undefined}
        >
          {Number(day.slice(-2))}
        </span>
      ),
    };
  });

  return (
    <div class="calendar" style={{ '--first': weekdayOf(month) + 1 }}>
      <div class="calendar-head">
        <span>
          <span class="eyebrow">{t('Daily challenges')}</span>
          <strong>{title}</strong>
        </span>
        <button class="icon" aria-label={t('Previous month')} onClick={() => setMonthsBack(monthsBack + 1)}>
          <Icon name="previous" />
        </button>
        <button
          class="icon"
          aria-label={t('Next month')}
          aria-disabled={monthsBack === 0}
          onClick={() => setMonthsBack(Math.max(0, monthsBack - 1))}
        >
          <Icon name="next" />
        </button>
      </div>
      <div class="calendar-days" aria-hidden="true">
        {range(7).map((later) => (
          <span key={later}>{formatDay(daysAfter(mondayOf(month), later), { weekday: 'narrow' })}</span>
        ))}
      </div>
      <Choices
        class="calendar-days"
        label={title}
        items={items}
        chosen={chosen}
        choose={choose}
        page={items.length}
      />
      {chosen !== undefined && dates.includes(chosen) && <Dailies day={chosen} today={today} />}
    </div>
  );
}

function Dailies({ day, today }: { readonly day: string; readonly today: string }): JSX.Element {
  const shell = useShell();
  const packs = shell.host.packs.value;
  const games = shell.navigation.games.filter(({ descriptor }) => hasDaily(descriptor.id, day));
  return (
    <div class="calendar-dailies">
      <span class="muted">
        {dailyTitle(t('Daily'), day)} ·{' '}
        {day === today ? t('Today’s dailies') : t('Play these again for practice')}
      </span>
      {games.map(({ descriptor, Tile }) => {
        const code = dailyCode(descriptor, day);
        const setup = packs.length > 0 ? setupOf(descriptor, code, packs) : undefined;
        return (
          <button key={descriptor.id} class="quiet" onClick={() => shell.go({ place: 'challenge', ...code })}>
            <span class="tile" aria-hidden="true">
              <Tile />
            </span>
            {descriptor.title}
            {featuredGame(day) === descriptor.id && (
              <span role="img" aria-label={t('Featured')} title={t('Featured')}>
                <Icon name="star" />
              </span>
            )}{' '}
            <span class="muted">{setup !== undefined && descriptor.titleOf(setup)}</span>
          </button>
        );
      })}
    </div>
  );
}
