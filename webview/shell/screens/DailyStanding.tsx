import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Descriptor } from '../../../src/games/descriptor';
import { attemptSummary, shareLine } from '../../../src/records/challenge';
import { attemptOn, streakOn } from '../../../src/records/daily';
import { counted } from '../../../src/text';
import { announce } from '../announcer';
import { post, scores } from '../host';
import { Icon } from '../parts/Icon';

interface DailyStandingProps {
  readonly descriptor: Descriptor;
  readonly day: string;
}

/** The attempt that counts on a day, the streak, and the line to share. */
export function DailyStanding({ descriptor, day }: DailyStandingProps): JSX.Element {
  const [copied, setCopied] = useState(false);
  const daily = scores.value.dailies[descriptor.id];
  const attempt = attemptOn(daily, day);
  const streak = streakOn(daily, day);

  function copy(text: string): void {
    post({ type: 'copy', text });
    setCopied(true);
    announce('Copied');
  }

  return (
    <div class="daily">
      <p>
        <Icon name="calendar" /> {streak > 0 ? `Streak: ${counted(streak, 'day')}` : 'Play to start a streak'}
      </p>
      {attempt && (
        <>
          <p>
            First attempt: <strong>{attemptSummary(attempt)}</strong>
          </p>
          <button onClick={() => copy(shareLine(descriptor, attempt, streak))}>
            {copied && <Icon name="check" />}
            Copy Line to Share
          </button>
        </>
      )}
    </div>
  );
}
