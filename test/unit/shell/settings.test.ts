import assert from 'node:assert/strict';
import { valueOf } from '../../../src/contract/setting';
import { CATALOG } from '../../../src/games/catalog';
import { tetrisDescriptor } from '../../../src/games/tetris/descriptor';
import { settingProblems } from '../../../src/settings/all';
import { OPEN_IN, VOLUME } from '../../../src/settings/general';
import { bindingsOf, keyConflicts, rebind, shellKeysIn } from '../../../src/settings/keys';

describe('settings', () => {
  it('fall back to their defaults when they are nonsense', () => {
    for (const volume of [-1, 101, 2.5, '30', null, NaN]) assert.equal(valueOf({ volume }, VOLUME), 50);
    assert.equal(valueOf({ volume: 0 }, VOLUME), 0);
    assert.equal(valueOf({ openIn: 'constructor' }, OPEN_IN), 'editor');
  });

  it('say what is wrong, and what would be right', () => {
    assert.deepEqual(settingProblems({ 'tetris.das': 'fast', sound: true }), [
      'breakArcade.tetris.das must be an integer from 17 to 500, not "fast". Using the default, 167.',
    ]);
    assert.match(
      settingProblems({ 'keys.tetris': { hodl: 'KeyH' } })[0],
      /no control named "hodl" \(valid controls: left,/,
    );
    assert.match(settingProblems({ 'keys.shell': { pause: 'F5' } })[0], /key codes like "KeyA".*not "F5"/);
  });

  it('take a chosen key from the control whose default it was', () => {
    const keys = bindingsOf(tetrisDescriptor, { 'keys.tetris': { hold: 'KeyX', left: 7 } });
    assert.deepEqual([keys.hold, keys.clockwise, keys.left], [['KeyX'], ['ArrowUp'], ['ArrowLeft']]);
  });

  it('take a key that is chosen for pausing from a game', () => {
    assert.deepEqual(bindingsOf(tetrisDescriptor, { 'keys.shell': { pause: 'Space' } }).hardDrop, []);
  });

  it('give a rebound key to one control alone', () => {
    const { chosen } = rebind(
      tetrisDescriptor,
      { 'keys.tetris': { left: ['KeyJ', 'KeyA'] } },
      'hold',
      'KeyJ',
    );
    assert.deepEqual(chosen, { left: ['KeyA'], hold: ['KeyJ'] });
  });

  it('give the key that came free to a control that would be left with none', () => {
    assert.deepEqual(rebind(tetrisDescriptor, {}, 'hold', 'KeyZ'), {
      chosen: { hold: ['KeyZ'], anticlockwise: ['KeyC'] },
      displaced: 'anticlockwise',
    });
  });

  it('list Pause on no key that the game has taken, and say so', () => {
    const settings = { 'keys.tetris': { hardDrop: 'KeyP', hold: 'KeyZ' } };
    assert.deepEqual(shellKeysIn(tetrisDescriptor, settings).pause, []);
    assert.deepEqual(keyConflicts(tetrisDescriptor, settings), [
      '“Rotate counterclockwise” is unbound because another control uses its key.',
      '“Pause” is unbound here because this game uses its key. Esc still pauses.',
    ]);
    assert.deepEqual(
      CATALOG.flatMap((game) => keyConflicts(game, {})),
      [],
    );
  });
});
