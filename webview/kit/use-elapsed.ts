import { useLayoutEffect, useState } from 'preact/hooks';
import { browserTiming } from './timing';

/** Turns true once it has been wanted for so long. */
export function useElapsed(milliseconds: number, isWanted: boolean): boolean {
  const [elapsed, setElapsed] = useState(false);
  useLayoutEffect(
    () => (isWanted ? browserTiming.after(milliseconds, () => setElapsed(true)) : undefined),
    [milliseconds, isWanted],
  );
  return elapsed;
}
