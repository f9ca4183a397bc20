import assert from 'node:assert/strict';
import { decodePack } from '../../../src/packs/encoding';
import { readPack } from '../../support/packs';

import { range } from '../../../src/primitives/lists';
import { GARDEN, namesIn, packOf, problemsIn } from './samples';

const game = (levels, size = '') => `<tetris name="G"${size}>\n${levels}</tetris>`;
const nodes = (ids) => Array.from(ids, (id, x) => `<node id="${id}" x="${x}" y="${x * x}"/>`).join('');
const edges = (pairs) => pairs.map(([from, to]) => `<edge from="${from}" to="${to}"/>`).join('');
const figure = (ids, pairs) => `<figure name="F">${nodes(ids)}\n${edges(pairs)}</figure>`;

function assertOnly(text, expected) {
  const problems = problemsIn(text);
  assert.equal(problems.length, 1, problems.join('\n'));
  assert.match(problems[0], expected);
}

describe('a problem says where it is, what is wrong and what would be right', () => {
  const cases = {
    'a number out of range': [
      game('<level speed="21"/>'),
      /^3:15 error: "speed" must be an integer from 1 to 20, not "21"/,
    ],
    'a score with a separator': [
      `${game('<level/>')}<result game="G" score="4.200"/>`,
      /error: "score" .* without separators/,
    ],
    'a day that does not exist': [
      `${game('<level/>')}<result game="G" score="1" date="2026-02-30"/>`,
      /error: "date" .* YYYY-MM-DD/,
    ],
    'a misspelt keyword': [
      game('<level direction="dwon"/>'),
      /^3:19 error: .*down, up, left, or right.*Did you mean "down"\?/,
    ],
    'a misspelt attribute': [game('<level sped="2"/>'), /^3:8 warning: .*Did you mean "speed"\?/],
    'a misspelt element': [game('<level/><levle/>'), /^3:10 warning: .*Did you mean <level>\?/],
    'an attribute that every object has': [
      game('<level constructor="x"/>'),
      /^3:8 warning: .*Unknown attribute "constructor"/,
    ],
    'an attribute given twice': [game('<level speed="2" Speed="3"/>'), /^3:18 error: .*Duplicate attribute/],
    'a missing attribute': ['<shape>#</shape>', /^2:2 error: <shape> requires the attribute "name"/],
    'stray text': [game('<level/> fast'), /^2:2 warning: The text "fast"/],
    'an unknown shape': [
      `<shape name="Plus">#</shape>${game('<level><piece shape="Plsu"/></level>')}`,
      /^3:22 error: Unknown shape "Plsu".*Did you mean "Plus"\?/,
    ],
    'an empty shape': ['<shape name="A">..</shape>', /^2:2 error: The shape "A" is empty/],
    'a shape drawn with letters': ['<shape name="A">X</shape>', /^2:2 error: .*"#" for a cell.*not "X"/],
    'a shape with spaces for gaps': ['<shape name="A">\n# #\n###</shape>', /error: .*not a space/],
    'a ragged shape': ['<shape name="A">\n #\n###</shape>', /warning: .*lengths/],
    'a shape too large': ['<shape name="A">#######</shape>', /error: .*maximum is 6 by 6/],
    'a shape that cannot enter': [
      `<shape name="A">#####</shape>${game('<level><piece shape="A"/></level>', ' rows="4" columns="4"')}`,
      /^3:22 error: .*doesn’t fit on a 4 by 4 board/,
    ],
    'too many obstacles': [game('<level obstacles="21"/>'), /^3:19 error: .*at most 20 obstacles/],
    'a wrong size, and nothing measured against it': [
      game('<level obstacles="40"/>', ' rows="500"'),
      /^2:24 error: "rows"/,
    ],
    'a duplicate name': [
      '<shape name="é">#</shape>\n<shape name="E\u0301">#</shape>',
      /^3:14 error: Duplicate name/,
    ],
    'a game with no level': [game(''), /^2:2 error: The game "G" has no level/],
    'an edge to a missing node': [figure('ab', ['ab', 'bz']), /^3:43 error: This puzzle has no node "z"/],
    'an edge to its own node': [figure('ab', ['ab', 'bb']), /^3:43 error: .*to itself/],
    'an edge given twice': [figure('ab', ['ab', 'ba']), /^3:25 warning: .*times="2"/],
    'a figure that cannot be drawn': [
      figure('abcd', ['ab', 'ac', 'ad']),
      /^2:2 error: .*4 nodes have an odd number of edges: a, b, c, d/,
    ],
    'a result without its game': [
      '<result game="G" score="1"/>',
      /^2:15 warning: This pack has no game named "G"/,
    ],
    'an element left open': [game('<level>\n'), /^4:1 error: The <level> on line 3 isn’t closed/],
    'a bare ampersand': ['<shape name="A & B">#</shape>', /^2:\d+ error: .*&amp;/],
    'a value without quotes, after an emoji': [
      '<shape name="😀" color=red/>',
      /^2:24 error: .*straight quotes/,
    ],
  };
  for (const [name, [body, expected]] of Object.entries(cases)) {
    it(`for ${name}`, () => assertOnly(packOf(body), expected));
  }

  it('for another kind of file', () => {
    assertOnly('<html/>', /^1:2 error: The root element must be <arcade>, not <html>/);
    assertOnly(' \n', /^1:1 error: The file is empty/);
  });

  it('whatever the line ends', () => {
    for (const lineEnd of ['\r\n', '\r']) {
      assertOnly(`\n${GARDEN}`.replace('"18"', '"0"').replaceAll('\n', lineEnd), /^15:35 error/);
    }
  });
});

