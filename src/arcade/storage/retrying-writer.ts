import pLimit from 'p-limit';
import { messageOf } from '../../primitives/text';
import { t } from '../../primitives/words';
import type { Reporter } from '../platform/platform';

const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = 60_000;

/** Runs some work on storage, one run at a time, until it succeeds. Requests made meanwhile share the next run. */
export class RetryingWriter {
  private readonly inTurn = pLimit(1);
  private waiting?: Promise<boolean>;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private isDisposed = false;

  constructor(
    /** The start of the warning, such as 'Couldn’t save your result'. */
    private readonly trouble: string,
    private readonly work: () => Promise<void>,
    private readonly reporter: Reporter,
  ) {}

  get isFailing(): boolean {
    return this.failures > 0;
  }

  /** Resolves to whether this try worked. */
  request(): Promise<boolean> {
    return (this.waiting ??= this.inTurn(() => this.attempt()));
  }

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.retry);
  }

  private async attempt(): Promise<boolean> {
    this.waiting = undefined;
    clearTimeout(this.retry);
    try {
      await this.work();
      this.failures = 0;
      return true;
    } catch (error) {
      if (this.failures === 0)
        this.reporter.warn(
          t('{trouble} ({cause}). Break Arcade will keep trying.', {
            trouble: this.trouble,
            cause: messageOf(error),
          }),
        );
      const delay = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, SLOWEST_RETRY_MS);
      if (!this.isDisposed) this.retry = setTimeout(() => void this.request(), delay);
      return false;
    }
  }
}

/** Does each piece of work even if another fails, and then throws the first failure. */
export async function finishAll(work: readonly PromiseLike<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}

/** For work that must not report success while its change is only in memory. */
export class NotYetSaved extends Error {
  constructor() {
    super(t('The change hasn’t been saved yet. Keep this window open while Break Arcade retries.'));
  }
}
