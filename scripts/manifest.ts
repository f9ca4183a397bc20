import written from '../package.json';
import { fileOf, readBundle, STEMS } from './words/bundles';

/** The manifest as the editor shows it in English, with words for each "%key%". */
export function englishManifest(): typeof written {
  const words = readBundle(fileOf(STEMS.manifest));
  return JSON.parse(JSON.stringify(written), (_, value: unknown) =>
    typeof value === 'string' ? (words[/^%(.+)%$/.exec(value)?.[1] ?? ''] ?? value) : value,
  ) as typeof written;
}