describe('a broken pack', () => {
  it('has all its problems reported, in order', () => {
    const text = GARDEN.replace('"18"', '"x"')
      .replace('"left"', '"west"')
      .replace('times=', 'time=')
      .replace('#ff3366', '#f');
    const lines = readPack(text).problems.map(({ line }) => line);
    assert.deepEqual(lines, [3, 14, 16, 18, 33]);
  });

  it('loses only the broken part, and the games that need it', () => {
    const { pack } = readPack(GARDEN.replace('#.#', '#?#'));
    assert.deepEqual([pack.shapes, pack.games, pack.figures].map(namesIn), [
      ['Šiška'],
      ['Window Box'],
      ['Trellis'],
    ]);
  });

  it('is refused whole if its version is newer', () => {
    const text = GARDEN.replace('<arcade version="1">', '<arcade version="2"><novelty/>');
    assertOnly(text, /^2:18 error: .*Update Break Arcade/);
    assert.equal(readPack(text).draft, undefined);
  });

  it('has no entity expanded', () => {
    assertOnly(
      `<!DOCTYPE arcade [<!ENTITY e "text">]>${packOf('<shape name="&e;">#</shape>')}`,
      /Custom entities aren’t supported./,
    );
  });
});

describe('a limit', () => {
  const path = (count) =>
    figure(
      range(count),
      range(count - 1).map((node) => [node, node + 1]),
    );
  const loops = (count) =>
    figure(
      'ab',
      range(count).map(() => 'ab'),
    );
  const limits = [
    ['32 levels deep', 32, (depth) => '<x>'.repeat(depth - 1) + '</x>'.repeat(depth - 1)],
    ['100 levels', 100, (count) => game('<level/>'.repeat(count))],
    ['200 nodes', 200, path],
    ['1,000 edges', 1000, loops],
    ['80 characters', 80, (length) => `<shape name="${'𝄞'.repeat(length)}">#</shape>`],
    ['2 MB', 2 * 1024 * 1024, (bytes) => ' '.repeat(bytes - packOf('').length)],
  ];
  const errorsIn = (body) => problemsIn(packOf(body)).filter((problem) => problem.includes(' error: '));
  for (const [name, most, bodyOf] of limits) {
    it(`of ${name} can be reached, and is named when passed`, () => {
      assert.deepEqual(errorsIn(bodyOf(most)), []);
      assert.match(errorsIn(bodyOf(most + 1)).join(), new RegExp(name));
    });
  }

  it('on size applies before decoding', () => {
    assert.match(decodePack(new Uint8Array(2 * 1024 * 1024 + 1)).problem.message, /2 MB/);
  });

  it('on nesting holds however deep the file goes', () => {
    assertOnly('<a>'.repeat(300_000), /^1:97 error: .*32 levels deep/);
  });
});
