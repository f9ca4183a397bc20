import type { JSX } from 'preact';

export function Rules(): JSX.Element {
  return (
    <>
      <p>
        Every picture is on two cards. Turn two: a pair stays open, and any other two close again after half a
        second.
      </p>
      <h3>One player</h3>
      <p>
        Find every pair against the clock, which starts at your first card and stops while the game is paused.
        Each size keeps its five best times.
      </p>
      <h3>Two players</h3>
      <p>
        Take turns at one keyboard or mouse; who starts is left to chance. A pair keeps the turn and a miss
        passes it. The most pairs win.
      </p>
    </>
  );
}
