import assert from 'node:assert/strict';
import { markupOf } from '../../../src/layouts/Picture';

describe('the first picture', () => {
  it('shows a game’s name as text, whatever it holds', () => {
    const name = '"><img src=x></script>';
    const modes = [{ id: name, title: name, summary: name, suspended: false }];
    const game = { game: 'custom-tetris', title: name };
    for (const picture of [
      { ...game, screen: 'pause' },
      { ...game, screen: 'menu', tagline: '', usesPacks: true, modes, chosen: name, chosenTitle: name },
    ] as const) {
      assert.match(markupOf(picture), /&lt;img src=x/);
      assert.doesNotMatch(markupOf(picture), /<img|<\/script/);
    }
  });
});
