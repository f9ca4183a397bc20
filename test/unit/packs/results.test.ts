import assert from 'node:assert/strict';
import {
  clearResults,
  copyResults,
  countNewResults,
  importResults,
  resultsOf,
} from '../../../src/records/pack-results';
import { NO_SCORES } from '../../../src/records/scores';
import { addEntries } from '../../../src/records/scoring';
import { readPack, withResults } from '../../support/packs';
import { GARDEN, ORIGINAL } from './samples';

const resultsIn = (text) => readPack(text).pack.results;
const scoresIn = (scores, pack) => resultsOf(scores, pack).map(({ game, score }) => `${game} ${score}`);

describe('importing results', () => {
  const once = importResults(NO_SCORES, 'Old', resultsIn(ORIGINAL));

  it('files each under its pack and game, equal and negative ones too', () => {
    assert.deepEqual(scoresIn(once, 'Old'), ['Vježba 730', 'Vježba -4', 'Vježba -4', 'Mala 0']);
    assert.deepEqual(Object.keys(once.tables), ['custom-tetris/Old/Vježba', 'custom-tetris/Old/Mala']);
    assert.equal(countNewResults(NO_SCORES, once, 'Old'), 4);
    assert.deepEqual(scoresIn(once, 'Ol'), []);
  });

  it('adds nothing the second time', () => {
    const twice = importResults(once, 'Old', resultsIn(ORIGINAL));
    assert.deepEqual(twice, once);
    assert.equal(countNewResults(once, twice, 'Old'), 0);
  });

  it('adds nothing for a result that was played here and exported', () => {
    const played = {
      id: 'run',
      name: 'Ada ',
      revision: 0,
      at: Date.UTC(2026, 0, 31, 23, 50),
      score: 90,
      level: 1,
    };
    const scores = addEntries(NO_SCORES, 'custom-tetris/Garden/Window Box', [played]);
    const exported = withResults(GARDEN, resultsOf(scores, 'Garden'));
    assert.deepEqual(importResults(scores, 'Garden', resultsIn(exported)), scores);
  });

  it('counts only those good enough for the table', () => {
    const results = Array.from({ length: 14 }, (_, score) => ({ game: 'A', player: '', score }));
    assert.equal(countNewResults(NO_SCORES, importResults(NO_SCORES, 'P', results), 'P'), 10);
  });

  it('and exporting them gives the same file', () => {
    const scores = importResults(NO_SCORES, 'Garden', resultsIn(GARDEN));
    assert.equal(withResults(withResults(GARDEN, []), resultsOf(scores, 'Garden')), GARDEN);
  });

  it('lets them follow a renamed pack', () => {
    const moved = clearResults(copyResults(once, 'Old', 'New'), 'Old', 0);
    assert.deepEqual([scoresIn(moved, 'Old'), scoresIn(moved, 'New')], [[], scoresIn(once, 'Old')]);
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
