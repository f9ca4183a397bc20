import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playOn } from '../../../scripts/bots/blocks';
import { engine } from '../../../src/games/blocks/game';
import { DIRECTIONS } from '../../../src/games/blocks/model/definition';
import { customSetup } from '../../../src/games/blocks/model/setup';
import { customTetrisDescriptor } from '../../../src/games/custom-tetris/descriptor';
import { range } from '../../../src/primitives/lists';
import { listed, readPack } from '../../support/packs';

const { pack, problems } = readPack(
  readFileSync(join(__dirname, '../../../media/packs/Arcade.arcade.xml'), 'utf8'),
);
const library = listed(pack, 'built-in/Arcade');
const modesOf = (...packs) => customTetrisDescriptor.modes({ packs, settings: {}, solved: new Map() });

describe('The built-in Custom Tetris games', () => {
  it('are six or more, with no problem, and a goal on every level', () => {
    assert.deepEqual(problems, []);
    assert.ok(pack.games.length >= 6);
    assert.ok(pack.games.every(({ levels }) => levels.every(({ lines }) => lines > 0)));
  });

  it('use every direction and every shape of their pack', () => {
    const levels = pack.games.flatMap(({ levels }) => levels);
    assert.deepEqual(new Set(levels.map(({ direction }) => direction)), new Set(DIRECTIONS));
    assert.deepEqual(
      pack.shapes.filter(({ name }) => !levels.some(({ shapes }) => shapes.includes(name))),
      [],
    );
  });

  for (const game of pack.games) {
    it(`let a simple bot win ${game.name}`, () => {
      const state = playOn(engine.start(customSetup(game, pack.shapes), 1));
      assert.deepEqual([engine.outcome(state).headline, state.level], ['You win', game.levels.length]);
    });
  }

  it('each come up as a challenge, and one seed always gives the same', () => {
    const titles = () => range(80).map((seed) => customTetrisDescriptor.challenge(seed, [library]).game.name);
    assert.deepEqual(titles(), titles());
    assert.equal(new Set(titles()).size, pack.games.length);
  });
});

describe('The modes of Custom Tetris', () => {
  const special = (pack) => modesOf(pack).find(({ title }) => title === 'Special');
  const withPlus = (change) =>
    listed({
      ...pack,
      shapes: pack.shapes.map((shape) => (shape.name === 'Plus' ? { ...shape, ...change } : shape)),
    });

  it('keep results and runs apart from those of a namesake', () => {
    const copy = special(listed(pack, 'global/Arcade'));
    assert.notEqual(copy.table, special(library).table);
    assert.notEqual(copy.id, special(library).id);
  });

  it('count a redrawn shape as new rules, but not a new color', () => {
    assert.notEqual(special(withPlus({ rows: ['#'] })).rules, special(library).rules);
    assert.equal(special(withPlus({ color: '#123456' })).rules, special(library).rules);
  });

  it('carry just the shapes that they use', () => {
    assert.deepEqual(
      special(library).setup.shapes.map(({ name }) => name),
      ['Plus', 'Domino', 'Corner'],
    );
  });
});
