import assert from 'node:assert/strict';
import { bundleIn } from '../../../scripts/editor/languages';
import { Dice, seeded } from '../../../src/contract/random';
import { GAME_IDS } from '../../../src/games/catalog';
import { leadingGame } from '../../../src/games/seasons';
import { daysAfter } from '../../../src/primitives/dates';
import { range } from '../../../src/primitives/lists';
import { setLanguage } from '../../../src/primitives/words';
import { MAX_PASTE_LENGTH, readChat, readShared } from '../../../src/sharing/pasted-text';
import { CHATS, PAGE, senderCalled, sharedDaily } from '../../support/sharing';

const MONDAY = '2027-01-18';
const PLAYERS = [
  ['Ada', 'en'],
  ['Zoë O’Neil', 'en'],
  ['José *Pepe* Núñez', 'es'],
  ['山田 太郎', 'ja'],
  ['李娜', 'zh-cn'],
  ['Sam · QA, #1 🎉', 'en'],
];
const WEEK = range(7).flatMap((days) =>
  PLAYERS.map(([name, tag], player) => {
    const day = daysAfter(MONDAY, days);
    return { name, tag, day, game: leadingGame(day), result: { ticks: 3000 + 100 * days + player } };
  }),
);

function messageOf({ name, tag, game, day, result, linkPrefix = PAGE }) {
  setLanguage(tag === 'en' ? undefined : { tag, bundle: bundleIn(tag) });
  const message = sharedDaily({ ...senderCalled(name), linkPrefix }, game, day, result);
  setLanguage(undefined);
  return message;
}

const facts = (results) =>
  [...new Set(results.map(({ name, day, game, result }) => `${day} ${game} ${name} ${result.ticks}`))].sort();

describe('a week of chat', () => {
  for (const [chat, copy] of Object.entries(CHATS))
    it(`gives every result once as ${chat} copies it: whole, twice, or in pieces in any order`, () => {
      const messages = WEEK.map((one, index) => copy(one.name, messageOf(one), index));
      const whole = readChat(`${messages.join('\n')}\n${messages.join('\n')}`, GAME_IDS);
      assert.deepEqual(
        [facts(whole.results), whole.results.length, whole.unread],
        [facts(WEEK), WEEK.length, []],
      );
      const pieces = new Dice(seeded(35))
        .shuffled(messages)
        .flatMap((piece) => readChat(piece, GAME_IDS).results);
      assert.deepEqual(facts(pieces), facts(WEEK));
    });

  for (const [chat, copy] of Object.entries(CHATS))
    it(`skips nothing that ${chat} copies when the links lead to the editor`, () => {
      const linkPrefix = 'vscode://break-arcade.break-arcade/play?code=';
      const messages = WEEK.map((one, index) => copy(one.name, messageOf({ ...one, linkPrefix }), index));
      const { results, unread } = readChat(messages.join('\n'), GAME_IDS);
      assert.deepEqual([facts(results), unread], [facts(WEEK), []]);
    });

  it('names each message that cannot be read, with the cause', () => {
    const [first, second, third] = WEEK.map(messageOf);
    const { results, unread } = readChat(
      [
        first.slice(0, -4),
        second.replace(/https:\S+/, 'https://sho.rt/abc'),
        'Break Arcade, Tetris daily 2027-01-18: 1:23.33. Seed tetris/sprint#-1k3x9a.t5000-pyt7',
        'I like Break Arcade, don’t you?',
        third,
      ].join('\n'),
      GAME_IDS,
    );
    assert.deepEqual(facts(results), facts(WEEK.slice(2, 3)));
    assert.deepEqual(
      unread.map(({ quote, refusal }) => [
        quote.slice(0, 3),
        /cut off|shortened|older version/.exec(refusal)[0],
      ]),
      [
        ['Ada', 'cut off'],
        ['Zoë', 'shortened'],
        ['Tet', 'older version'],
      ],
    );
  });

  it('is refused past its limit', () => {
    const huge = messageOf(WEEK[0]).padEnd(MAX_PASTE_LENGTH + 1);
    for (const read of [readChat, readShared])
      assert.match(read(huge, GAME_IDS).refusal, /longer than 1,000,000 characters/);
  });
});

describe('a shared result that is changed on its way', () => {
  const ADDED = [
    '\u200b',
    '\u00ad',
    '\n',
    '\r\n> ',
    ' ',
    '"',
    '`',
    '\\',
    '-',
    '.',
    '/',
    '#',
    '%',
    '7',
    'a',
    'tetris',
  ];

  it('gives the same game and result, or none', () => {
    const dice = new Dice(seeded(3));
    const messages = WEEK.map(messageOf);
    const counts = { same: 0, refused: 0 };
    for (const message of range(200).flatMap(() => messages)) {
      let text = message;
      for (let changes = dice.between(1, 3); changes > 0; changes--) {
        const at = dice.between(0, text.length);
        const [before, after] = [text.slice(0, at), text.slice(at)];
        const added = before + dice.pick(ADDED);
        text = dice.pick([
          added + after,
          added + after,
          added + after.slice(1),
          before + after.slice(dice.between(1, 9)),
          before,
          after,
        ]);
      }
      const read = readShared(text, GAME_IDS);
      if (read?.game) assert.deepEqual(read, readShared(message, GAME_IDS), text);
      if (read) counts[read.game ? 'same' : 'refused']++;
    }
    assert.ok(counts.same > 1500 && counts.refused > 1500, JSON.stringify(counts));
  });

  it('says why, wherever it is cut after its heading', () => {
    const message = messageOf(WEEK[0]);
    for (let end = 'Break Arcade: '.length; end < message.length; end++)
      assert.match(readShared(message.slice(0, end), GAME_IDS).refusal, /cut off|link is missing/);
  });
});
