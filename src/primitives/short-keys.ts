// A translation's keys are its English texts, which the scripts already contain. So the build puts a fingerprint in
// place of each key. It lists those apart from the texts, so that all the languages can share one list.
import { fingerprint } from './text';
import type { Language } from './words';

type Bundle = Language['bundle'];

const SEPARATOR = '\0';

/** The keys and the texts are in the same order. */
export interface BuiltLanguage {
  readonly tag: string;
  readonly keys: string;
  readonly texts: string;
}

export function builtKeys(english: Bundle): string {
  return Object.keys(english).map(fingerprint).join();
}

export function builtTexts(english: Bundle, translation: Bundle): string {
  return Object.keys(english)
    .map((key) => translation[key] ?? '')
    .join(SEPARATOR);
}

/** A built language, whose bundle is looked up by English text again. That cannot list its keys. */
export function expanded({ tag, keys, texts }: BuiltLanguage): Language {
  const inOrder = texts.split(SEPARATOR);
  const byKey = new Map(keys.split(',').map((key, index) => [key, inOrder[index] || undefined]));
  return { tag, bundle: new Proxy({}, { get: (_, english) => byKey.get(fingerprint(english)) }) };
}
