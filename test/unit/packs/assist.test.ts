import assert from 'node:assert/strict';
import { PART_KINDS } from '../../../src/games/catalog-parts';
import { vocabularyOf } from '../../../src/packs/vocabulary';
import { parseDocument } from '../../../src/packs/xml/parse';
import { explanationAt, suggestionsAt } from '../../support/packs';
import { GARDEN } from './samples';

/** The caret is at the "|". */
const at = (ask, marked) => ask(marked.replace('|', ''), marked.indexOf('|'));
const offered = (marked) =>
  at(suggestionsAt, marked)
    .map(({ label }) => label)
    .join(' ');

function accepted(marked, label) {
  const { start, end, text } = at(suggestionsAt, marked).find((suggestion) => suggestion.label === label);
  const plain = marked.replace('|', '');
  return plain.slice(0, start) + text + plain.slice(end);
}

describe('completion', () => {
  const CASES = {
    'the root in an empty file': ['|', 'arcade'],
    "an element's children, and its end tag": ['<arcade><Figure name="A"><|', 'node edge /Figure'],
    'children between tags': ['<arcade><tetris><level/>\n  |\n</tetris>', 'level'],
    'only the end tag after a slash': ['<arcade><tetris></|', '/tetris'],
    'the attributes that are not there yet': [`<edge FROM="a" | times='2'/>`, 'to one-way'],
    'attributes after a value that holds ">"': ['<figure name="a>b" |', 'chapter'],
    keywords: ['<level direction="|"/>', 'down up left right'],
    "the pack's shapes, then the standard ones": [
      `<level><piece shape="|"/></level><shape name='Plus'/><shape name="T"/>`,
      'Plus T I O S Z J L',
    ],
    "only this figure's nodes": [
      '<figure><node id="x"/></figure><figure><node id="a"/><edge to="|"/><node id="b"/></figure><figure><node id="y"/>',
      'a b',
    ],
    'nothing in a comment': ['<arcade><!-- <level | -->', ''],
    'nothing in a drawing': ['<arcade><shape name="A">#|', ''],
    'nothing for names that every object has': ['<constructor |', ''],
  };
  for (const [name, [marked, labels]] of Object.entries(CASES)) {
    it(`offers ${name}`, () => assert.equal(offered(marked), labels));
  }

  it('replaces what has been typed of a name, or the whole of a value', () => {
    assert.equal(accepted('<level><pi|', 'piece'), '<level><piece shape="$1"/>');
    assert.equal(accepted('<level dir|/>', 'direction'), '<level direction="$1"/>');
    assert.equal(
      accepted(`<level direction='d|own' bonus='no'/>`, 'up'),
      `<level direction='up' bonus='no'/>`,
    );
  });

  it('leaves the next attribute alone when a value is not closed yet', () => {
    assert.equal(accepted('<level direction="| bonus="no"/>', 'up'), '<level direction="up bonus="no"/>');
  });

  it('types well-formed elements', () => {
    for (const [
      name,
      {
        help: { snippet },
      },
    ] of vocabularyOf(PART_KINDS)) {
      assert.equal(parseDocument(snippet.replace(/\$\d|\$\{\d:([^}]*)\}/g, '$1')).root.name, name);
    }
  });

  it('replaces only text round the caret, wherever that is', () => {
    for (let offset = 0; offset <= GARDEN.length; offset++) {
      for (const { start, end } of suggestionsAt(GARDEN, offset)) {
        assert.ok(start <= offset && offset <= end && !GARDEN.slice(start, end).includes('\n'));
      }
    }
  });
});

describe('hover', () => {
  it('explains an attribute, with its range', () => {
    assert.deepEqual(at(explanationAt, '<level lines="3" spe|ed="2"/>'), {
      start: 17,
      end: 22,
      text: 'Fall speed in cells per second. Defaults to 1. If omitted in a puzzle, pieces don’t fall until you drop them. Expected an integer from 1 to 20.',
    });
  });

  it('explains an element, in either tag', () => {
    assert.match(at(explanationAt, '<|Edge/>').text, /line between two nodes/);
    assert.match(at(explanationAt, '<edge></ed|ge>').text, /line between two nodes/);
  });

  it('says nothing of values, comments and unknown names', () => {
    for (const marked of ['<tetris name="ro|ws"/>', '<!-- <lev|el> -->', '<level col|our="x"/>']) {
      assert.equal(at(explanationAt, marked), undefined);
    }
  });
});
