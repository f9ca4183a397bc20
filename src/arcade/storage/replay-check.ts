import { runSlice } from '../../primitives/task';
import { t } from '../../primitives/words';
import { checkReplay, type Verdict } from '../../sharing/checking';
import type { Replay } from '../../sharing/replay-file';
import { yieldToEventLoop } from '../platform/scheduling';

const SLICE_MS = 8;
/** A replay may be made to be slow, as with thousands of hints in the largest figure. */
const PATIENCE_MS = 20_000;

/** Checks a replay without holding up the host, which every extension shares. */
export async function checkInSlices(replay: Replay, check = checkReplay): Promise<Verdict> {
  const checking = check(replay);
  // Only the check's own time counts: a busy host or a sleeping laptop is not the file's fault.
  for (let spent = 0; spent < PATIENCE_MS; await yieldToEventLoop()) {
    const began = performance.now();
    const step = runSlice(checking, SLICE_MS, () => performance.now());
    if (step.done) return step.value;
    spent += performance.now() - began;
  }
  return {
    refusal: t('{file} took more than {seconds} seconds to verify.', { seconds: PATIENCE_MS / 1000 }),
    isTemporary: true,
  };
}
