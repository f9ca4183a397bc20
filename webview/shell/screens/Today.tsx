import type { JSX } from 'preact';
import { counted } from '../../../src/primitives/text';
import { finishedAttempt, nextChallenge, streakOn } from '../../../src/records/daily';
import { attemptSummary, dayBlock } from '../../../src/sharing/lines';
import { challengePlan, dailyCode } from '../../../src/sharing/codes';
import type { GameView } from '../../kit/game-view';
import { Icon } from '../../kit/Icon';
import { CopyButton } from '../pages/CopyButton';
import { useShell } from '../state/context';
import { useToday } from '../state/use-today';
import './today.css';

/** The day's challenges, each with its result or what is left. */
export function Today(): JSX.Element {
  const shell = useShell();
  const { host, navigation } = shell;
  const [{ games }, today] = [navigation, useToday()];
  const { dailies } = host.scores.value;
  const descriptors = games.map(({ descriptor }) => descriptor);
  const next = nextChallenge(
    descriptors.map(({ id }) => id),
    dailies,
    today,
  );
  const streak = streakOn(dailies, today);
  const isBegun = descriptors.some(({ id }) => finishedAttempt(dailies[id], today));

  function row({ descriptor, Tile }: GameView): JSX.Element {
    const { id: game, title, usesPacks } = descriptor;
    const attempt = finishedAttempt(dailies[game], today);
    const plan =
      !usesPacks || host.hasPacks.value
        ? challengePlan(descriptor, dailyCode(descriptor, today), today, host.packs.value)
        : undefined;
    const left = plan && (navigation.suspendedRun(plan) ? 'Paused' : descriptor.titleOf(plan.setup));
    const standing = attempt ? attemptSummary(descriptor, attempt) : (left ?? '');
    return (
      <button key={game} class="quiet" onClick={() => shell.go({ place: 'daily', game })}>
        <span class="tile" aria-hidden="true">
          <Tile />
        </span>
        <span class="hidden-text">{attempt ? 'Done today:' : 'Today’s'}</span>
        <span class="today-game">{title}</span>
        <span class={attempt ? 'today-result' : 'today-result muted'}>
          {attempt && <Icon name="check" />}
          <span>{standing}</span>
        </span>
      </button>
    );
  }

  return (
    <section class="today" aria-label="Today">
      <div class="today-head">
        <h2>Today</h2>
        <span class="muted">{streak > 0 ? `${counted(streak, 'day')} in a row` : 'Daily challenges'}</span>
        {isBegun && <CopyButton label="Copy" text={dayBlock(descriptors, dailies, today)} />}
        {next !== undefined && (
          <button class="primary" onClick={() => shell.go({ place: 'today' })}>
            {isBegun ? 'Next' : 'Start'}
          </button>
        )}
      </div>
      <div class="today-games">{games.map(row)}</div>
    </section>
  );
}
