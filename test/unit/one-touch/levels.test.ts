import assert from 'node:assert/strict';
import { chanceOf } from '../../../src/games/one-touch/difficulty';
import { adjacencyOf, otherEnd } from '../../../src/games/one-touch/figure';
import { oneTouch } from '../../../src/games/one-touch/game';
import { sum } from '../../../src/primitives/numbers';
import { fingerprint } from '../../../src/primitives/text';
import { builtIn, builtInChapters } from './built-in';
import { crowdedNodes } from './legibility';
import { begin, playOut } from './playing';

const TRIES = 100;

const { figures } = builtIn.pack;
const chapters = [...builtInChapters.values()];
const namesOf = (some) => some.map((figure) => figure.name);
const falls = (values) => values.every((value, index) => index === 0 || value < values[index - 1]);

/** The same for two figures that are one puzzle, however their nodes are placed and named. */
function structureOf(figure) {
  const junctions = adjacencyOf(figure);
  const refine = (marks) =>
    junctions.map((passes, node) =>
      fingerprint(
        passes.map((pass) => [marks[otherEnd(pass, node)], pass.oneWay && pass.from === node]).sort(),
      ),
    );
  return fingerprint(refine(refine(refine(junctions.map(() => '')))).sort());
}

describe('the built-in figures', () => {
  it('are five chapters of twelve, read without a problem', () => {
    assert.deepEqual(builtIn.problems, []);
    assert.deepEqual(
      chapters.map((chapter) => chapter.length),
      [12, 12, 12, 12, 12],
    );
  });

  it("are each solved by playing the solver's answer", () => {
    assert.deepEqual(namesOf(figures.filter((figure) => !oneTouch.outcome(playOut(begin(figure)))?.won)), []);
  });

  it('have no node that crowds another, or an edge that is not its own', () => {
    assert.deepEqual(namesOf(figures.filter((figure) => crowdedNodes(figure).length > 0)), []);
  });

  it('are sixty different puzzles', () => {
    const structures = figures.map(structureOf);
    assert.deepEqual(
      namesOf(figures.filter((_, index) => structures.indexOf(structures[index]) < index)),
      [],
    );
  });

  it('grow from 4 nodes and 5 edges to 13 and 20 in the first chapter', () => {
    const sizeOf = ({ nodes, edges }) => [nodes.length, edges.length];
    assert.deepEqual([sizeOf(figures[0]), sizeOf(figures[11])].flat(), [4, 5, 13, 20]);
  });

  it('bring in edges drawn twice, then one-way edges, then both', () => {
    const kindsIn = ({ edges }) =>
      [edges.some((edge) => edge.times === 2) && 'twice', edges.some((edge) => edge.oneWay) && 'one-way']
        .filter(Boolean)
        .join(' ');
    assert.deepEqual(
      chapters.flatMap((chapter) => [...new Set(chapter.map(kindsIn))]),
      ['', '', 'twice', 'one-way', 'twice one-way'],
    );
  });

  it('fall to the habits until arrows come in, and then less often in each chapter', () => {
    const chances = chapters.map((chapter) => chapter.map((figure) => chanceOf(figure, TRIES)));
    assert.deepEqual(new Set(chances.slice(0, 3).flat()), new Set([1]));
    assert.ok(falls(chances.slice(2).map(sum)), String(chances.map(sum)));
  });
});
