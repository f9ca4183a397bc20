import type { JSX } from 'preact';
import type { Result } from '../../../src/contract/result';
import { truncatedList, t } from '../../../src/primitives/words';
import { codeOf } from '../../../src/sharing/codes';
import { playerKeyOf } from '../../../src/team/entry';
import { passedIn, teamTables } from '../../../src/team/tables';
import { leadersOfDay } from '../../../src/team/words';
import { Icon } from '../../kit/Icon';
import type { LiveRun } from '../run/live-run';
import { useShell, useToday, useTopic } from '../state/hooks';
import { useIsOwn, useLeague } from './use-league';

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
