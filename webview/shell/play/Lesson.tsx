import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Tagged } from '../../../src/contract/game';
import { ticksIn } from '../../../src/contract/time';
import { t } from '../../../src/primitives/words';
import { device, isPointer } from '../../kit/controls/device';
import { hintsFor, HintInput } from '../../kit/controls/Hints';
import type { Hint } from '../../kit/game-view';
import { rich } from '../../kit/rich';
import type { LiveRun } from '../run/live-run';
import { skipExercise } from '../state/coaching';
import { useShell } from '../state/hooks';
import './lesson.css';

/** A player who goes this long without using a control does not want it, so its hint goes away. */
const TIME_LIMIT = { ticks: ticksIn(60_000), naturalPoints: 10 };

/**
 * Teaches a game's controls during its first run with a device: one at a time, each until it has been used.
 * Their strip is there for the whole run or not at all, so that the board never moves in play.
 */
export function Lesson({ run }: { readonly run: LiveRun }): JSX.Element {
  const { learnt = [] } = useShell().host.habits.value[run.home.descriptor.id] ?? {};
  const isNew = !learnt.includes(device.value);
  const [hasStrip] = useState(isNew);
  const isPlaying = run.phase.value === 'playing';
  const needsKeys = isPointer(device.value) && run.view.needsKeys?.(run.header.plan.setup);
  return (
    <>
      {hasStrip && (
        <div class="lesson-strip">
          {isPlaying && isNew && !needsKeys && <Teaching key={device.value} run={run} />}
        </div>
      )}
      {isPlaying && needsKeys && <NeedsKeys run={run} />}
    </>
  );
}

/** This message takes no focus, so that the first key press goes to the game. */
function NeedsKeys({ run }: { readonly run: LiveRun }): JSX.Element {
  const shell = useShell();
  return (
    <div class="lesson needs-keys" role="status">
      <strong>{t('This drill requires a keyboard or gamepad')}</strong>
      <span class="muted">{t('It counts key presses. Press a key to play.')}</span>
      {run.teacher ? (
        <button onClick={() => void skipExercise(shell, run)}>{t('Skip Exercise')}</button>
      ) : (
        <button onClick={() => shell.launcher.leaveRun()}>{t('Menu')}</button>
      )}
    </div>
  );
}

function Teaching({ run }: { readonly run: LiveRun }): JSX.Element | null {
  const { host } = useShell();
  const view = run.home;
  const on = device.value;
  const all = useMemo(
    () => hintsFor(view.hints(run.state.peek()), on).filter(({ isTaught }) => isTaught),
    [run, view, on],
  );
  const [remaining, setRemaining] = useState(all);

  useLayoutEffect(() => {
    const drop = (isDone: (hint: Hint) => boolean): void =>
      setRemaining((hints) => (hints.some(isDone) ? hints.filter((hint) => !isDone(hint)) : hints));
    const since = run.ticks;
    let naturalPoints = 0;
    const presses = run.onPress((control) => drop(({ hands }) => hands.flat().includes(control)));
    const stopListening = run.onEvent((event) => {
      if (view.isNaturalPoint(event)) naturalPoints++;
      const hasTimedOut = naturalPoints > TIME_LIMIT.naturalPoints || run.ticks - since > TIME_LIMIT.ticks;
      drop(({ doneBy }) => hasTimedOut || doneBy === (event as Tagged).type);
    });
    return () => {
      presses.dispose();
      stopListening();
    };
  }, [run, view]);

  const [hint] = remaining;
  useLayoutEffect(() => {
    const game = view.descriptor.id;
    if (!hint) host.updateHabit(game, { learnt: [...(host.habits.peek()[game]?.learnt ?? []), on] });
  }, [host, view, hint, on]);

  if (!hint || run.countIn.kind.value) return null;
  return (
    <div key={hint.label} class="lesson" role="note">
      <span>{isPointer(on) ? `${hint.label}:` : hint.label}</span>
      <HintInput game={view.descriptor} hint={hint} />
      {on === 'mouse' && (
        <span class="lesson-keys muted">
          {rich(t('or {how}'), { how: <HintInput game={view.descriptor} hint={hint} on="keys" /> })}
        </span>
      )}
    </div>
  );
}
