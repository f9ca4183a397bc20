// What can follow a review, a solution or an exercise. Each needs the packs, which the page may not have loaded
// yet.

import { nextExercise } from '../../../src/menus/lessons';
import { modesOf } from '../../../src/menus/listing';
import { planOfMode } from '../../../src/menus/menu';
import { t } from '../../../src/primitives/words';
import { decidesTheDay } from '../../../src/records/daily';
import { challengePlan, codeOf, findModeSetup, modeSetups } from '../../../src/sharing/codes';
import type { LiveRun } from '../run/live-run';
import type { Shell } from './shell';

/** Plays a moment that has been saved in one of the packs for all workspaces. */
export async function playSavedPuzzle(
  { host, navigation, launcher }: Shell,
  { pack, name }: { readonly pack: string; readonly name: string },
): Promise<void> {
  const page = navigation.page.value;
  await host.needPacks('all');
  const stored = host.packs.value.find((known) => known.source === 'global' && known.name === pack);
  const part = stored?.playables.find((playable) => playable.name === name);
  if (!part || page !== navigation.page.value) return;
  const view = navigation.viewOf(part.game);
  const plan = planOfMode(view.descriptor, part.id, host.listing.value);
  if (plan) launcher.playPlan(view, plan);
}

/** Tells the host that the level's solution was shown, so that solving it later counts as helped. */
export async function reportSolutionShown(
  { host }: Shell,
  { view, header: { plan } }: LiveRun,
): Promise<void> {
  // Practice and challenges have modes of their own, so their level is known only by its setup.
  const isUnderOtherName = plan.trial ?? plan.challenge;
  if (isUnderOtherName) await host.needPacks('all');
  const mode = isUnderOtherName
    ? findModeSetup(plan.setup, modeSetups(view.descriptor, host.packs.value))?.mode.id
    : plan.mode;
  if (mode !== undefined) host.post({ type: 'solutionShown', game: plan.game, mode });
}

/** Gives up a puzzle and opens its solution. It asks first if that would end the day's attempt. */
export function giveUpForSolution({ host, navigation }: Shell, run: LiveRun): void {
  const onYes = (): void => {
    run.resign();
    navigation.openPage({ name: 'solution', failed: run });
  };
  if (!decidesTheDay(run.header, host.scores.value.dailies)) return onYes();
  run.pause();
  const detail = t('This is your scored attempt. It will end with its current result.');
  navigation.question.value = { title: t('End this run?'), detail, yes: t('Show Solution'), onYes };
}

/** Plays the puzzle whose solution was shown. A generated one is played by its seed code, which no leaderboard ranks. */
export function tryAgain({ host, launcher }: Shell, { view, header: { plan, seed } }: LiveRun): void {
  const { descriptor } = view;
  const packs = host.packs.value;
  const mode = modesOf(descriptor, host.listing.value).find(({ id }) => id === plan.mode);
  const isRanked = plan.table !== undefined && mode !== undefined && !mode.level;
  const bySeed =
    isRanked && seed !== undefined
      ? challengePlan(descriptor, codeOf(descriptor, { ...plan, seed }, packs), launcher.today, packs)
      : undefined;
  const again = bySeed ?? plan;
  launcher.playPlan(view, again.challenge ? { ...again, sawSolution: true } : again);
}

/** Gives up an exercise, and goes on to the next or else to the lessons. */
export async function skipExercise({ host, navigation, launcher }: Shell, run: LiveRun): Promise<void> {
  await host.needPacks('stored');
  if (run !== navigation.liveRun.value) return;
  const next = nextExercise(run.header.plan, host.listing.value);
  run.resign();
  if (next) launcher.playPlan(navigation.viewOf(next.game), next);
  else launcher.leaveRun();
}
