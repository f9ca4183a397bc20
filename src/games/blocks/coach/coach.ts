import type { Coach, Finding, ReplayStep } from '../../../contract/coach';
import { itemAt } from '../../../primitives/lists';
import { t } from '../../../primitives/words';
import type { Action, Event } from '../model/actions';
import { rulesAt } from '../model/rules';
import type { State } from '../model/state';
import { fewestPresses } from '../play/finesse';
import { MAX_WELL_WIDTH } from '../search/field';
import { cellIndexes, isPressed, type Pressed, pressesInWords } from './explanations';
import { canJudge, judge, type PlayedPiece } from './judging';
import { answerTo, puzzleFrom } from './puzzles';

type Step = ReplayStep<State, Action, Event>;

/** The keys pressed for the piece after one more step. A tap that starts to auto-repeat is relabeled as held. */
function pressedAfter(pressed: readonly Pressed[], { action, events, before }: Step): readonly Pressed[] {
  if (events.some(({ type }) => type === 'held')) return [];
  if (action) {
    const isPress = action.type === 'press' || action.type === 'charge';
    return isPress && isPressed(action.command) ? [...pressed, action.command] : pressed;
  }
  const isRight = before.keys[0].sideways.at(-1) === 1;
  const tap = isRight ? 'right' : 'left';
  const held = isRight ? 'farRight' : 'farLeft';
  const at = pressed.findLastIndex((press) => press === tap || press === held);
  return at >= 0 && events.some(({ type }) => type === 'moved') ? pressed.with(at, held) : pressed;
}

function faultOf(
  { entered, frame, cells }: PlayedPiece,
  before: State,
  pressed: readonly Pressed[],
): Finding<State> {
  const fewest = fewestPresses(before, itemAt(before.pieces, 0), cells) ?? [];
  return {
    frame,
    state: entered,
    title: t('Pressed: {keys}', { keys: pressesInWords(pressed) }),
    detail: t('Optimal: {keys}', { keys: pressesInWords(fewest) }),
    marks: { better: cellIndexes(entered, cells) },
  };
}

/** The piece that a finding is about, counting from 0. */
function pieceOf({ state }: Finding<State>): number {
  return state?.tally.pieces ?? 0;
}

function* review(start: State, steps: Iterable<Step>): Generator<Finding<State> | undefined> {
  let entered = start;
  let frame = 0;
  let pressed: readonly Pressed[] = [];
  // An undone piece was never played, so findings are held back until their piece can no longer be undone.
  let waiting: Finding<State>[] = [];
  for (const step of steps) {
    const { before, state, events } = step;
    const locked = events.find((event) => event.type === 'locked');
    const isUndo = events.some(({ type }) => type === 'undone');
    if (isUndo) waiting = waiting.filter((finding) => pieceOf(finding) < state.tally.pieces);
    if (locked && !state.drill) {
      const turn = {
        entered,
        frame,
        cells: locked.cells,
        holds: before.holdUsed && !entered.holdUsed,
        before,
        after: state,
      };
      const mistake = yield* judge(turn);
      if (mistake) waiting.push(mistake);
      if (state.tally.faults > before.tally.faults) waiting.push(faultOf(turn, before, pressed));
      const firstUndoable = state.tally.pieces - state.past.length;
      yield* waiting.filter((finding) => pieceOf(finding) < firstUndoable);
      waiting = waiting.filter((finding) => pieceOf(finding) >= firstUndoable);
    }
    const isNewPiece =
      locked !== undefined || before.pieces.length === 0 || before.phase.name === 'break' || isUndo;
    if (isNewPiece) {
      entered = state;
      frame = step.frame;
      pressed = [];
    } else pressed = pressedAfter(pressed, step);
    yield;
  }
  yield* waiting;
}

/** The coach of both Tetris and Custom Tetris. */
export const blocksCoach: Coach<State, Action, Event> = {
  review,
  blindSpot({ setup }) {
    if (setup.mode === 'finesse') return t('This drill grades each piece as you play.');
    const levels = setup.mode === 'custom' ? setup.game.levels : [];
    return levels.every((_, before) => canJudge(rulesAt({ setup, level: before + 1 })))
      ? undefined
      : t('Levels with two pieces, obstacles, or boards over {count} cells wide aren’t graded.', {
          count: MAX_WELL_WIDTH,
        });
  },
  solve({ setup, level }) {
    const played = setup.mode === 'custom' ? setup.game.levels[level - 1] : undefined;
    return setup.mode === 'custom' && played?.queue ? answerTo(setup, played) : undefined;
  },
  puzzleFrom: (state) =>
    state.setup.mode === 'custom' || state.drill || state.pieces.length === 0 ? undefined : puzzleFrom(state),
};
