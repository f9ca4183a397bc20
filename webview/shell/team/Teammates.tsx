import type { JSX } from 'preact';
import type { Result } from '../../../src/contract/result';
import { truncatedList, t } from '../../../src/primitives/words';
import { codeOf } from '../../../src/sharing/codes';
import { playerKeyOf } from '../../../src/team/entry';
import { passedIn, teamTables } from '../../../src/team/tables';
import { leadersOfDay, leadersOfWeek } from '../../../src/team/words';
import { Icon } from '../../kit/Icon';
import type { LiveRun } from '../run/live-run';
import { useShell, useToday, useTopic } from '../state/hooks';
import { useIsOwn, useLeague } from './use-league';
import './team.css';

/** Shows on Home who has played today, and the player's place. It renders nothing without teammates. */
export function TeamToday({ today }: { readonly today: string }): JSX.Element | null {
  const { navigation } = useShell();
  const isOwn = useIsOwn();
  useTopic('teammates', today);
  const { standings = [], entries = [] } = useLeague(today) ?? {};
  const own = standings.find(({ who }) => isOwn(who));
  const others = standings.filter((standing) => standing !== own);
  const ofToday = entries.filter((entry) => entry.day === today && !isOwn(playerKeyOf(entry)));
  const names = [...new Set(ofToday.map(({ player }) => player))].sort();
  if (!others[0]) return null;
  return (
    <button class="team-today" onClick={() => navigation.openPage({ name: 'team' })}>
      <Icon name="team" />
      <span>
        <strong>
          {own
            ? t('You are number {place} of {count} this week', { place: own.place, count: standings.length })
            : leadersOfWeek(standings)}
        </strong>{' '}
        <span class="muted">
          {names.length > 0
            ? t('Played today: {names}', { names: truncatedList(names) })
            : t('No teammate has played today')}
        </span>
      </span>
    </button>
  );
}

interface PassedProps {
  readonly run: LiveRun;
  readonly result: Result;
  /** The player's best before this run. */
  readonly before?: Result;
}

/** Shows at an ending which teammates the run passed, in the day's challenge or on the mode's leaderboard. */
export function Passed({ run: { header, view }, result, before }: PassedProps): JSX.Element | null {
  const { host } = useShell();
  const today = useToday();
  const { plan, seed = 0 } = header;
  const day = plan.challenge?.day;
  const isOwn = useIsOwn();
  useTopic('teammates', day ?? today);
  const entries = useLeague(day ?? today)?.entries;
  if (!entries?.[0]) return null;
  const packs = host.packs.value;
  const keys = day ? [day] : [plan.mode, codeOf(view.descriptor, { setup: plan.setup, seed }, packs).mode];
  const table = teamTables(entries, view.descriptor, packs).find(({ key }) => keys.includes(key));
  const others = table?.entries.filter((entry) => !isOwn(playerKeyOf(entry))) ?? [];
  const passed = table ? passedIn({ ...table, entries: others }, result, before) : [];
  if (!passed[0] && !(day && others[0])) return null;
  return (
    <span class="chip team-passed">
      <Icon name="team" />
      {passed[0]
        ? t('You passed {names}', { names: truncatedList(passed.map(({ player }) => player)) })
        : leadersOfDay(others, result)}
    </span>
  );
}
