// Reads what a player pastes: a link, a seed code, one shared result, or a stretch of a chat.

import { oneLine } from '../primitives/text';
import { formatInteger, t, verbatim } from '../primitives/words';
import type { Rival } from '../runs/plan';
import { type Code, isFromPack } from './codes';
import { DAMAGED, findCode } from './pasted-code';
import { findResults, resultCode, type SharedResult } from './result-code';

/** In every language a shared result begins with this, and its parts have that between them. */
export const HEADING = verbatim('Break Arcade: ');
export const SEPARATOR = ' · ';

/** About ten thousand lines of chat. */
export const MAX_PASTE_LENGTH = 1_000_000;
/** A code of an earlier release is looked for only this far, as its looser pattern costs more. */
const OLD_CODE_WITHIN = 2000;
const MAX_QUOTED_LENGTH = 80;
/** The arcade's name also comes before a link to the editor, where it starts no new message. */
const MESSAGE_START = /Break\s+Arcade[:,、，：](?!\s{0,4}\S{1,40}:\/\/)/i;

export interface Refusal {
  readonly refusal: string;
}

const TOO_LONG = {
  refusal: t('The text is longer than {count} characters. Paste it in smaller pieces.', {
    count: formatInteger(MAX_PASTE_LENGTH),
  }),
};
const NO_LINK = {
  refusal: t('The link is missing or shortened. Copy the entire message or the link address.'),
};

/** What a pasted text asks for. */
export interface SharedGame extends Code {
  readonly rival?: Rival;
  /** The name of the pack that it is from. */
  readonly pack?: string;
}

function gameOf({ game, mode, seed, name, result }: SharedResult): SharedGame {
  return { game, mode, seed, rival: name || result ? { name, result } : undefined };
}

function asOneLine(pasted: string): string {
  return pasted
    .slice(0, OLD_CODE_WITHIN)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/(^|\s)>+(?=\s)/g, ' ')
    .replace(/\s+/g, ' ');
}

/** Reads one game, as a chat leaves it: quoted, in capitals, or broken over lines. Of several, it is the last. */
export function readShared(pasted: string, games: readonly string[]): SharedGame | Refusal | undefined {
  if (pasted.length > MAX_PASTE_LENGTH) return TOO_LONG;
  const text = asOneLine(pasted);
  const { results, hasDamaged } = findResults(pasted, games);
  const last = results.at(-1);
  const shared = last ? gameOf(last) : hasDamaged ? DAMAGED : readSeedCode(text, games);
  if (!shared || 'refusal' in shared || !isFromPack(shared)) return shared;
  return { ...shared, pack: /.*\[([^\]]{1,80})\](?!\()/.exec(text)?.[1] };
}

/** A code that was typed, or a line that an earlier release copied. */
function readSeedCode(text: string, games: readonly string[]): SharedGame | Refusal | undefined {
  const hasHeading = new RegExp(HEADING, 'i').test(text);
  // After the heading, a full-width number sign is part of a name. And "Trace #18" is a daily's number, not a seed.
  const plain = (hasHeading ? text.replaceAll('＃', '*') : text).replace(
    / \\?#\d{1,5}(?![0-9a-z]|\.[a-z]\d)/gi,
    ' ',
  );
  const found = findCode(plain, games);
  if (!found) return hasHeading ? NO_LINK : undefined;
  if ('refusal' in found) return found;
  const { code, result } = found;
  const name = nameIn(text);
  // What is left of a damaged link may look like a seed code. No earlier release shared a link, or a code so bare.
  if (text.includes('·') && (text.includes('://') || (code.mode === undefined && !result))) return NO_LINK;
  return {
    ...code,
    rival: name === undefined && !result ? undefined : { name: oneLine(name ?? '', 80), result },
  };
}

/** A name may contain the separator too, so it ends at the last one before the comma that follows the game's title. */
function nameIn(text: string): string | undefined {
  const outcome = `(?:(?!${SEPARATOR}).){1,80}`;
  return new RegExp(`${HEADING}(.{1,80}?)${SEPARATOR}${outcome}[,、，]`, 'i').exec(text)?.[1];
}

export interface Chat {
  /** Each once, however often it was quoted. */
  readonly results: readonly SharedResult[];
  /** The messages that could not be read: each one's first words, and the cause. */
  readonly unread: readonly (Refusal & { readonly quote: string })[];
}

/** Every result in a stretch of chat. Only the codes are read, so nothing depends on where it was cut or on its order. */
export function readChat(pasted: string, games: readonly string[]): Chat | Refusal {
  if (pasted.length > MAX_PASTE_LENGTH) return TOO_LONG;
  const results = new Map<string, SharedResult>();
  const unread = new Map<string, Refusal>();
  const read = new Set<string>();
  for (const [index, message] of pasted.split(MESSAGE_START).entries()) {
    const found = findResults(message, games);
    for (const shared of found.results) results.set(resultCode(shared), shared);
    const quote = index === 0 ? '' : oneLine(message.trimStart().split('\n', 1).join(), MAX_QUOTED_LENGTH);
    const refusal =
      found.results.length > 0 ? undefined : whyUnread(message, index > 0, found.hasDamaged, games);
    if (refusal) unread.set(quote, refusal);
    else read.add(quote);
  }
  // A reply often quotes the start of a message that is there in full.
  const beginnings = new Set([...read].map(beginningOf));
  return {
    results: [...results.values()],
    unread: [...unread]
      .filter(([quote]) => !quote || !beginnings.has(beginningOf(quote)))
      .map(([quote, { refusal }]) => ({ quote, refusal })),
  };
}

/** The name and the game. */
function beginningOf(quote: string): string {
  return quote.split('·', 2).join().trim();
}

function whyUnread(
  message: string,
  hasHeading: boolean,
  hasDamaged: boolean,
  games: readonly string[],
): Refusal | undefined {
  if (hasDamaged) return DAMAGED;
  if (!hasHeading) return undefined;
  const old = readSeedCode(asOneLine(message.slice(0, 400)), games);
  if (old && !('refusal' in old))
    return {
      refusal: t(
        'This result is from an older version that doesn’t identify the player. Ask the sender to update.',
      ),
    };
  return message.slice(0, 200).includes('·') ? NO_LINK : undefined;
}

/** Says why a shared game cannot be played here, and what to do about it. */
export function describeMissingGame({ mode, pack }: SharedGame): string {
  if (!isFromPack({ mode }))
    return t('This version doesn’t have a “{mode}” mode. Update Break Arcade to play it.', {
      mode: mode ?? '',
    });
  return pack === undefined
    ? t(
        'This game is from a pack you don’t have, or your version is different. Ask for the file and import it.',
      )
    : t(
        'This game is from the pack “{pack}”. You don’t have it, or your version is different. Ask for the file and import it.',
        { pack },
      );
}
