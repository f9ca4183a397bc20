import { t } from '../../primitives/words';
import { checkReplay, type Verdict } from '../../sharing/checking';
import type { Replay } from '../../sharing/replay-file';
import { rest } from '../rest';

const SLICE_MS = 8;
/** A replay may be made to be slow, as with thousands of hints in the largest figure. */
const PATIENCE_MS = 20_000;

/** Checks a replay without holding up the host, which every extension shares. */
export async function checkInSlices(replay: Replay): Promise<Verdict> {
  const [checking, began] = [checkReplay(replay), Date.now()];
  for (let rested = began; Date.now() - began < PATIENCE_MS;) {
    const step = checking.next();
    if (step.done) return step.value;
    if (Date.now() - rested < SLICE_MS) continue;
    await rest();
    rested = Date.now();
  }
  return {
    refusal: t('{file} takes more than {seconds} seconds to check.', { seconds: PATIENCE_MS / 1000 }),
  };
}
