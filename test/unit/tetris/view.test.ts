import assert from 'node:assert/strict';
import { engine } from '../../../src/games/tetris/engine';
import { rulesAt } from '../../../src/games/tetris/rules';
import { cueOf } from '../../../webview/games/tetris/cues';
import { describeWell } from '../../../webview/games/tetris/description';
import { layOut } from '../../../webview/games/tetris/layout';
import { previewOf } from '../../../webview/games/tetris/preview-rows';
import { custom, tap, well } from './playing';

describe('The Tetris view', () => {
  const dropCue = (state) => {
    const { events } = engine.act(state, { type: 'press', command: 'hardDrop', hand: 0 });
    return cueOf(events.find(({ type }) => type === 'cleared'));
  };

  it('names a feat in a banner, and only speaks of a plain clear', () => {
    const spun = tap(well('..#T...... ##.TT##### ###T######'), 'clockwise');
    assert.deepEqual(dropCue({ ...spun, lastClearDifficult: true, streak: 2 }).banner, [
      'T-spin double',
      'Back-to-back · Combo 2 · +1,900',
    ]);
    const { say, banner } = dropCue(well('#......... ###IIII###'));
    assert.deepEqual([say, banner], ['1 line, 100 points', undefined]);
  });

  it('describes the well as it is seen', () => {
    assert.equal(
      describeWell(custom([{ direction: 'left', shapes: ['I'] }])),
      'Well of 20 rows and 10 columns, falling left. Piece I in column 10, rows 9 to 12. Stack 0 deep.',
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
