import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { runSlice, type Task } from '../../src/primitives/task';

const SLICE_MS = 12;

/** Does long work between frames, starting at once. Returns the function that abandons it. */
export function inSlices<Result>(
  work: Task<Result>,
  timing: Timing,
  onDone: (result: Result) => void,
  sliceMs = SLICE_MS,
): () => void {
  let cancel: (() => void) | undefined;
  function slice(): void {
    const step = runSlice(work, sliceMs, () => timing.now());
    if (step.done) onDone(step.value);
    else cancel = timing.after(0, slice);
  }
  slice();
  return () => cancel?.();
}

/** Runs a task between frames, and returns its result once it is done. */
export function useTask<Result>(work: Task<Result> | undefined): Result | undefined {
  const [done, setDone] = useState<{ work: Task<Result>; result: Result }>();
  useEffect(() => work && inSlices(work, browserTiming, (result) => setDone({ work, result })), [work]);
  return done?.work === work ? done?.result : undefined;
}

/** Returns true once `isWanted` has been true for this long. */
export function useElapsed(milliseconds: number, isWanted: boolean): boolean {
  const [elapsed, setElapsed] = useState(false);
  useLayoutEffect(
    () => (isWanted ? browserTiming.after(milliseconds, () => setElapsed(true)) : undefined),
    [milliseconds, isWanted],
  );
  return elapsed;
}

/** The browser's clocks and timers, which tests replace. Each timer returns a function that cancels it. */
export interface Timing {
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  nextFrame(wake: (now: number) => void): () => void;
  after(milliseconds: number, wake: () => void): () => void;
}

export const browserTiming: Timing = {
  now: () => performance.now(),
  date: () => Date.now(),
  nextFrame(wake) {
    const request = requestAnimationFrame(wake);
    return () => cancelAnimationFrame(request);
  },
  after(milliseconds, wake) {
    const timer = setTimeout(wake, milliseconds);
    return () => clearTimeout(timer);
  },
};
