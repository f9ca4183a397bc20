import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PART_KINDS } from '../../../src/games/catalog-parts';
import { vocabularyOf } from '../../../src/packs/vocabulary';
import { attributeOf } from '../../../src/packs/xml/element';
import { parseDocument } from '../../../src/packs/xml/parse';
import { formatProblem } from '../../../src/packs/xml/problems';
import { contentsOf, EXAMPLE_PACK, readPack } from '../../support/packs';
import { problemsIn } from './samples';

const read = (file) => readFileSync(join(__dirname, '../../..', file), 'utf8');

describe('a new pack', () => {
  it('is playable as it stands', () => {
    assert.deepEqual(problemsIn(EXAMPLE_PACK), []);
    assert.equal(contentsOf(readPack(EXAMPLE_PACK).pack), '1 game, 1 shape, 1 puzzle');
  });
});

describe('the manual of packs', () => {
  const manual = read('docs/packs.md');

  it('shows XML that has just the problems printed after it', () => {
    const examples = [...manual.matchAll(/```xml\n([^`]*)```(?:\n\n```text\n([^`]*)\n```)?/g)];
    assert.ok(examples.length >= 2);
    for (const [, xml, printed = ''] of examples) {
      const problems = readPack(xml).problems.map((problem) => formatProblem('Oops.arcade.xml', problem));
      assert.equal(problems.join('\n'), printed);
    }
  });

  it('names every element and attribute', () => {
    const words = [...vocabularyOf(PART_KINDS)].flatMap(([name, { attributes }]) => [
      name,
      ...Object.keys(attributes),
    ]);
    assert.deepEqual(
      words.filter((word) => !manual.includes(`\`${word}\``)),
      [],
    );
  });
});

describe('the schema', () => {
  const below = (element) => element.children.flatMap((child) => [child, ...below(child)]);
  const valueOf = (element, attribute) => attributeOf(element, attribute)?.value;
  const all = below(parseDocument(read('media/arcade.xsd')).root);
  const named = (kind, name) => all.find((part) => part.name === kind && valueOf(part, 'name') === name);
  /** The declarations of a type, without those of the elements inside it. */
  const own = (element) =>
    element.children.flatMap((child) => (child.name === 'element' ? [child] : [child, ...own(child)]));

  for (const [name, rule] of vocabularyOf(PART_KINDS)) {
    it(`says of <${name}> what the reader does`, () => {
      const declared = own(named('complextype', name) ?? named('element', name));
      const namesOf = (parts) => parts.map((part) => valueOf(part, 'name'));
      const attributes = declared.filter((part) => part.name === 'attribute');
      assert.deepEqual(namesOf(attributes), Object.keys(rule.attributes));
      assert.deepEqual(
        namesOf(attributes.filter((part) => valueOf(part, 'use') === 'required')),
        rule.required ?? [],
      );
      assert.deepEqual(namesOf(declared.filter((part) => part.name === 'element')), rule.children ?? []);
    });
  }
});
