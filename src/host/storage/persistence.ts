import { messageOf } from '../../primitives/text';
import type { Reporter } from '../reporter';

const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = 60_000;

/** Runs a write, one at a time, until it works. Requests made meanwhile share the next run. */
export class Persistence {
  private last = Promise.resolve(true);
  private waiting?: Promise<boolean>;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly what: string,
    private readonly write: () => Promise<void>,
    private readonly reporter: Pick<Reporter, 'warn'>,
  ) {}

  /** Resolves to whether this try worked. */
  request(): Promise<boolean> {
    this.waiting ??= this.last = this.last.then(() => {
      this.waiting = undefined;
      return this.attempt();
    });
    return this.waiting;
  }

  dispose(): void {
    clearTimeout(this.retry);
  }

  private async attempt(): Promise<boolean> {
    clearTimeout(this.retry);
    try {
      await this.write();
      this.failures = 0;
      return true;
    } catch (error) {
      if (this.failures === 0) {
        this.reporter.warn(`Could not save ${this.what} (${messageOf(error)}). It will keep trying.`);
      }
      const delay = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, SLOWEST_RETRY_MS);
      this.retry = setTimeout(() => void this.request(), delay);
      return false;
    }
  }
}

/** For work that must not report success while its change is only in memory. */
export class NotYetSaved extends Error {
  constructor() {
    super('The change could not be written yet. Keep this window open while it is tried again.');
  }
}
