/** "1 line", "2 lines". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "12,400", whatever the locale. */
export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A 32-bit FNV-1a hash: stable across machines, and not for secrets. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** A short name for a JSON value, which changes when the value does. */
export function fingerprint(value: unknown): string {
  return hashOf(JSON.stringify(value)).toString(36);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
