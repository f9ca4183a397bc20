import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatClock } from '../../../src/contract/time';
import { oneTouchDescriptor } from '../../../src/games/one-touch/descriptor';
import type { Action, Event, State } from '../../../src/games/one-touch/state';
import { isDeadEnd, type Progress, progressOf } from '../../../src/games/one-touch/stroke';
import { t } from '../../../src/primitives/words';
import type { Play } from '../../kit/game-view';
import { useCursor } from '../../kit/puzzle/cursor';
import { type Notice, PuzzleFrame } from '../../kit/puzzle/PuzzleFrame';
import { Stat } from '../../kit/Stats';
import { AIMING } from './cursor';
import { type Refused, Sheet } from './Sheet';
import { adviceToUndo, DEAD_END, REFUSALS } from './speech';
import './board.css';

export function Board({ play }: { readonly play: Play<State, Action, Event> }): JSX.Element {
  const state = play.state.value;
  const { figure, stroke, undone, level, ticks } = state;
  const progress = progressOf(figure, stroke);
  const aim = useCursor(play, AIMING);
  const [refused, setRefused] = useState<Refused>();
  useLayoutEffect(() => {
    let serial = 0;
    return play.onEvent((event) =>
      setRefused(event.type === 'refused' ? { ...event, serial: serial++ } : undefined),
    );
  }, [play]);

  function touch(node: number): void {
    aim.value = { ...aim.value, isShown: false };
    play.act({ type: 'visit', node });
  }

  const stats = (
    <>
      {level !== null && <Stat label={t('Level')} hud="level" value={level} />}
      {ticks !== null && <Stat label={t('Time')} hud="time" value={formatClock(ticks)} />}
      <Stat label={t('Lines left')} hud="lines" value={progress.left} />
    </>
  );
  const back = { isDisabled: stroke.length === 0 };
  return (
    <PuzzleFrame
      play={play}
      game={oneTouchDescriptor}
      stats={stats}
      notice={noticeOf(state, progress, refused)}
      tools={{ undo: back, redo: { isDisabled: undone.length === 0 }, restart: back }}
    >
      <Sheet state={state} aim={aim.value} refused={refused} reviewed={play.marks?.value} visit={touch} />
    </PuzzleFrame>
  );
}

function noticeOf({ stroke, hint }: State, progress: Progress, refused: Refused | undefined): Notice {
  const isStart = stroke.length === 0;
  if (refused) return { tone: 'warning', text: REFUSALS[refused.why] };
  if (hint && hint.keep < stroke.length)
    return { tone: 'advice', text: adviceToUndo(hint.keep, stroke.length) };
  if (hint)
    return {
      tone: 'advice',
      text: isStart ? t('Hint: start at the circled dot.') : t('Hint: go to the circled dot.'),
    };
  if (isDeadEnd(progress)) return { tone: 'warning', text: DEAD_END, offersSolution: true };
  return {
    tone: 'muted',
    text: isStart ? t('Pick a dot to start.') : t('Draw every line without lifting the pen.'),
  };
}
