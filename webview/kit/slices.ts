import { useEffect, useState } from 'preact/hooks';
import type { Work } from '../../src/primitives/work';
import { browserTiming, type Timing } from './timing';

const SLICE_MS = 12;

/** Does long work between frames, starting at once. Returns the function that abandons it. */
export function inSlices<Result>(
  work: Work<Result>,
  timing: Timing,
  onDone: (result: Result) => void,
): () => void {
  let cancel: (() => void) | undefined;
  function slice(): void {
    for (const until = timing.now() + SLICE_MS; timing.now() < until;) {
      const step = work.next();
      if (step.done) return onDone(step.value);
    }
    cancel = timing.after(0, slice);
  }
  slice();
  return () => cancel?.();
}

/** The result of some work, once it is done. */
export function useWork<Result>(work: Work<Result> | undefined): Result | undefined {
  const [done, setDone] = useState<{ work: Work<Result>; result: Result }>();
  useEffect(() => work && inSlices(work, browserTiming, (result) => setDone({ work, result })), [work]);
  return done?.work === work ? done?.result : undefined;
}
