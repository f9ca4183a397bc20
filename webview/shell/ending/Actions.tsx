import type { JSX } from 'preact';
import { GAME_IDS } from '../../../src/games/catalog';
import { nextExercise } from '../../../src/menus/lessons';
import { modesOf } from '../../../src/menus/listing';
import { planOfMode } from '../../../src/menus/menu';
import { t } from '../../../src/primitives/words';
import { nextChallenge } from '../../../src/records/daily';
import { backLabel } from '../../../src/runs/plan';
import { MainButton } from '../parts/Buttons';
import { useShell } from '../state/hooks';
import type { Ended } from './Standing';

interface Action {
  readonly label: string;
  readonly go: () => void;
}

interface Props extends Ended {
  readonly hasReplay: boolean;
  readonly share?: () => void;
}

/** How many buttons there are between the main one and the way back. */
const MIDDLE_BUTTONS = 2;

/** An ending's buttons: the likeliest next step, the two next most useful, and the way back. */
export function Actions({ run, outcome, hasReplay, share }: Props): JSX.Element {
  const { navigation, launcher } = useShell();
  const { view } = run;
  const { id, plan } = run.header;
  const again = { label: t('Play Again'), go: () => launcher.playPlan(view, plan) };
  // Someone who sent a challenge is waiting for an answer. A replay that was raced is not.
  const reply = share &&
    plan.rival &&
    plan.rival.replay === undefined && { label: t('Copy Reply'), go: share };
  const [main = again, ...steps] = [reply, ...useNextSteps({ run, outcome }), again].filter(isOffered);

  const solution = !outcome.won &&
    view.coach.solve?.(run.state.value) && {
      label: t('Show Solution'),
      go: () => navigation.openPage({ name: 'solution', failed: run }),
    };
  const undo = view.takeBack?.(run.state.value) && {
    label: t('Undo'),
    go: () => void launcher.takeBack(run),
  };
  const review = hasReplay && {
    label: t('Review'),
    go: () => navigation.openPage({ name: 'replay', id, reviews: true }),
  };
  const sharing = share && !reply && { label: t('Share'), go: share };
  // A daily is shared however it went. Any other dead end has no result to share.
  const wanted = plan.challenge?.day
    ? [solution || review, sharing, undo]
    : [solution, undo, review, sharing];
  const middle = [...wanted, ...steps].filter(isOffered).slice(0, MIDDLE_BUTTONS);

  return (
    <>
      <MainButton onClick={main.go}>{main.label}</MainButton>
      {middle.map(({ label, go }) => (
        <button key={label} onClick={go}>
          {label}
        </button>
      ))}
      <button onClick={() => launcher.leaveRun()}>{backLabel(plan)}</button>
    </>
  );
}

function isOffered(action: Action | false | undefined): action is Action {
  return Boolean(action);
}

/** The exercise, level or daily that follows this run, likeliest first. */
function useNextSteps({ run: { view, header }, outcome }: Ended): Action[] {
  const shell = useShell();
  const { host, navigation, launcher } = shell;
  const { plan } = header;
  const listing = host.listing.value;
  const mode =
    outcome.solved && !plan.lessonOf
      ? modesOf(view.descriptor, listing).find(({ id }) => id === plan.mode)
      : undefined;
  const level = mode && planOfMode(view.descriptor, (mode.level ?? mode.tier)?.next, listing);
  const exercise = outcome.solved && nextExercise(plan, listing);
  const daily = plan.challenge?.day && nextChallenge(GAME_IDS, listing.scores.dailies, launcher.today);
  const steps: Action[] = [];
  const offer = (label: string, go: () => void): void => {
    steps.push({ label, go });
  };
  if (exercise)
    offer(t('Next Exercise'), () => launcher.playPlan(navigation.viewOf(exercise.game), exercise));
  if (level) offer(mode.tier ? t('Next Tier') : t('Next Level'), () => launcher.playPlan(view, level));
  if (daily) offer(t('Another Daily'), () => shell.go({ place: 'today' }));
  return steps;
}
