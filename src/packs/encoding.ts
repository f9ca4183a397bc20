import sniff from 'html-encoding-sniffer';
import { t } from '../primitives/words';
import { MAX_FILE_BYTES, tooLarge } from './xml/limits';
import { errorAt, type Problem } from './xml/problems';

export type Decoded = { readonly text: string } | { readonly problem: Problem };

/** A file's text, in the encoding that its byte-order mark or its declaration gives, and else as UTF-8. */
export function decodePack(bytes: Uint8Array): Decoded {
  if (bytes.length > MAX_FILE_BYTES) return { problem: errorAt('', 0, tooLarge()) };
  const encoding = sniff(bytes, { xml: true });
  try {
    // Unless it streams, Node 20 reads windows-1252 as Latin-1, and loses € and the curly quotes.
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true }) };
  } catch {
    const damaged = new TextDecoder(encoding).decode(bytes);
    const message = t(
      'This text isn’t valid {encoding}. Save the file as UTF-8, or declare its encoding on the first line, as in <?xml version="1.0" encoding="windows-1250"?>.',
      { encoding },
    );
    return { problem: errorAt(damaged, Math.max(0, damaged.indexOf('\uFFFD')), message) };
  }
}
