import { messageOf } from '../../src/primitives/text';
import { post } from './host';
import { liveRun, show } from './navigation';

/** Stops whatever is running, logs the error, and shows a way out. */
export function crash(error: unknown): void {
  const run = liveRun.value;
  run?.close();
  post({ type: 'failure', details: (error instanceof Error && error.stack) || messageOf(error) });
  show({ name: 'crash', cause: messageOf(error), runId: run?.header.id });
}
