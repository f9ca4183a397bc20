import { range } from '../../../src/primitives/lists';
import type { ToHost } from '../../../src/protocol/to-host';
import type { Timing } from '../../kit/timing';
import { type Stash, Watchdog } from '../../kit/watchdog';

type Asking = Extract<ToHost, { serial: number }>;

/** A message that the host answers, before it has its serial. */
export type HostRequest = {
  [Type in Asking['type']]: Omit<Extract<Asking, { type: Type }>, 'serial'>;
}[Asking['type']];

export interface Reply {
  readonly worked: boolean;
  readonly answer?: unknown;
}

interface Pending {
  readonly request: HostRequest;
  readonly resolve: (reply: Reply) => void;
  /** Its key in the stash. Keys sort in the order that the requests were made. */
  readonly key: string;
}

/** What a page has asked of the host. If the host falls silent, it is stashed for the next page to send again. */
export class Requests {
  readonly watchdog: Watchdog;
  /** A paused run belongs to one workspace, so each has its own part of the stash. */
  workspace = '';
  private readonly pending = new Map<number, Pending>();
  private serial = 0;

  constructor(
    private readonly post: (message: ToHost) => void,
    private readonly stash: Stash,
    private readonly timing: Timing,
  ) {
    this.watchdog = new Watchdog(timing);
    this.watchdog.isSilent.subscribe(
      (isSilent) => isSilent && this.pending.forEach((pending) => this.hold(pending)),
    );
  }

  get unanswered(): HostRequest[] {
    return [...this.pending.values()].map(({ request }) => request);
  }

  ask(request: HostRequest, stashedAs?: string): Promise<Reply> {
    const serial = ++this.serial;
    const key = stashedAs ?? `${this.prefix}${this.timing.date()}-${String(serial).padStart(6, '0')}`;
    return new Promise((resolve) => {
      this.pending.set(serial, { request, resolve, key });
      if (this.watchdog.isSilent.peek()) this.hold({ request, key });

      if (isUrgent(request)) this.watchdog.expectAnswer();
      this.post({ ...request, serial });
    });
  }

  noteDone(serial: number, reply: Reply): void {
    const pending = this.pending.get(serial);
    this.pending.delete(serial);
    this.watchdog.noteAnswer(this.unanswered.some(isUrgent));
    if (pending && this.stash.length > 0) this.stash.removeItem(pending.key);
    pending?.resolve(reply);
  }

  /** Sends what an earlier page could not. */
  async resend(): Promise<void> {
    const keys = range(this.stash.length)
      .flatMap((index) => this.stash.key(index) ?? [])
      .filter((key) => key.startsWith(this.prefix));
    for (const key of keys.sort())
      await this.ask(JSON.parse(this.stash.getItem(key) ?? '{}') as HostRequest, key);
  }

  private get prefix(): string {
    return `unsent/${this.workspace}/`;
  }

  private hold({ request, key }: Omit<Pending, 'resolve'>): void {
    if (request.type === 'save' || request.type === 'sign') this.stash.setItem(key, JSON.stringify(request));
  }
}

/** The others may wait for the user, a search of the workspace or the check of a long replay. */
function isUrgent({ type }: HostRequest): boolean {
  return type !== 'watch' && type !== 'post' && type !== 'needPacks';
}
