import type { ComponentChildren, JSX } from 'preact';
import { formatResult, ranksBy } from '../../../src/contract/result';
import { formatClock } from '../../../src/contract/time';
import { isLeagueDaily, leadingGame } from '../../../src/games/seasons';
import { daysAfter, formatDay, mondayOf } from '../../../src/primitives/dates';
import { range } from '../../../src/primitives/lists';
import { commaList, formatCompact, plural, t } from '../../../src/primitives/words';
import { dailyTitle } from '../../../src/runs/plan';
import type { RankedDaily, Standing } from '../../../src/team/standings';
import { Choices } from '../../kit/Choices';
import { navigateButtons } from '../../kit/focus';
import type { GameView } from '../../kit/game-view';
import { useShell } from '../state/hooks';
import { useChallenge, useIsOwn } from './use-league';
import './week-grid.css';

interface Props {
  readonly standings: readonly Standing[];
  readonly day: string;
  readonly today: string;
  readonly choose: (day: string) => void;
  readonly watch: (id: string) => void;
}

/** Formats a result for a narrow column. */
function shortResult({ result: { ticks, score = 0 }, ranking }: RankedDaily): string {
  return ticks !== undefined && ranksBy(ranking, 'ticks') ? formatClock(ticks) : formatCompact(score);
}

/** One daily. */
interface Column {
  readonly view: GameView;
  readonly day: string;
  readonly title: string;
  readonly caption?: string;
}

interface GridProps extends Pick<Props, 'standings' | 'watch'> {
  readonly columns: readonly Column[];
  readonly draw: (daily: RankedDaily) => ComponentChildren;
}

/** A row for each player who has a result in any of the columns. A result opens its replay, or else its game. */
function Grid({ standings, columns, draw, watch }: GridProps): JSX.Element {
  const isOwn = useIsOwn();
  const challengeOf = useChallenge();
  const rows = standings
    .map(({ who, name, dailies }) => ({
      who,
      name,
      cells: columns.map(({ view, day, title }) => ({
        title,
        daily: dailies.find((daily) => daily.day === day && daily.code.game === view.descriptor.id),
      })),
    }))
    .filter(({ cells }) => cells.some(({ daily }) => daily));
  const tabStop = rows[0]?.cells.find(({ daily }) => daily)?.daily;
  if (rows.length === 0) return <p class="muted">{t('No one earned points that day.')}</p>;

  function cell(name: string, game: string, daily: RankedDaily): JSX.Element {
    const earned = plural(
      daily.points,
      '{name}, {game}: {result}, {count} point',
      '{name}, {game}: {result}, {count} points',
      { name, game, result: formatResult(daily.result, daily.ranking) },
    );
    const isPasted = daily.source === 'pasted';
    const open = isPasted ? challengeOf(daily, name) : () => watch(daily.id);
    const label = commaList([
      earned,
      ...(daily.isCounted ? [] : [t('not counted')]),
      ...(isPasted ? [t('self-reported, not verified')] : []),
    ]);
    return (
      <button
        class={daily.isCounted ? 'quiet' : 'quiet dropped'}
        data-place={daily.place}
        tabIndex={daily === tabStop ? 0 : -1}
        title={label}
        data-source={daily.source}
        aria-disabled={!open || undefined}
        onClick={open}
      >
        <span aria-hidden="true">{draw(daily)}</span>
        <span class="hidden-text">{label}</span>
      </button>
    );
  }

  return (
    <table class="league-grid" onKeyDown={navigateButtons}>
      <thead>
        <tr>
          <td />
          {columns.map(({ view: { Tile }, title, caption }) => (
            <th key={title} scope="col" title={title}>
              {caption}
              <span class="tile" aria-hidden="true">
                <Tile />
              </span>
              <span class="hidden-text">{title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ who, name, cells }) => (
          <tr key={who} aria-current={isOwn(who) || undefined}>
            <th scope="row" title={name}>
              <bdi>{name}</bdi>
            </th>
            {cells.map(({ title, daily }) => (
              <td key={title}>{daily && cell(name, title, daily)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function daysOfWeek(day: string): string[] {
  return range(7).map((later) => daysAfter(mondayOf(day), later));
}

/** The points of a week of featured dailies, with a column for each day. */
export function WeekGrid({
  standings,
  day: chosen,
  watch,
}: Pick<Props, 'standings' | 'day' | 'watch'>): JSX.Element {
  const { navigation } = useShell();
  const columns = daysOfWeek(chosen).map((day) => {
    const view = navigation.viewOf(leadingGame(day));
    const caption = formatDay(day, { weekday: 'short' });
    return { view, day, title: dailyTitle(view.descriptor.title, day), caption };
  });
  const draw = (daily: RankedDaily): JSX.Element => (
    <>
      <span class="points">{daily.isCounted ? daily.points : `(${daily.points})`}</span>
      <span class="fully">{shortResult(daily)}</span>
    </>
  );
  return (
    <section class="league-featured" aria-label={t('Featured dailies')}>
      <Grid {...{ standings, columns, draw, watch }} />
    </section>
  );
}

/** One day's results in a season that features no daily, with a column for each game. */
export function DayGrid({ standings, day, today, choose, watch }: Props): JSX.Element {
  const { navigation } = useShell();
  const played = new Set(standings.flatMap(({ dailies }) => dailies.map((daily) => daily.day)));
  const days = daysOfWeek(day).map((id) => ({
    id,
    content: formatDay(id, { weekday: 'short' }),
    disabled: id > today && !played.has(id),
  }));
  const columns = navigation.games
    .filter(({ descriptor }) => isLeagueDaily(descriptor.id, day))
    .map((view) => ({ view, day, title: view.descriptor.title }));
  const draw = (daily: RankedDaily): JSX.Element => (
    <>
      <span class="briefly">{shortResult(daily)}</span>
      <span class="fully">{formatResult(daily.result, daily.ranking)}</span>
    </>
  );
  return (
    <section class="league-day" aria-label={t('Results for the day')}>
      <Choices
        class="tabs minor league-days"
        label={t('Day')}
        tabsOf="league-grid"
        items={days}
        chosen={day}
        choose={choose}
      />
      <div id="league-grid" role="tabpanel" aria-label={formatDay(day, { dateStyle: 'full' })}>
        <Grid {...{ standings, columns, draw, watch }} />
      </div>
    </section>
  );
}
