import { bundleIn } from '../../../scripts/editor/languages';
import { daysAfter } from '../../../src/primitives/dates';
import { setLanguage } from '../../../src/primitives/words';
import { CHATS, senderCalled, sharedDaily } from '../../support/sharing';

export const WEEK = '2026-11-23';

/** From the fastest to the slowest. Two go by one name. */
const PLAYERS = [
  ['Ada', 'en'],
  ['José', 'es'],
  ['さくら', 'ja'],
  ['李明', 'zh-cn'],
  ['Sam', 'en'],
  ['Sam', 'es'],
];

/** Worked out by hand: five days at 10, 8, 6, 5, 4 and 3 points, but Ada misses Friday and the rest move up. */
export const STANDINGS = [
  [1, 'José', 42],
  [2, 'Ada', 40],
  [3, 'さくら', 32],
  [4, '李明', 26],
  [5, 'Sam', 21],
  [6, 'Sam (2)', 16],
];

/** A week of Memory's dailies, a message at a time, as that chat copies them. */
export function chatOf(chat: keyof typeof CHATS): string[] {
  const messages = PLAYERS.flatMap(([name, tag], place) => {
    setLanguage(tag === 'en' ? undefined : { tag, bundle: bundleIn(tag) });
    return (place === 0 ? [0, 1, 2, 3] : [0, 1, 2, 3, 4]).map((later) => {
      const result = { ticks: 2000 + 300 * place + 7 * later };
      return [name, sharedDaily(senderCalled(name, `id-${place}`), 'memory', daysAfter(WEEK, later), result)];
    });
  });
  setLanguage(undefined);
  return messages.map(([name, text], index) => CHATS[chat](name, text, index));
}
