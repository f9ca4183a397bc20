import type { JSX } from 'preact';
import { truncatedList, t } from '../../../src/primitives/words';
import { playerKeyOf } from '../../../src/team/entry';
import { leadersOfWeek } from '../../../src/team/words';
import { Icon } from '../../kit/Icon';
import { useShell, useTopic } from '../state/hooks';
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
            ? t('You’re #{place} of {count} this week', { place: own.place, count: standings.length })
            : leadersOfWeek(standings)}
        </strong>{' '}
        <span class="muted">
          {names.length > 0
            ? t('Played today: {names}', { names: truncatedList(names) })
            : t('No teammates have played today')}
        </span>
      </span>
    </button>
  );
}
