// The code in a shared link: "trace/easy/-dg2r.t3942.p4f9k2a.n2jxk1-0pyt7c". After "/-" come fields that each begin with
// a letter, and then a checksum. It has only characters that no chat or address changes, and ends in a letter or digit.
//
//   d, r  The day of a daily: `d` for a first attempt, and `r` for one that earns no points. The seed follows from it.
//   k     The seed of any other game.
//   p, n  A mark of the player, and their name.
//
// The other fields are the result's measures, as in a seed code.

import type { Result } from '../contract/result';
import { dayNumber, daysAfter } from '../primitives/dates';
import { oneLine } from '../primitives/text';
import { verbatim } from '../primitives/words';
import { type Code, dailySeed, SEED_BASE, seedDigits } from './codes';
import { digestOf, LARGEST_SEED, resultFields, resultIn } from './pasted-code';

const CHECK_DIGITS = 6;
const MARK_DIGITS = 6;
/** Longer names are cut, to keep the link short. */
const MAX_NAME_BYTES = 40;
const FIRST_DAY = '1970-01-01';
/** The end of the year 9999. */
const LAST_DAY_NUMBER = 2_932_896;

/** All that a reader needs in order to play a shared game, and to rank its result. */
export interface SharedResult extends Code {
  readonly result?: Result;
  readonly day?: string;
  /** It is the attempt at that day's daily which earns points. */
  readonly isFirstAttempt?: boolean;
  /** Tells two players of one name apart. */
  readonly mark?: string;
  readonly name: string;
}

export function markOf(playerId: string): string {
  return digestOf(verbatim(`player ${playerId}`), MARK_DIGITS);
}

function encodeName(name: string): string {
  const bytes = new Uint8Array(MAX_NAME_BYTES);
  const { written } = new TextEncoder().encodeInto(oneLine(name, MAX_NAME_BYTES), bytes);
  return bytes
    .subarray(0, written)
    .reduce((number, byte) => number * 256n + BigInt(byte), 0n)
    .toString(SEED_BASE);
}

function decodeName(digits: string): string {
  const bytes: number[] = [];
  const whole = Array.from(digits).reduce((sum, digit) => sum * 36n + BigInt(parseInt(digit, SEED_BASE)), 0n);
  for (let left = whole; left > 0n; left /= 256n) bytes.unshift(Number(left % 256n));
  return oneLine(new TextDecoder().decode(Uint8Array.from(bytes)), MAX_NAME_BYTES);
}

export function resultCode({
  game,
  mode,
  seed,
  result,
  day,
  isFirstAttempt,
  mark,
  name,
}: SharedResult): string {
  const deal = day
    ? (isFirstAttempt ? 'd' : 'r') + dayNumber(day).toString(SEED_BASE)
    : `k${seedDigits(seed)}`;
  const player = (mark ? `.p${mark}` : '') + (name.trim() ? `.n${encodeName(name)}` : '');
  const checked = `${game}${mode === undefined ? '' : `/${mode}`}/-${deal}${resultFields(result)}${player}`;
  return `${checked}-${digestOf(checked, CHECK_DIGITS)}`;
}

export interface FoundResults {
  /** In the order of the text. */
  readonly results: readonly SharedResult[];
  /** A code begins somewhere, but is not whole. */
  readonly hasDamaged: boolean;
}

/**
 * Finds every code in a text. The checksum catches any mistake, so whatever a chat adds, such as a line break or the
 * mark of a quote, is simply dropped.
 */
export function findResults(text: string, games: readonly string[]): FoundResults {
  const squeezed = text
    // A link that a mail filter wraps is escaped, sometimes twice.
    .replace(/%(?:25){0,2}([2-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[^0-9a-z/.-]/g, '');
  const head = `(${games.join('|')})(?:/([0-9a-z-]{1,40}))?/-`;
  const fields = String.raw`([drk])([0-9a-z]{1,7})((?:\.[htslm]\d{1,12}){0,5})(?:\.p([0-9a-z]{${MARK_DIGITS}}))?(?:\.n([0-9a-z]{1,64}))?`;
  const results: SharedResult[] = [];
  let hasDamaged = false;
  for (const match of squeezed.matchAll(
    new RegExp(`${head}(?:${fields}-([0-9a-z]{${CHECK_DIGITS}}))?`, 'g'),
  )) {
    const shared = sharedIn(match);
    if (shared) results.push(shared);
    else hasDamaged = true;
  }
  return { results, hasDamaged };
}

function sharedIn(match: RegExpMatchArray): SharedResult | undefined {
  const [whole, game = '', mode, kind, digits = '', measures = '', mark, name = '', check] = match;
  const number = parseInt(digits, SEED_BASE);
  if (check !== digestOf(whole.slice(0, -CHECK_DIGITS - 1), CHECK_DIGITS)) return undefined;
  if (number > (kind === 'k' ? LARGEST_SEED : LAST_DAY_NUMBER)) return undefined;
  const shared = { game, mode, result: resultIn(measures), mark, name: decodeName(name) };
  if (kind === 'k') return { ...shared, seed: number };
  const day = daysAfter(FIRST_DAY, number);
  return { ...shared, seed: dailySeed(game, day), day, isFirstAttempt: kind === 'd' };
}
