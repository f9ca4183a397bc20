import { legacyHookDecode as decode } from '@exodus/bytes/encoding-browser.js';
import { visit } from 'jsonc-parser';
import * as v from 'valibot';
import { type Format, parseJson, readStored, type Refused } from '../contract/format';
import { errorAt } from '../packs/xml/problems';
import { messageOf } from '../primitives/text';
import { t } from '../primitives/words';

/** A kind of JSON file that people save and share. */
export interface FileKind<Value> {
  /** What error messages call it, such as "a backup". */
  readonly noun: string;
  /** The value of the file's `format` field. */
  readonly mark: string;
  readonly format: Format<Value>;
  readonly maxMegabytes: number;
}

export type FileReading<Value> = { readonly value: Value } | Refused;

export function unreadable(error: unknown): Refused {
  return {
    refusal: t('Couldn’t read {file} ({message}).', { message: messageOf(error) }),
    isTemporary: true,
  };
}

/** Checks a file's size. Call this before reading the file. */
export function refusalOfSize({ noun, maxMegabytes }: FileKind<unknown>, bytes: number): string | undefined {
  return bytes > maxMegabytes * 1024 * 1024
    ? t('{file} exceeds the {maxMegabytes} MB limit for {noun}.', { maxMegabytes, noun })
    : undefined;
}

export function readJsonFile<Value>(kind: FileKind<Value>, bytes: Uint8Array): FileReading<Value> {
  const { noun, mark, format } = kind;
  const text = decode(bytes);
  const stored = parseJson(text);
  if (stored === text && /^<{7} /m.test(text))
    return { refusal: t('{file} has a merge conflict. Resolve it by keeping one side.') };
  if (text.trim() === '') return { refusal: t('{file} is empty. It may still be syncing.') };
  const isBegun =
    text.includes(mark) || `{"format":"${mark}`.startsWith(text.slice(0, 99).replace(/\s/g, ''));
  if (stored === text && isBegun)
    return { refusal: t('{file} is corrupted. {text}', { text: describeSyntaxError(text) }) };
  if (!v.is(v.object({ format: v.literal(mark) }), stored))
    return { refusal: t('{file} isn’t {noun} from Break Arcade.', { noun }) };
  const reserved = inheritedNameIn(stored);
  if (reserved)
    return {
      refusal: t('{file} is corrupted: "{reserved}" isn’t a valid field or game name.', {
        reserved,
      }),
    };
  const reading = readStored(format, stored);
  if (reading.kind === 'newer')
    return { refusal: t('{file} was saved by a newer version. Update Break Arcade to read it.') };
  if (reading.kind === 'read') return { value: reading.value };
  const field = reading.cause.split(': ', 1).join();
  return {
    refusal: t('{file} is corrupted: "{field}" is missing or isn’t valid for {noun}.', { field, noun }),
  };
}

/**
 * Finds a key such as "toString". Every object inherits those, so a lookup would find something that was never
 * stored.
 */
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

/** Describes a syntax error ourselves, since JavaScript engines word theirs differently, and some give no position. */
function describeSyntaxError(text: string): string {
  let offset: number | undefined;
  try {
    visit(
      text,
      {
        onError: (_, at) => {
          offset = at;
          // Throwing is the only way to stop the visitor at the first error.
          throw new RangeError(String(at));
        },
      },
      { disallowComments: true },
    );
  } catch {
    // Either the first fault has been found, or the nesting has exhausted the stack.
  }
  if (offset === undefined) return t('It isn’t valid JSON.');
  const { line, column } = errorAt(text, offset, '');
  const rest = text.slice(offset);
  const isAfterComma = /^[\]}]/.test(rest) && text.slice(0, offset).trimEnd().endsWith(',');
  if (isAfterComma)
    return t('Line {line}, column {column}: trailing comma before this closing bracket.', { line, column });
  return offset === 0 || /["\]}]\s*$/.test(rest)
    ? t('Line {line}, column {column}: invalid JSON.', { line, column })
    : t('Line {line}, column {column}: unexpected end of file.', { line, column });
}
