// A translation's keys are its English texts, which the scripts already contain.
// So the build writes each translation with a fingerprint in place of each key.
import { fingerprint } from './text';
import type { Language } from './words';

type Bundle = Language['bundle'];

export function shortened(bundle: Bundle): Bundle {
  return Object.fromEntries(Object.entries(bundle).map(([english, text]) => [fingerprint(english), text]));
}

/** A built language, whose bundle is looked up by English text again. That cannot list its keys. */
export function expanded({ tag, bundle }: Language): Language {
  return { tag, bundle: new Proxy({}, { get: (_, english) => bundle[fingerprint(english)] }) };
}
