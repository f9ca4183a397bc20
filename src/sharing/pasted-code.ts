// A seed code, as it is typed, or as release 0.3.0 shared it: "tetris/sprint#-1k3x9a.t5000-pyt7". There the seed is
// followed by the result to beat and a checksum, and the first dash says so, which shows when a code is cut short.

import type { Result } from '../contract/result';
import { hashOf } from '../primitives/text';
import { t } from '../primitives/words';
import { type Code, SEED_BASE } from './codes';

export const LARGEST_SEED = 0xffff_ffff;
const CHECK_DIGITS = 4;

/** The letter of each measure. Letters and dots survive any chat. */
const LETTERS = { lives: 'h', ticks: 't', score: 's', level: 'l', moves: 'm' } as const;
const MEASURES = Object.keys(LETTERS) as (keyof Result)[];

/** What a chat or an input method makes of a hyphen. */
const DASH = '[\\p{Pd}−ー]';
/** What a Japanese input method types for a slash and for a period. */
const PUNCTUATION: Readonly<Record<string, string>> = { '・': '/', '。': '.' };

export const DAMAGED = {
  refusal: t('This code was cut off or altered. Copy the entire message again.'),
};
const BROKEN = {
  refusal: t(
    'This code has a space in it or text right after it, so it could match two games. Paste just the code, with no breaks.',
  ),
};

export type FoundCode = { readonly code: Code; readonly result?: Result } | { readonly refusal: string };

export function digestOf(text: string, digits: number): string {
  return hashOf(text).toString(SEED_BASE).slice(-digits).padStart(digits, '0');
}

/** As in ".t5000.m12". */
export function resultFields(result: Result = {}): string {
  return MEASURES.filter((measure) => result[measure] !== undefined)
    .map((measure) => `.${LETTERS[measure]}${String(result[measure])}`)
    .join('');
}

export function resultIn(fields: string): Result | undefined {
  const result: Result = {};
  for (const measure of MEASURES) {
    const amount = new RegExp(`\\.${LETTERS[measure]}(\\d{1,12})`).exec(fields)?.[1];
    if (amount !== undefined) result[measure] = Number(amount);
  }
  return Object.keys(result).length > 0 ? result : undefined;
}

function found(game: string, mode: string | undefined, digits: string, target: string): FoundCode {
  const seed = parseInt(digits, SEED_BASE);
  return seed > LARGEST_SEED ? DAMAGED : { code: { game, mode, seed }, result: resultIn(target) };
}

function withPlainDashes(text: string): string {
  return text.replace(new RegExp(DASH, 'gu'), '-');
}

/**
 * Finds a code that has a checksum. The checksum catches any mistake, so stray characters from a chat are simply
 * dropped.
 */
function findChecked(text: string, games: readonly string[]): FoundCode | undefined {
  const squeezed = withPlainDashes(text).replace(/[^0-9a-z/#.-]/g, '');
  const shape = `((${games.join('|')})(?:/([0-9a-z-]{1,40}))?#-([0-9a-z]{1,7})((?:\\.[a-z]\\d{1,12})*))`;
  for (const match of squeezed.matchAll(new RegExp(`${shape}-([0-9a-z]{${CHECK_DIGITS}})`, 'g'))) {
    const [, checked = '', game = '', mode, digits = '', target = '', check] = match;
    if (digestOf(checked, CHECK_DIGITS) === check) return found(game, mode, digits, target);
  }
  return /[0-9a-z]#-/.test(squeezed) ? DAMAGED : undefined;
}

/** Finds a code that has no checksum. A space inside it is removed only where the rest of the code leaves no doubt. */
function findUnchecked(text: string, games: readonly string[]): FoundCode | undefined {
  const closed = (part: string): string => withPlainDashes(part).replaceAll(' ', '');
  // Whatever has become of its hyphen, the end of one game's name must not pass for another game.
  const spelling = (game: string): string => Array.from(game).join(' ?').replaceAll('-', '[^0-9a-z]?');
  const names = games.map(spelling).join('|');
  const modes = `(?: ?(?:[0-9a-z]|${DASH})){1,40}`;
  const head = new RegExp(`(?<![a-z-])(${names})(?: ?/(${modes}))? ?\\\\?#(.*)`, 'u').exec(text);
  const [, name = '', mode, tail = ''] = head ?? [];
  const game = games.find((id) => new RegExp(`^${spelling(id)}$`, 'u').test(name));
  if (game === undefined) return undefined;
  const [, digits, target = '', after = ''] =
    /^((?: ?[0-9a-z]){1,7})((?: ?\. ?[htslm] ?\d+)+)(.*)/.exec(tail) ?? /^([0-9a-z]+)()(.*)/.exec(tail) ?? [];
  if (digits === undefined || /^[-./][-0-9a-z]/.test(after)) return DAMAGED;
  // An input method may have turned the rest of the seed into a letter of its own.
  const nextWord = /^[\p{L}\p{N}]/u.test(after) ? '0' : (/^ ([0-9a-z]+)/.exec(after)?.[1] ?? '');
  const mayContinue = target
    ? /^ \d/.test(after)
    : nextWord && parseInt(digits + nextWord, SEED_BASE) <= LARGEST_SEED;
  return mayContinue ? BROKEN : found(game, mode && closed(mode), closed(digits), closed(target));
}

/**
 * Finds the code in a text, if there is one. Whitespace must already be single spaces. Characters may be
 * full-width.
 */
export function findCode(text: string, games: readonly string[]): FoundCode | undefined {
  const plain = text
    .replace(/[！-～・。]/g, (wide) => PUNCTUATION[wide] ?? wide.normalize('NFKC'))
    .toLowerCase();
  return findChecked(plain, games) ?? findUnchecked(plain, games);
}
