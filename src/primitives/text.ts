/** "1 line", "2 lines". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "12,400", whatever the locale. */
export function grouped(whole: number): string {
  return whole.toLocaleString('en-GB');
}

/** "a, b or c". */
export function oneOf(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
}

/** How many bytes the text takes as UTF-8. */
export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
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

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b and c". */
export function allOf(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(words);
}
