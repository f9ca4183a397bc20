import assert from 'node:assert/strict';
import { range } from '../../../src/primitives/lists';
import { importResults, MAX_IMPORTED, refusalOfResults, resultsOf } from '../../../src/sharing/pack-results';
import { NO_RECORDS } from '../../../src/records/records';
import { scoresOf } from '../../../src/records/scores';
import { tallyOf } from '../../../src/backups/tally';
import { readPack, withResults } from '../../support/packs';
import { finish, stampFor } from '../records/playing';
import { GARDEN, ORIGINAL } from './samples';

const resultsIn = (text) => readPack(text).pack.results;
const scoresIn = (scores, pack) =>
  resultsOf(scoresOf(scores), pack).map(({ game, score }) => `${game} ${score}`);

/** Imports into a pack whose games are all unknown, so each gets a table of its own. */
const imported = (scores, pack, results) => importResults(scores, pack, [], results, stampFor(scores));

describe('importing results', () => {
  const once = imported(NO_RECORDS, 'Old', resultsIn(ORIGINAL));

  it('files each under its pack and game, equal and negative ones too', () => {
    assert.deepEqual(scoresIn(once, 'Old'), ['Vježba 730', 'Vježba -4', 'Vježba -4', 'Mala 0']);
    assert.equal(Object.keys(scoresOf(once).tables).length, 2);
    assert.equal(tallyOf(once).results, 4);
    assert.deepEqual(scoresIn(once, 'Ol'), []);
  });

  it('adds nothing the second time', () => {
    const twice = imported(once, 'Old', resultsIn(ORIGINAL));
    assert.deepEqual(twice, once);
    assert.equal(tallyOf(twice, once).results, 0);
  });

  it('adds nothing for a result that was played here and exported', () => {
    const parts = {
      box: { game: 'custom-tetris', pack: 'Garden', name: 'Window Box', fingerprint: '', at: 1 },
    };
    const before = { ...NO_RECORDS, parts, player: { name: 'Ada ', at: 1 } };
    const plan = { game: 'custom-tetris', table: 'custom-tetris/box' };
    const scores = finish(
      before,
      'run',
      { result: { score: 90, level: 1 } },
      plan,
      Date.UTC(2026, 0, 31, 23, 50),
    );
    const exported = withResults(GARDEN, resultsOf(scoresOf(scores), 'Garden'));
    assert.deepEqual(imported(scores, 'Garden', resultsIn(exported)), scores);
  });

  it('counts only those good enough for the table', () => {
    const results = Array.from({ length: 14 }, (_, score) => ({ game: 'A', player: '', score }));
    assert.equal(tallyOf(imported(NO_RECORDS, 'P', results)).results, 10);
  });

  it('and exporting them gives the same file', () => {
    const scores = imported(NO_RECORDS, 'Garden', resultsIn(GARDEN));
    assert.equal(withResults(withResults(GARDEN, []), resultsOf(scoresOf(scores), 'Garden')), GARDEN);
  });

  it('are counted against a limit, with those that came in before', () => {
    const results = (count) => range(count).map((score) => ({ game: 'A', player: '', score }));
    assert.equal(refusalOfResults(scoresOf(once), results(MAX_IMPORTED - 4)), undefined);
    assert.match(refusalOfResults(scoresOf(once), results(MAX_IMPORTED)), /has 5,000, but only 4,996 more/);
  });
});

describe('the text that is stored or exported', () => {
  it('keeps comments and layout, and declares UTF-8', () => {
    const text = `<?xml version='1.0' encoding='windows-1250'?>\n<arcade>\n\t<!-- mine -->\n\t<result game='A' score='1'/>\n</arcade>`;
    assert.equal(
      withResults(text, []),
      `<?xml version='1.0' encoding='UTF-8'?>\n<arcade>\n\t<!-- mine -->\n</arcade>`,
    );
  });

  it("is a pack even when the original program's file went in", () => {
    const { pack, draft } = readPack(withResults(ORIGINAL, []));
    assert.equal(draft.format, 'arcade');
    assert.deepEqual(pack, { ...readPack(ORIGINAL).pack, results: [] });
  });

  it('stays as it is when it is not well-formed', () => {
    assert.equal(withResults('<arcade><tetris>', []), '<arcade><tetris>');
  });
});
