import type { JSX } from 'preact';
import { counted } from '../../../src/primitives/text';
import { streakOn } from '../../../src/records/daily';
import { Icon } from '../../kit/Icon';
import { useShell } from '../state/context';

export function Streak({ day }: { readonly day: string }): JSX.Element | null {
  const streak = streakOn(useShell().host.scores.value.dailies, day);
  if (streak === 0) return null;
  return (
    <span class="chip streak">
      <Icon name="flame" />
      {counted(streak, 'day')} in a row
    </span>
  );
}
