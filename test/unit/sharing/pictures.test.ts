import assert from 'node:assert/strict';
import { playBack } from '../../../scripts/bots/course';
import { botReplay } from '../../../scripts/bots/golden';
import { CATALOG, gameCalled } from '../../../src/games/catalog';
import { filterKeys, range } from '../../../src/primitives/lists';
import { recordingIn } from '../../../src/sharing/replay-file';
import { BUILT_IN } from '../../support/packs';

/** The fields of a state that count what the player did. All the rest comes of the deal, or tells where they went. */
const COUNTERS = ['ticks', 'undos', 'hints', 'helped', 'moves', 'score', 'lives', 'tally'];

const pictureOf = (game, performance) => gameCalled(game).descriptor.picture({ won: true, ...performance });
const lengthOf = (picture) => [...new Intl.Segmenter().segment(picture)].length;

describe('the picture of a shared result', () => {
  for (const descriptor of CATALOG) {
    const { id } = descriptor;

    it(`is the same for the same play on any deal: ${id}`, () => {
      const { rules } = gameCalled(id);
      const ends = range(6).map((seed) => {
        const setup = descriptor.challenge(
          seed,
          BUILT_IN.map((pack) => ({ ...pack, playables: pack.playables.filter(({ game }) => game === id) })),
        );
        const maxTicks = id.endsWith('tetris') ? 900 : undefined;
        return playBack(recordingIn(botReplay(id, 'daily', setup, seed, { maxTicks }))).state;
      });
      for (const played of ends) {
        const counters = filterKeys(played, (field) => COUNTERS.includes(field));
        const pictures = ends.map((dealt) => {
          const wave = dealt.wave && { ...dealt.wave, number: played.wave.number };
          return descriptor.picture(rules.outcome({ ...dealt, ...counters, wave }));
        });
        assert.deepEqual([...new Set(pictures)], [descriptor.picture(rules.outcome(played))]);
      }
    });

    it(`is a short row of emoji, whatever is known of the run: ${id}`, () => {
      const results = [undefined, { score: -5 }, { ticks: 900, moves: 30 }, { score: 9e9, level: 500 }];
      for (const result of results) {
        for (const won of [true, false]) {
          const picture = descriptor.picture({ won, result });
          assert.match(picture, /^\p{RGI_Emoji}+$/v);
          assert.ok(lengthOf(picture) >= 5 && lengthOf(picture) <= 10, picture);
        }
      }
    });
  }

  it('shows how it went', () => {
    const clears = { spins: 1, quads: 2, doubles: 1, singles: 4, perfects: 1 };
    for (const [game, performance, expected] of [
      ['trace', { measures: { undos: 0 } }, '🟩🟩🟩🟩🟩💎'],
      ['trace', { measures: { undos: 3 } }, '🟩🟩🟩🟨🟨✅'],
      ['one-touch', { measures: { undos: 0 }, helped: true }, '🔵🔵🔵🔵🔵💡'],
      ['one-touch', { won: false }, '⚪⚪⚪⚪⚪🏳️'],
      ['memory', { result: { moves: 19 }, measures: { pairs: 12 } }, '🟩🟩🟩🟩🟩🟩🟩🟩🐘'],
      ['memory', { result: { moves: 26 }, measures: { pairs: 8 } }, '🟩🟩🟩🟩🟥🟥🟥🟥'],
      ['tetris', { measures: clears }, '🟪🟥🟥🟥🟥🟨🟦🟦✨'],
      ['custom-tetris', { measures: { singles: 1, doubles: 1 } }, '🟡🟡🔵⚪⚪⚪⚪⚪'],
      ['invaders', { result: { score: 9000, level: 13 } }, '🟩🟩🟩🟩💥👾👾👾'],
      ['invaders', { result: { lives: 2 } }, '👾💥❤️❤️🖤🏆'],
    ])
      assert.equal(pictureOf(game, performance), expected);
  });
});
