import assert from 'node:assert/strict';
import { applyEdits, setLines, swapElements } from '../../../src/packs/xml/edits';
import { readPack } from '../../support/packs';

const problemsOf = (text) =>
  readPack(text).problems.map(({ line, column, message }) => `${line}:${column} ${message}`);
const figure = (nodes, edges) =>
  `<arcade><figure name="F">${nodes.map(([id, x, y]) => `<node id="${id}" x="${x}" y="${y}"/>`).join('')}${edges.map(([from, to]) => `<edge from="${from}" to="${to}"/>`).join('')}</figure></arcade>`;

describe('slips in a pack', () => {
  it('forgives an invisible character after the end, and names one elsewhere', () => {
    assert.deepEqual(
      ['\0', '\n\x1a', '\u200b'].flatMap((end) => problemsOf(`<arcade/>${end}`)),
      [],
    );
    assert.deepEqual(problemsOf('<arcade>\n  \0</arcade>'), [
      '2:3 Invalid invisible character U+0000. Delete it.',
    ]);
    assert.match(problemsOf('<arcade\u00a0version="1"/>')[0], /^1:8 .*U\+00A0/);
  });

  it('reads rows of a shape that are partly joined, but takes no space for a gap', () => {
    const shape = (rows) => readPack(`<arcade><shape name="A">${rows}</shape></arcade>`);
    assert.deepEqual(shape('## #.\n  .#').pack.shapes[0].rows, ['##', '#.', '.#']);
    for (const rows of ['###\n# #', '# #\n# #']) assert.match(shape(rows).problems[0].message, /not a space/);
  });

  it('warns of a node on an edge that does not join it, and of one with no edge', () => {
    const line = [
      ['a', 0, 0],
      ['b', 10, 10],
    ];
    assert.match(
      problemsOf(figure([...line, ['c', 5, 5]], ['ab', 'bc'])).join(),
      /^1:\d+ Node "c" sits on the edge between "a" and "b"/,
    );
    assert.match(problemsOf(figure([...line, ['c', 20, 20]], ['ab'])).join(), /^1:\d+ Node "c" has no edges/);
  });
});

describe('comments', () => {
  it('go with a level that is moved', () => {
    const easy = '<!-- first -->\n  <level speed="1"/> <!-- easy -->';
    const hard = '<level speed="9"/>';
    const pack = (...levels) =>
      `<arcade><tetris name="A"> <!-- mine -->\n  ${levels.join('\n  ')}\n</tetris></arcade>`;
    const text = pack(easy, hard);
    const [first, second] = readPack(text).draft.games[0].levels;
    assert.equal(applyEdits(text, swapElements(text, first.element, second.element)), pack(hard, easy));
  });

  it('stay beside the row of a shape when one is added', () => {
    const text = '<arcade><shape name="A">\n  ## <!-- top -->\n</shape></arcade>';
    assert.equal(
      applyEdits(text, setLines(text, readPack(text).draft.shapes[0].element, ['##', '#.'])),
      text.replace('-->', '-->\n  #.'),
    );
  });
});
