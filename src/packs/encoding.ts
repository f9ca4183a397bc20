import sniff from 'html-encoding-sniffer';
import { MAX_FILE_BYTES, TOO_LARGE } from './xml/limits';
import { errorAt, quoted, type Problem } from './xml/problems';

export type Decoded = { readonly text: string } | { readonly problem: Problem };

const DECLARED_ENCODING = /^(\s*<\?xml\s[^<>]*?encoding\s*=\s*["']\s*)([^"'\s<>]+)/i;

/** A file's text, in the encoding that its byte-order mark or its declaration gives, and else as UTF-8. */
export function decodePack(bytes: Uint8Array): Decoded {
  if (bytes.length > MAX_FILE_BYTES) return { problem: errorAt('', 0, TOO_LARGE) };
  const encoding = sniff(bytes, { xml: true });
  try {
    // Unless it streams, Node 20 reads windows-1252 as Latin-1, and loses € and the curly quotes.
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true }) };
  } catch {
    const damaged = new TextDecoder(encoding).decode(bytes);
    const message = `The text here is not valid ${encoding}. Save the file as UTF-8, or declare its encoding on the first line, as in <?xml version="1.0" encoding="windows-1250"?>.`;
    return { problem: errorAt(damaged, Math.max(0, damaged.indexOf('\uFFFD')), message) };
  }
}

/** The text, declaring the encoding that it is about to be saved in. */
export function declaredAsUtf8(text: string): string {
  return text.replace(DECLARED_ENCODING, (whole, before: string, label: string) =>
    /^utf-8$/i.test(label) ? whole : `${before}UTF-8`,
  );
}

/** For text that an editor took for UTF-8 and damaged: saving it would lose those characters for good. */
export function misreading(text: string): Problem | undefined {
  const label = DECLARED_ENCODING.exec(text)?.[2];
  const damage = text.indexOf('\uFFFD');
  if (label === undefined || /^utf-/i.test(label) || damage < 0) return undefined;
  const message = `The file declares the encoding ${quoted(label)}, but was opened in another. Show the text, and use "Change File Encoding" to reopen it.`;
  return errorAt(text, damage, message);
}
