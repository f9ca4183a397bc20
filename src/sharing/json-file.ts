import sniff from 'html-encoding-sniffer';
import { visit } from 'jsonc-parser';
import * as v from 'valibot';
import { type Format, parseJson, readStored } from '../contract/format';
import { errorAt } from '../packs/xml/problems';

/** A kind of JSON file that people keep and pass round. */
export interface FileKind<Value> {
  /** "backup". */
  readonly noun: string;
  /** What its field `format` holds. */
  readonly mark: string;
  readonly format: Format<Value>;
  readonly mostMegabytes: number;
}

/** A refusal is the rest of a sentence that starts with the file's name. */
export type FileReading<Value> = { readonly value: Value } | { readonly refusal: string };

/** To be asked before the file is read. */
export function refusalOfSize({ noun, mostMegabytes }: FileKind<unknown>, bytes: number): string | undefined {
  return bytes > mostMegabytes * 1024 * 1024
    ? `is larger than ${mostMegabytes} MB, the most that a ${noun} may be.`
    : undefined;
}

export function readJsonFile<Value>(kind: FileKind<Value>, bytes: Uint8Array): FileReading<Value> {
  const { noun, mark, format } = kind;
  const text = new TextDecoder(sniff(bytes, { xml: true })).decode(bytes);
  const stored = parseJson(text);
  if (stored === text && /^<{7} /m.test(text))
    return { refusal: 'has a merge conflict. Keep one side of it.' };
  if (text.trim() === '') return { refusal: 'is empty. It may not have arrived yet.' };
  const isBegun =
    text.includes(mark) || `{"format":"${mark}`.startsWith(text.slice(0, 99).replace(/\s/g, ''));
  if (stored === text && isBegun) return { refusal: `is damaged. ${syntaxFault(text)}` };
  if (!v.is(v.object({ format: v.literal(mark) }), stored))
    return { refusal: `is not a ${noun} of Break Arcade.` };
  const reserved = inheritedNameIn(stored);
  if (reserved)
    return { refusal: `is damaged: it has "${reserved}" where the name of a field or a game should be.` };
  const reading = readStored(format, stored);
  if (reading.kind === 'newer')
    return { refusal: 'was written by a newer version. Update the extension to read it.' };
  if (reading.kind === 'read') return { value: reading.value };
  const field = reading.cause.split(': ', 1).join();
  return { refusal: `is damaged: "${field}" is missing, or holds what a ${noun} cannot.` };
}

/** Every object seems to have a "toString", so looking that up would find something which was never stored. */
function inheritedNameIn(stored: unknown): string | undefined {
  const parts = [stored];
  for (const part of parts) {
    if (typeof part !== 'object' || part === null) continue;
    const fields = Array.isArray(part) ? [] : Object.keys(part);
    const name = [...fields, 'game' in part && part.game].find((key) => typeof key === 'string' && key in {});
    if (typeof name === 'string') return name;
    for (const value of Object.values(part)) parts.push(value);
  }
  return undefined;
}

/** Engines word their own errors differently, and some give no place. */
function syntaxFault(text: string): string {
  let offset: number | undefined;
  try {
    visit(
      text,
      {
        onError: (_, at) => {
          throw new RangeError(`Not JSON at ${(offset = at)}`);
        },
      },
      { disallowComments: true },
    );
  } catch {
    // Either the first fault has been found, or the nesting has exhausted the stack.
  }
  if (offset === undefined) return 'It is not JSON.';
  const { line, column } = errorAt(text, offset, '');
  const rest = text.slice(offset);
  const isAfterComma = /^[\]}]/.test(rest) && text.slice(0, offset).trimEnd().endsWith(',');
  const cause = isAfterComma
    ? 'a comma comes before this closing bracket'
    : offset === 0 || /["\]}]\s*$/.test(rest)
      ? 'this is not JSON'
      : 'it is cut off';
  return `Line ${line}, column ${column}: ${cause}.`;
}
