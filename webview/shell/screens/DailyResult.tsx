import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Descriptor } from '../../../src/contract/descriptor';
import { counted } from '../../../src/primitives/text';
import { attemptOn, streakOn } from '../../../src/records/daily';
import { attemptSummary, shareLine } from '../../../src/records/sharing';
import { announce } from '../../kit/announcer';
import { Icon } from '../../kit/Icon';
import { useShell } from '../state/context';

interface DailyResultProps {
  readonly descriptor: Descriptor;
  readonly day: string;
}

/** The attempt that counts on a day, the streak, and the line to share. */
export function DailyResult({ descriptor, day }: DailyResultProps): JSX.Element {
  const { host } = useShell();
  const [copied, setCopied] = useState(false);
  const daily = host.scores.value.dailies[descriptor.id];
  const attempt = attemptOn(daily, day);
  const streak = streakOn(daily, day);

  async function copy(text: string): Promise<void> {
    if (!(await host.requests.ask({ type: 'copy', text }))) return;
    setCopied(true);
    announce('Copied');
  }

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
          <button onClick={() => void copy(shareLine(descriptor, attempt, streak))}>
            {copied && <Icon name="check" />}
            Copy Line to Share
          </button>
        </>
      )}
    </div>
  );
}
