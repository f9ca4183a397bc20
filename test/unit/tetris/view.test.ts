import assert from 'node:assert/strict';
import { engine } from '../../../src/games/blocks/game';
import { rulesAt } from '../../../src/games/blocks/model/rules';
import { layOut } from '../../../webview/games/blocks/layout';
import { previewOf } from '../../../webview/games/blocks/panels/preview-rows';
import { calloutAfter, cueOf } from '../../../webview/games/blocks/speech/cues';
import { describeWell } from '../../../webview/games/blocks/speech/description';
import { custom, tap, tetris, well } from './playing';

describe('The Tetris view', () => {
  const dropEvents = (state) => engine.act(state, { type: 'press', command: 'hardDrop', hand: 0 }).events;
  const calloutFor = (state) => dropEvents(state).reduce(calloutAfter, ['An earlier feat']);
  const spun = tap(well('..#T...... ##.TT##### ###T######'), 'clockwise');

  it('calls out a feat, also under a new level', () => {
    assert.deepEqual(calloutFor({ ...spun, lastClearDifficult: true, streak: 2 }), [
      'T-spin double',
      'Back-to-back · Combo 2 · +1,900',
    ]);
    assert.deepEqual(calloutFor({ ...spun, linesTowardsGoal: 9 }), ['Level 2', 'T-spin double']);
  });

  it('calls four lines a Quad', () => {
    const deep = well('#......... #########I #########I #########I #########I');
    assert.equal(calloutFor(deep)[0], 'Quad');
  });

  it('only speaks of a plain clear, and is silent on a mere lock', () => {
    const plain = well('#......... ###IIII###');
    const said = (state) => dropEvents(state).flatMap((event) => cueOf(event).say ?? []);
    assert.deepEqual([said(plain), calloutFor(plain)], [['1 line, 100 points'], undefined]);
    assert.deepEqual([said(tetris()), calloutFor(tetris())], [[], undefined]);
  });

  it('describes the well as it is seen', () => {
    assert.equal(
      describeWell(custom([{ direction: 'left', shapes: ['I'] }])),
      'Board with 20 rows and 10 columns. Falls left. Piece I in column 10, rows 9 to 12. Stack height 0.',
    );
  });

  it('previews a piece as it will enter, with its star', () => {
    const preview = (direction) =>
      previewOf(rulesAt(custom([{ direction }])), { shape: 6, star: 0 }).join(' ');
    assert.deepEqual(['down', 'left', 'up', 'right'].map(preview), [
      '..* ###',
      '#. #. #*',
      '### *..',
      '*# .# .#',
    ]);
  });

  it('arranges the board to suit the side bar, the bottom panel and an editor', () => {
    const arranged = (width, height) =>
      layOut({ width, height, pixelRatio: 1 }, { rows: 22, columns: 10 }).panels;
    assert.deepEqual(
      [arranged(200, 670), arranged(299, 670), arranged(1000, 210), arranged(1200, 800)],
      ['above', 'above', 'low', 'beside'],
    );
  });

  it('makes a cell a whole number of device pixels at any zoom', () => {
    for (const pixelRatio of [1, 1.1, 1.25, 1.5, 2]) {
      const pixels =
        layOut({ width: 299, height: 670, pixelRatio }, { rows: 50, columns: 50 }).cell * pixelRatio;
      assert.ok(Math.abs(pixels - Math.round(pixels)) < 1e-9 && pixels >= 5);
    }
  });
});
