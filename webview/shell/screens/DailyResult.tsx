import type { JSX } from 'preact';
import type { Descriptor } from '../../../src/contract/descriptor';
import { counted } from '../../../src/primitives/text';
import { attemptOn, streakOn } from '../../../src/records/daily';
import { attemptSummary, shareLine } from '../../../src/sharing/lines';
import { Icon } from '../../kit/Icon';
import { CopyButton } from '../pages/CopyButton';
import { useShell } from '../state/context';

interface DailyResultProps {
  readonly descriptor: Descriptor;
  readonly day: string;
}

/** The attempt that counts on a day, the streak, and the line to share. */
export function DailyResult({ descriptor, day }: DailyResultProps): JSX.Element {
  const { host } = useShell();

  const daily = host.scores.value.dailies[descriptor.id];
  const attempt = attemptOn(daily, day);
  const streak = streakOn(host.scores.value.dailies, day);

  return (
    <div class="daily">
      <p>
        <Icon name="calendar" /> {streak > 0 ? `Streak: ${counted(streak, 'day')}` : 'Play to start a streak'}
      </p>
      {attempt?.status === 'begun' && !host.runs.value.some(({ id }) => id === attempt.id) && (
        <p class="muted">An attempt is paused in another workspace. Whichever ends first counts.</p>
      )}
      {attempt && attempt.status !== 'begun' && (
        <>
          <p>
            First attempt: <strong>{attemptSummary(descriptor, attempt)}</strong>
          </p>
          <CopyButton label="Copy Line to Share" text={shareLine(descriptor, attempt, streak)} />
        </>
      )}
    </div>
  );
}
