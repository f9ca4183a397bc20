import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Play } from '../game-view';

/** How a puzzle's cursor moves. It lives in the view, so moving it adds nothing to the run's log. */
export interface CursorRules<State, Action, Event, Cursor> {
  /** Where the cursor is when a run starts, is restored, or jumps in a replay. */
  start(state: State): Cursor;
  /** A control went down. This may set the cursor, act, or cue a sound and words. */
  press(control: string, state: State, cursor: Signal<Cursor>, play: Play<State, Action, Event>): void;
  /** Where the cursor goes after something happened in the game. */
  follow(event: Event, state: State, cursor: Cursor): Cursor;
}

/** `rules` must be the same object at every render. */
export function useCursor<State, Action, Event, Cursor>(
  play: Play<State, Action, Event>,
  rules: CursorRules<State, Action, Event, Cursor>,
): Signal<Cursor> {
  const cursor = useMemo(() => signal(rules.start(play.state.peek())), [play, rules]);
  useLayoutEffect(
    () => play.onControl?.((control, state) => rules.press(control, state, cursor, play)),
    [play, rules, cursor],
  );
  useLayoutEffect(
    () => play.onEvent((event, state) => (cursor.value = rules.follow(event, state, cursor.peek()))),
    [play, rules, cursor],
  );
  return cursor;
}
