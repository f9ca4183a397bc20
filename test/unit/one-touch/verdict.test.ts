import assert from 'node:assert/strict';
import { verdictOf } from '../../../src/games/one-touch/verdict';
import { sketch } from './sketch';

const startsAt = (...starts) => ({ drawable: true, starts });
const impossible = (reason, trouble) => ({ drawable: false, reason, trouble });

describe('the verdict on a figure', () => {
  it('lets a loop start anywhere', () => {
    assert.deepEqual(verdictOf(sketch('a-b b-c c-a')), startsAt(0, 1, 2));
  });

  it('starts at either of two odd nodes', () => {
    assert.deepEqual(verdictOf(sketch('a-b b-c c-d d-a b-d')), startsAt(1, 3));
  });

  it('keeps only the end that the one-way edges allow', () => {
    assert.deepEqual(verdictOf(sketch('a-b c>b')), startsAt(2));
  });

  it('counts an edge drawn twice as two', () => {
    assert.deepEqual(verdictOf(sketch('a=b b-c b-d')), startsAt(2, 3));
  });

  it('passes over a node with no edges', () => {
    const figure = sketch('a-b b-c c-a');
    figure.nodes.push({ id: 'alone', x: 0, y: 0 });
    assert.deepEqual(verdictOf(figure), startsAt(0, 1, 2));
  });

  it('says why the bridges of Königsberg cannot be walked', () => {
    assert.deepEqual(
      verdictOf(sketch('a-b a-b a-c a-c a-d b-d c-d')),
      impossible('4 nodes have an odd number of edges: a, b, c, d', [0, 1, 2, 3]),
    );
  });

  it('explains the count when an odd node has an edge drawn twice', () => {
    assert.match(verdictOf(sketch('a=b a-c b-d b-e b-f')).reason, /\(an edge drawn twice counts as two\)/);
  });

  it('names a dozen nodes and counts the rest', () => {
    const star = sketch([...'bcdefghijklmno'].map((tip) => `a-${tip}`).join(' '));
    assert.match(verdictOf(star).reason, /^14 nodes .*: b, c, .*, m and 2 more$/);
  });

  it('names the part that is cut off', () => {
    assert.deepEqual(verdictOf(sketch('a-b c-d')), impossible('nothing connects c, d to a', [2, 3]));
  });

  it('names the node that one-way edges trap the stroke in, or keep it out of', () => {
    assert.deepEqual(
      verdictOf(sketch('a>b c>b c-d d-a')),
      impossible('one-way edges lead into b more times than the stroke can leave', [1]),
    );
    assert.deepEqual(
      verdictOf(sketch('b>a b>c c-d d-a')),
      impossible('one-way edges lead out of b more times than the stroke can return', [1]),
    );
  });

  it('refuses a figure with no edges', () => {
    assert.deepEqual(verdictOf(sketch('')), impossible('it has no edges', []));
  });
});
