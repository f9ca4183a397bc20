import { t } from '../primitives/words';

/** One kind of settings file, set up for one agent on one machine. Each method throws for text that it cannot parse. */
export interface SettingsFile {
  /** The smallest file that the agent accepts. */
  readonly empty: string;
  /** Adds our hooks. Also throws if the agent could not read the file, or if it has no place for them. */
  withHooks(text: string): string;
  /** Removes our hooks. Keys that `original` had are kept, even if they are now empty. */
  withoutHooks(text: string, original?: string): string;
  /** The parsed settings, without anything of ours. No edit may change them. */
  userPart(text: string): unknown;
  /** Whether it has no settings and no comments. */
  isEmpty(text: string): boolean;
  /** The command lines that mention our script. */
  calls(text: string): string[];
}

export type Settings = Readonly<Record<string, unknown>>;

export function isSettings(value: unknown): value is Settings {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Only UTF-8 can be written back byte for byte, byte-order mark included, and it is all that the agents read. */
export function settingsTextOf(bytes: Uint8Array): string {
  // Every ASCII character has a zero byte in UTF-16.
  if (bytes.includes(0)) throw new Error(t('it’s encoded as UTF-16. Save it as UTF-8.'));
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error(t('it isn’t valid UTF-8. Save it as UTF-8.'));
  }
}

export function tryOrUndefined<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function lineBreakIn(text: string): string {
  return /\r\n?/.exec(text)?.[0] ?? '\n';
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

/** A byte-order mark is no part of the first line. */
export function lineStartAt(text: string, offset: number): number {
  const before = text.slice(0, offset);
  return (
    1 + Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r'), before.startsWith('\uFEFF') ? 0 : -1)
  );
}
