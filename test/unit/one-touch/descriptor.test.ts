import assert from 'node:assert/strict';
import { chaptersOf, oneTouchDescriptor } from '../../../src/games/one-touch/descriptor';
import { listed } from '../../support/packs';
import { sketch } from './sketch';

const figure = (name, chapter) => ({ ...sketch('a-b b-c c-a'), name, chapter });
const pack = (id, source, figures) => ({
  id,
  name: id,
  source,
  playables: listed({ figures }, id).playables,
});

const packs = [
  pack('Mine', 'global', [figure('A'), figure('B', 'Birds'), figure('C')]),
  pack('Ours', 'built-in', [figure('A', 'First'), figure('B', 'First'), figure('C', 'Second')]),
];

const modes = (...solved) =>
  oneTouchDescriptor.modes({ packs, settings: {}, solved: new Map(solved.map((id) => [id, 'helped'])) });
const locked = (...solved) => modes(...solved).flatMap(({ id, level }) => (level?.locked ? [id] : []));

describe('the modes of One Touch', () => {
  it("lists the built-in chapters first, and a figure with no chapter under its pack's name", () => {
    assert.deepEqual(
      chaptersOf(packs).map(({ title, levels }) => `${title}: ${levels.map((level) => level.id).join(' ')}`),
      ['First: Ours/A Ours/B', 'Second: Ours/C', 'Mine: Mine/A Mine/C', 'Birds: Mine/B'],
    );
  });

  it("opens a chapter's first level and each after a solved one, and never locks a user's", () => {
    assert.deepEqual(locked(), ['Ours/B']);
    assert.deepEqual(locked('Ours/A'), []);
  });

  it('keeps a solved level open', () => {
    assert.deepEqual(locked('Ours/B'), []);
  });

  it('leads on across chapters, but not into another pack', () => {
    assert.deepEqual(
      modes().flatMap(({ level }) => (level ? [level.next] : [])),
      ['Ours/B', 'Ours/C', undefined, 'Mine/C', 'Mine/B', undefined],
    );
  });

  it('keeps a table for each Endless size and for no level', () => {
    assert.deepEqual(
      modes().flatMap(({ table }) => table ?? []),
      ['endless-small', 'endless-medium', 'endless-large', 'endless-hard'],
    );
  });
});
