// A file that we install ends in a comment that names its release, so that only a later release replaces it.

import { fingerprint } from '../primitives/text';
import { verbatim } from '../primitives/words';

const STAMP = /^(?:#|\/\/) Installed by Break Arcade (\S+) \((\w+)\)\r?$/m;
/** Release 0.3.0 did not stamp its files. This is the fingerprint of its plugin for opencode. */
const UNSTAMPED_PLUGIN = '1gedr78';

/** `name` tells which kind of comment the file takes. */
export function stamped(name: string, text: string, release: string): string {
  const comment = name.endsWith('.js') ? '//' : '#';
  return verbatim(`${text}${comment} Installed by Break Arcade ${release} (${fingerprint(text)})\n`);
}

export function withoutStamp(installed: string): string {
  return installed.replace(STAMP, '').trimEnd();
}

/** Negative if the file is from an earlier release than this one, and positive if it is from a later one. */
export function compareRelease(installed: string, release: string): number {
  return (STAMP.exec(installed)?.[1] ?? '0').localeCompare(release, 'en', { numeric: true });
}

/** Whether a plugin is as some release wrote it. */
export function isUnedited(installed: string): boolean {
  const stamp = STAMP.exec(installed);
  if (!stamp) return fingerprint(installed) === UNSTAMPED_PLUGIN;
  const text = installed.slice(0, stamp.index);
  return fingerprint(text) === stamp[2] && installed.trimEnd() === text + stamp[0];
}
