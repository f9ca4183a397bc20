import { MAX_FILE_BYTES, TOO_LARGE } from './limits';
import { errorAt, quoted, type Problem } from './problems';

interface Decoder {
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

/** Node, browsers and workers all have it, but the language's own library does not describe it. */
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => Decoder;

export type Decoded = { readonly text: string } | { readonly problem: Problem };

const DECLARED_ENCODING = /^(\s*<\?xml\s[^<>]*?encoding\s*=\s*["']\s*)([^"'\s<>]+)/i;
const DECLARATION_BYTES = 4096;

/** A file's text, without a byte-order mark. The bytes are believed before the declaration. */
export function decodePack(bytes: Uint8Array): Decoded {
  if (bytes.length > MAX_FILE_BYTES) return { problem: errorAt('', 0, TOO_LARGE) };
  const evident = evidentEncoding(bytes);
  if (evident === 'utf-32')
    return { problem: errorAt('', 0, 'The file is not UTF-8 or UTF-16 text. Save it as UTF-8.') };
  if (evident) return decodeAs(evident, bytes);

  const utf8 = decodeAs('utf-8', bytes);
  // Legacy text is all but never valid UTF-8, so this file was saved anew under its old declaration.
  if ('text' in utf8 && utf8.text.length < bytes.length) return utf8;
  const head = String.fromCharCode(...bytes.subarray(0, DECLARATION_BYTES));
  const [, before = '', label] = DECLARED_ENCODING.exec(head) ?? [];
  if (label === undefined) return utf8;
  const declared = encodingCalled(label);
  if (declared) return declared.startsWith('utf-') ? utf8 : decodeAs(declared, bytes);
  const message = `The encoding ${quoted(label)} is not known. Save the file as UTF-8, and declare that.`;
  return 'text' in utf8 ? utf8 : { problem: errorAt(head, before.length, message) };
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

/** From a byte-order mark, or from the zero bytes of a first character that is ASCII. */
function evidentEncoding([first, second, third, fourth]: Uint8Array): string | undefined {
  if ((first === 0 && second === 0) || (third === 0 && fourth === 0)) return 'utf-32';
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return undefined;
}

function encodingCalled(label: string): string | undefined {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}

function decodeAs(encoding: string, bytes: Uint8Array): Decoded {
  // Unless it streams, Node 20 reads windows-1252 as Latin-1, and loses € and the curly quotes.
  const run = (decoder: Decoder): string => decoder.decode(bytes, { stream: true }) + decoder.decode();
  try {
    return { text: run(new TextDecoder(encoding, { fatal: true })) };
  } catch {
    const damaged = run(new TextDecoder(encoding));
    const message = `The text here is not valid ${encoding.toUpperCase()}. Save the file as UTF-8, or declare its encoding, as in <?xml version="1.0" encoding="windows-1250"?>.`;
    return { problem: errorAt(damaged, Math.max(0, damaged.indexOf('\uFFFD')), message) };
  }
}
