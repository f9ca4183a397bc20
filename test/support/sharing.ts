import { gameCalled } from '../../src/games/catalog';
import { dailyCode } from '../../src/sharing/codes';
import { dailyMessage } from '../../src/sharing/lines';

export const PAGE = 'https://example.com/arcade/#';
export const senderCalled = (name: string, playerId = `id of ${name}`) => ({
  name,
  playerId,
  linkPrefix: PAGE,
});

/** What a player shares after a daily, in the language that is in use. */
export function sharedDaily(sender, game: string, day: string, result, more = {}): string {
  const { descriptor } = gameCalled(game);
  const { mode } = dailyCode(descriptor, day);
  const attempt = {
    id: 'run',
    game,
    day,
    mode,
    result,
    status: result ? 'won' : 'ended',
    streak: 3,
    ...more,
  };
  return dailyMessage(descriptor, attempt, { [game]: { attempts: [attempt] } }, sender);
}

const LINK = /(https|vscode):\S+/;
const withEmojiCodes = (text: string) =>
  text.replace(/\p{Extended_Pictographic}\ufe0f?/gu, ':large_green_square:');
const wrapped = (text: string, width: number) =>
  text.replace(new RegExp(`(\\S{${width}})(?=\\S)`, 'g'), '$1\n');
const quoted = (text: string) => text.replace(/^/gm, '> ');
const firstLineOf = (text: string) => text.split('\n')[0];

/** How each chat's copy shows a message: by its author, its text, and its place in the channel. */
export const CHATS = {
  Slack: (author, text, index) =>
    [
      `${author}\n  10:${10 + (index % 50)} AM\n${withEmojiCodes(text)}`,
      `${author}\n:palm_tree:  11:02 AM\n${withEmojiCodes(text)} (edited) \n:fire:\n3\n:eyes:\n1\n\n2 replies\nLast reply today at 11:20 AMView thread`,
      `10:15\nok my turn, Trace #18 was hard\n${text.replace(LINK, '<$&>')}\n\nNew\n\nBot\nAPP  10:16 AM\nBuild #4711 passed`,
      `${author} [10:42 AM]\n${quoted(wrapped(text, 40))}\nthat is me`,
    ][index % 4],
  Teams: (author, text, index) =>
    [
      `[Monday 10:42 AM] ${author}\r\n${text.replaceAll('\n', '\r\n\r\n').replaceAll(' ', '\u00a0')}\r\n like 2\r\n`,
      `${firstLineOf(text).slice(0, 60)}... by ${author}\n${author}\n10:42 AM\nEdited\n\n${text}\n\n1 Like reaction.`,
      `[1/18 9:05 AM] ${author}\n${text.replace(LINK, (link) => `https://links.example.net/?url=${encodeURIComponent(link)}&data=05%7C02`)}`,
      `${author} 9:05 AM\n${text.replace(LINK, (link) => `${link.slice(0, 24)}… <${link}>`)}\nStand-up in 5, see PR #12`,
    ][index % 4],
  Discord: (author, text, index) =>
    [
      `${author} — Today at 10:42 AM\n${text}`,
      `[10:42 AM]${author}: ${text}(edited)`,
      `@${author}\n${text.replaceAll('\n', ' ').slice(0, 70)}\nSomeone — 1/18/27, 10:45 AM\nnice :joy:\n${author} — 1/18/27, 10:42 AM\n${text}`,
      `${author} — 10:42\n\`\`\`\n${wrapped(text, 32)}\n\`\`\`\nexample.com\nBreak Arcade\nGames for the wait`,
    ][index % 4],
};
