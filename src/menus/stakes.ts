// Tells the player whether a daily attempt earns league points. Scoring uses the same `forfeitOf`, so the two
// agree.
import { gameCalled } from '../games/catalog';
import { featuredGame, FIRST_FEATURED_DAY, isLeagueDaily } from '../games/seasons';
import { formatDay } from '../primitives/dates';
import { sentences, t } from '../primitives/words';
import {
  type Attempt,
  attemptOn,
  finishedAttempt,
  type Forfeit,
  forfeitOf,
  ranksForItsDay,
} from '../records/daily';
import type { Scores } from '../records/scores';
import { dailyTitle, type Plan } from '../runs/plan';

interface Run {
  /** It has one if it is paused here. */
  readonly id?: string;
  readonly plan: Plan;
}

/** Why a daily earns no league points for anyone, unless it does. */
function reasonOfSeason(game: string, day: string): string | undefined {
  if (isLeagueDaily(game, day)) return undefined;
  const featured = featuredGame(day);
  return featured === undefined
    ? traceJoinsLeague()
    : t('The featured daily is {daily}.', { daily: dailyTitle(gameCalled(featured).descriptor.title, day) });
}

function firstFeaturedDate(): string {
  return formatDay(FIRST_FEATURED_DAY, { day: 'numeric', month: 'short' });
}

export function traceJoinsLeague(): string {
  return t('Trace dailies earn points starting {date}.', { date: firstFeaturedDate() });
}

/** Why an attempt earns no league points, unless it does. */
export function reasonForNoPoints({
  game,
  day,
  retry,
  late,
}: Forfeit & Pick<Attempt, 'game' | 'day'>): string | undefined {
  if (late) return t('That week is over.');
  return retry ? t('You’ve played this seed before.') : reasonOfSeason(game, day);
}

/** A few words for Home, about today's leading daily. Once it has a result, they are about that result. */
export function briefStakesOf(run: Run, scores: Scores, today: string): string {
  const { game } = run.plan;
  if (!isLeagueDaily(game, today)) return t('No league points until {date}', { date: firstFeaturedDate() });
  const forfeit = finishedAttempt(scores.dailies[game], today) ?? forfeitOf(run, scores, today);
  return ranksForItsDay(forfeit) ? t('Earns league points') : t('This attempt doesn’t earn league points.');
}

/** The text for the start screen of a daily that has no result yet. */
export function stakesOf(run: Run, scores: Scores, today: string): { headline: string; detail: string } {
  const { game, challenge } = run.plan;
  const day = challenge?.day ?? today;
  const forfeit = forfeitOf(run, scores, today);
  const reason = reasonForNoPoints({ game, day, ...forfeit });
  if (reason === undefined)
    return {
      headline: t('Only your first attempt counts.'),
      detail:
        day === today
          ? t('Everyone gets the same game today, and it earns league points.')
          : t('Finish it by Sunday to earn league points.'),
    };
  if (ranksForItsDay(forfeit))
    return {
      headline: t('This daily doesn’t earn league points.'),
      detail: sentences(reason, t('Your first attempt goes on the leaderboard and keeps your streak going.')),
    };
  const first = attemptOn(scores.dailies[game], day);
  if (first && ranksForItsDay(forfeitOf({ ...run, id: first.id }, scores, today)))
    return {
      headline: t('Your first attempt is paused in another workspace.'),
      detail: isLeagueDaily(game, day)
        ? t('Finish it there to earn league points. If you play here, neither attempt earns any.')
        : t('Finish it there to get on the leaderboard. This daily doesn’t earn league points.'),
    };
  return { headline: t('This attempt doesn’t earn league points.'), detail: reason };
}
