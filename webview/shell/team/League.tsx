import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_IDS } from '../../../src/games/catalog';
import { featuredGame, hasDaily, isLeagueDaily, seasonOn } from '../../../src/games/seasons';
import { traceJoinsLeague } from '../../../src/menus/stakes';
import { daysAfter, mondayOf } from '../../../src/primitives/dates';
import { commaList, plural, sentences, t, truncatedList } from '../../../src/primitives/words';
import type { Standing, TeamStatus } from '../../../src/team/standings';
import { formatWeek, standingsBlock } from '../../../src/team/words';
import { focusNext } from '../../kit/focus';
import { Icon } from '../../kit/Icon';
import { CopyButton } from '../parts/Buttons';
import { useShell } from '../state/hooks';
import { DayGrid, WeekGrid } from './Grids';
import { PastedResults } from './Pasting';
import { useIsOwn } from './use-league';

function StandingsTable({
  standings,
  day,
}: {
  readonly standings: readonly Standing[];
  readonly day: string;
}): JSX.Element {
  const isOwn = useIsOwn();
  const most = standings[0]?.points ?? 1;
  return (
    <table class="standings" aria-label={t('Standings')}>
      <tbody>
        {standings.map(({ who, name, place, points, dailies: { length } }) => (
          <tr
            key={who}
            aria-current={isOwn(who) || undefined}
            style={{ '--share': `${(100 * points) / most}%` }}
          >
            <td class="rank" data-place={place}>
              <span>{place}</span>
            </td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td
              class="muted"
              title={t('Only the best {count} dailies count', { count: seasonOn(day).counted })}
            >
              {plural(length, '{count} daily', '{count} dailies')}
            </td>
            <td class="result">{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The daily that Home leads with may earn no points, so this offers one that does. */
function NoStandings({ today }: { readonly today: string }): JSX.Element {
  const shell = useShell();
  const game = GAME_IDS.find((id) => isLeagueDaily(id, today));
  return (
    <>
      <p>{t('No one has earned points yet. Play a daily that earns points, then share it.')}</p>
      {game && (
        <button onClick={() => shell.go({ place: 'daily', game })}>
          {t('Play the {game} Daily', { game: shell.navigation.viewOf(game).descriptor.title })}
        </button>
      )}
    </>
  );
}

function ruleOn(day: string): string {
  const season = seasonOn(day);
  const terms = { points: commaList(season.points.map(String)), count: season.counted };
  if (season.featured)
    return t(
      'Each day’s featured daily awards {points} points to the top finishers and 1 to everyone else. Your best {count} days count.',
      terms,
    );
  const rule = t(
    'Each daily awards {points} points to the top finishers and 1 to everyone else. Your best {count} results count.',
    terms,
  );
  return hasDaily('trace', daysAfter(mondayOf(day), 6)) ? sentences(rule, traceJoinsLeague()) : rule;
}

const WEEKS_AT_FIRST = 4;

interface LeagueProps {
  readonly team: TeamStatus;
  /** Missing while the week is being read. */
  readonly standings?: readonly Standing[];
  readonly day: string;
  readonly today: string;
  readonly choose: (day: string) => void;
}

/** A week's standings and the results behind them, and the winners of the weeks before. */
export function League({ team, standings, day, today, choose }: LeagueProps): JSX.Element {
  const shell = useShell();
  const [weeksShown, showWeeks] = useState(WEEKS_AT_FIRST);
  const isThisWeek = mondayOf(day) === mondayOf(today);
  const earlier = team.winners.filter(({ monday }) => monday < mondayOf(today));
  const Results = featuredGame(day) === undefined ? DayGrid : WeekGrid;
  const watch = (id: string): void =>
    shell.navigation.openPage({ name: 'replay', id, from: { name: 'team', day } });

  function open(wanted: string): void {
    choose(wanted);
    focusNext('.league-head h2');
  }

  return (
    <div class="league">
      <section class="card league-week" aria-labelledby="league-title">
        <div class="league-head">
          <div>
            <span class="eyebrow">{isThisWeek ? formatWeek(day) : day.slice(0, 4)}</span>
            <h2 id="league-title" tabIndex={-1}>
              {isThisWeek ? t('This week') : formatWeek(day)}
            </h2>
          </div>
          {!isThisWeek && <button onClick={() => open(today)}>{t('This Week')}</button>}
          {standings?.[0] && team.unchecked === 0 && (
            <CopyButton label={t('Copy')} text={standingsBlock(standings, day)} />
          )}
        </div>
        {standings?.[0] && <StandingsTable standings={standings} day={day} />}
        {standings?.length === 0 && <NoStandings today={today} />}
        <p class="muted small-print" role="status">
          {team.unchecked > 0
            ? plural(team.unchecked, 'Checking {count} more result…', 'Checking {count} more results…')
            : ruleOn(day)}
        </p>
      </section>
      {standings?.[0] && <Results {...{ standings, day, today, choose, watch }} />}
      <PastedResults day={day} hasStandings={Boolean(standings?.[0])} />
      {(earlier.length > 0 || team.weeksToGo > 1) && (
        <section class="league-earlier">
          <h2>{t('Previous weeks')}</h2>
          {earlier.slice(0, weeksShown).map(({ monday, names, points }) => (
            <button
              key={monday}
              class="quiet"
              aria-current={monday === mondayOf(day) || undefined}
              onClick={() => open(monday)}
            >
              <span class="muted">{formatWeek(monday)}</span>
              <Icon name="star" />
              <strong>{truncatedList(names, 2)}</strong>
              {points}
            </button>
          ))}
          {earlier.length > weeksShown && (
            <button class="quiet muted" onClick={() => showWeeks(Infinity)}>
              {t('Show More')}
            </button>
          )}
          {team.weeksToGo > 0 && (
            <p class="muted small-print">
              {plural(team.weeksToGo, 'Checking {count} more week…', 'Checking {count} more weeks…')}
            </p>
          )}
        </section>
      )}
    </div>
  );
}
