import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { formatClock } from '../../../src/contract/time';
import { traceDescriptor } from '../../../src/games/trace/descriptor';
import { isSolved } from '../../../src/games/trace/game';
import { type Hint, hintFor } from '../../../src/games/trace/hints';
import { LESSON_BOARDS, lessonCalled } from '../../../src/games/trace/lessons';
import { DIRECTIONS, neighborOf, pathFrom } from '../../../src/games/trace/puzzle';
import { solutionOf } from '../../../src/games/trace/solver';
import type { Action, Event, State } from '../../../src/games/trace/state';
import { itemAt } from '../../../src/primitives/lists';
import { sentences, t } from '../../../src/primitives/words';
import type { Play } from '../../kit/game-view';
import { type CursorRules, useCursor } from '../../kit/puzzle/cursor';
import { type Notice, PuzzleFrame } from '../../kit/puzzle/PuzzleFrame';
import { Stat } from '../../kit/Stats';
import { Cross, Drawing } from './Drawing';
import { lastStop, type Pen, penOn } from './pen';
import { Sheet } from './Sheet';
import { BUMP, describeBoard, describeCell, describePen, REFUSALS, TICK } from './speech';
import './board.css';

type Refused = Extract<Event, { type: 'refused' }>;

const PEN: CursorRules<State, Action, Event, Pen> = {
  start: (state) => penOn(state, lastStop(state)),

  press(control, state, pen, play) {
    const { cell, isDown } = pen.value;
    const facing = DIRECTIONS.find((direction) => direction === control);
    if (control === 'describe') {
      play.cue?.({ say: describeBoard(state, pen.value) });
    } else if (control === 'pen') {
      pen.value = { ...pen.value, isDown: !isDown };
      play.cue?.({ sound: TICK, say: describePen(pen.value) });
    } else if (facing) {
      const to = neighborOf(state.puzzle, cell, facing);
      if (to === undefined) return play.cue?.({ sound: BUMP, say: t('Edge of the board.') });
      if (isDown) return play.act({ type: 'draw', from: cell, to });
      pen.value = { cell: to, isDown, facing };
      play.cue?.({ sound: TICK, say: describeCell(state, to) });
    }
  },

  follow(event, state, pen) {
    if (!('pen' in event)) return pen;
    return { ...penOn(state, event.type === 'drew' ? lastStop(state) : event.pen), isDown: pen.isDown };
  },
};

/** The solver takes a few frames on a hard board, so it runs once the board has been painted. */
const SOLVE_AFTER_MS = 100;

export function Board({ play }: { readonly play: Play<State, Action, Event> }): JSX.Element {
  const state = play.state.value;
  const { puzzle, lines, done, undone, isHinting, lesson, ticks } = state;
  const pen = useCursor(play, PEN);
  const [refusal, setRefusal] = useState<Refused & { readonly at: Pen }>();
  useLayoutEffect(
    () =>
      play.onEvent((event) =>
        setRefusal(event.type === 'refused' ? { ...event, at: pen.peek() } : undefined),
      ),
    [play, pen],
  );
  // A refusal shows until the pen moves.
  const refused = refusal?.at === pen.value ? refusal : undefined;
  useEffect(() => {
    const timer = setTimeout(() => solutionOf(puzzle), SOLVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [puzzle]);
  const hint = useMemo(() => (isHinting ? hintFor(puzzle, lines) : undefined), [isHinting, puzzle, lines]);
  const mistakes = play.marks?.value?.played;

  const stats = (
    <>
      {lesson !== null && (
        <Stat label={t('Lesson')} hud="level" value={lesson} outOf={LESSON_BOARDS.length} />
      )}
      {ticks !== null && <Stat label={t('Time')} hud="time" value={formatClock(ticks)} />}
      <Stat
        label={t('Cells')}
        hud="lines"
        value={pathFrom(puzzle, lines, itemAt(puzzle.breakpoints, 0)).length}
        outOf={puzzle.columns * puzzle.rows}
      />
    </>
  );
  const tools = {
    undo: { isDisabled: done.length === 0 },
    redo: { isDisabled: undone.length === 0 },
    restart: { isDisabled: lines.length === 0 },
    hint: { label: hint && (hint.isErasing ? t('Erase it') : t('Draw it')) },
  };
  // A review's panel gives the reason.
  const notice = noticeOf(state, pen.value, mistakes ? undefined : hint, refused);
  const showsPen = !isSolved(state) && !mistakes;

  return (
    <PuzzleFrame play={play} game={traceDescriptor} stats={stats} notice={notice} tools={tools}>
      <Sheet play={play} pen={pen}>
        <Drawing {...{ puzzle, lines, hint, mistakes }} pen={showsPen ? pen.value : undefined}>
          {refused && (
            // The key makes a repeated refusal flash again.
            <g key={refused} class="trace-refusal">
              <Cross grid={puzzle} cells={[refused.from, refused.to]} />
            </g>
          )}
        </Drawing>
      </Sheet>
    </PuzzleFrame>
  );
}

function noticeOf({ lesson }: State, pen: Pen, hint?: Hint, refused?: Refused): Notice {
  if (refused) return { tone: 'warning', text: REFUSALS[refused.why] };
  if (hint) return { tone: 'advice', text: hint.words };
  if (!pen.isDown)
    return {
      tone: 'muted',
      text: sentences(describePen(pen), t('Move to any cell, then lower the pen to draw.')),
    };
  const goal = t('Draw one path through every cell, hitting the breakpoints in order.');
  return { tone: 'muted', text: lesson === null ? goal : lessonCalled(lesson).words };
}
