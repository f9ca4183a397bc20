import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Tagged } from '../../../src/contract/game';
import { ticksIn } from '../../../src/contract/time';
import { t } from '../../../src/primitives/words';
import { device } from '../../kit/controls/device';
import { hintsFor, How } from '../../kit/controls/Hints';
import type { Hint } from '../../kit/game-view';
import { rich } from '../../kit/rich';
import type { LiveRun } from '../run/live-run';
import { useShell } from '../state/context';
import './lesson.css';

/** Someone who plays on for so long without a control does not want it. */
const PATIENCE = { ticks: ticksIn(60_000), naturalPoints: 10 };

/** Teaches a game's controls during its first run with a device: one at a time, each until it has been used. */
export function Lesson({ run }: { readonly run: LiveRun }): JSX.Element | null {
  const { learnt = [] } = useShell().host.habits.value[run.header.plan.game] ?? {};
  return learnt.includes(device.value) ? null : <Teaching key={device.value} run={run} />;
}

function Teaching({ run }: { readonly run: LiveRun }): JSX.Element | null {
  const { host } = useShell();
  const [{ view }, on] = [run, device.value];
  const all = useMemo(
    () => hintsFor(view.hints(run.state.peek()), on).filter(({ isTaught }) => isTaught),
    [run, view, on],
  );
  const [left, leave] = useState(all);

  useLayoutEffect(() => {
    const drop = (isDone: (hint: Hint) => boolean): void =>
      leave((hints) => (hints.some(isDone) ? hints.filter((hint) => !isDone(hint)) : hints));
    const [since, seen] = [run.ticks, { naturalPoints: 0 }];
    const presses = run.onPress((control) => drop(({ hands }) => hands.flat().includes(control)));
    const stopListening = run.onEvent((event) => {
      seen.naturalPoints += Number(view.isNaturalPoint(event));
      const isTired = seen.naturalPoints > PATIENCE.naturalPoints || run.ticks - since > PATIENCE.ticks;
      drop(({ doneBy }) => isTired || doneBy === (event as Tagged).type);
    });
    return () => {
      presses.dispose();
      stopListening();
    };
  }, [run, view]);

  const [hint] = left;
  useLayoutEffect(() => {
    const { game } = run.header.plan;
    if (!hint) host.noteHabit(game, { learnt: [...(host.habits.peek()[game]?.learnt ?? []), on] });
  }, [host, run, hint, on]);

  if (!hint || run.countIn.kind.value) return null;
  return (
    <div key={hint.label} class="lesson" role="note">
      <span>{on === 'mouse' || on === 'touch' ? `${hint.label}:` : hint.label}</span>
      <How game={view.descriptor} hint={hint} />
      {on === 'mouse' && (
        <span class="lesson-keys muted">
          {rich(t('or {how}'), { how: <How game={view.descriptor} hint={hint} on="keys" /> })}
        </span>
      )}
    </div>
  );
}
