import type { ReadFailure } from '../../contract/format';
import { fingerprint } from '../../primitives/text';
import { t } from '../../primitives/words';
import type { Reporter } from '../platform/platform';
import type { Folder } from '../platform/storage';

export const MAX_SET_ASIDE = 20;

/** Keeps stored values that cannot be used, and tells the user about each one once. */
export class Quarantine {
  private readonly seen = new Map<string, Promise<void>>();

  constructor(
    private readonly folder: Folder,
    private readonly reporter: Reporter,
  ) {}

  /** Once this resolves the value is safe, and its original may be replaced. */
  keep(what: string, text: string, fault: ReadFailure): Promise<void> {
    const mark = fingerprint([text]);
    const storing =
      this.seen.get(mark) ??
      this.store(what, text, fault, mark).catch((error: unknown) => {
        this.seen.delete(mark);
        throw error;
      });
    this.seen.set(mark, storing);
    return storing;
  }

  private async store(what: string, text: string, fault: ReadFailure, mark: string): Promise<void> {
    const kept = (await this.folder.list()).sort();
    if (kept.some((name) => name.endsWith(`-${mark}.json`))) return;
    // The names sort by age, even if the clock has been set back.
    const name = `${Math.max(Date.now(), (parseInt(kept.at(-1) ?? '') || 0) + 1)}-${mark}.json`;
    await this.folder.write(name, text);
    await Promise.all(kept.slice(0, 1 - MAX_SET_ASIDE).map((oldest) => this.folder.remove(oldest)));
    this.reporter.warn(
      fault.kind === 'newer'
        ? t('A newer version saved {what}. Nothing was changed. Update Break Arcade to use this data.', {
            what,
          })
        : t('Couldn’t read {what} ({cause}). The data was saved as {name} in {path}.', {
            what,
            cause: fault.cause,
            name,
            path: this.folder.path,
          }),
    );
  }
}
