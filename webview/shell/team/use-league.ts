import { mondayOf } from '../../../src/primitives/dates';
import { idsOf } from '../../../src/records/player';
import type { TeamEntry } from '../../../src/team/entry';
import { lockedUntil } from '../../../src/team/fair-play';
import type { Standing } from '../../../src/team/standings';
import { useShell, useToday } from '../state/hooks';

interface League {
  readonly entries: readonly TeamEntry[];
  readonly standings: readonly Standing[];
}

/** The week of a day, once the host has read it. */
export function useLeague(day: string): League | undefined {
  const team = useShell().host.teamResults.value;
  const standings = team?.standings[mondayOf(day)];
  return standings && { entries: team.entries, standings };
}

/** Tells whether an id in the team's results is this player's. */
export function useIsOwn(): (who: string) => boolean {
  const ids = idsOf(useShell().host.scores.value.player);
  return (who) => ids.includes(who);
}

type Rivaled = Pick<TeamEntry, 'code' | 'day' | 'result'>;

/** Gives what opens the start screen of a result's game, against that result. A day that has yet to come has none. */
export function useChallenge(): (result: Rivaled, name: string, replay?: string) => (() => void) | undefined {
  const shell = useShell();
  const { dailies } = shell.host.scores.value;
  const today = useToday();
  return ({ code, day, result }, name, replay) =>
    (lockedUntil({ ...code, day }, dailies[code.game], today) ?? today) > today
      ? undefined
      : () => shell.go({ place: 'challenge', ...code, rival: { name, result, replay } });
}
