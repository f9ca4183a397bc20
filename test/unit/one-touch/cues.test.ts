import assert from 'node:assert/strict';
import { pitch } from '../../../webview/kit/tones';
import { play } from './playing';

// a is at the top, b right, c at the bottom and d left.
const KITE = 'a-b b-c c-d d-a b-d';

const cueAfter = (figure, script) => play(figure, script).cue;
const heard = (figure, script) => cueAfter(figure, script).say;

describe('the cues of One Touch', () => {
  it('play the next note of a scale for each edge', () => {
    const notes = ['b', 'b a', 'b a d', 'b a d c'].map((script) => cueAfter(KITE, script).sound[0].hertz);
    assert.deepEqual(notes, [60, 62, 64, 65].map(pitch));
  });

  it('count the edges of each start that is aimed at', () => {
    assert.equal(heard(KITE, 'next'), 'Start at a, 2 lines left.');
    assert.equal(heard(KITE, 'left'), 'Start at d, 3 lines left.');
  });

  it('say where the pen is and list the open edges, the aim first', () => {
    assert.equal(heard(KITE, 'a b'), 'At b, 4 to go. To c lower left or d left.');
    assert.equal(heard(KITE, 'a b left'), 'To d left.');
  });

  it('give the reason for a refusal', () => {
    assert.match(heard(KITE, 'a c'), /^No jumping/);
    assert.match(heard(KITE, 'a b a'), /^You already drew/);
    assert.match(heard('a>b', 'b a'), /^One way/);
  });

  it('announce a dead end', () => {
    assert.equal(heard(KITE, 'a b d a'), 'At a, 2 to go. Dead end. Undo or start over.');
  });

  it('follow a hint through its undoing', () => {
    const pan = 'a-b b-c c-a c-d';
    assert.equal(heard(pan, 'hint'), 'Hint: start at c.');
    assert.equal(heard(pan, 'a hint'), 'Hint: start over from a different dot.');
    assert.equal(heard(pan, 'c d hint'), 'Hint: undo 1 step.');
    assert.match(
      heard(pan, 'c d hint undo'),
      /^Undone\. At c, 4 to go\..* Hint: go to (a up|b upper right)\.$/,
    );
  });

  it('describe all that is left to draw', () => {
    assert.equal(
      heard('a-b b=c c>d', 'a b describe'),
      'At b, 3 to go. To c lower left twice. b, 2 lines left: c lower left twice. ' +
        'c, 3 lines left: b upper right twice, d upper left one-way out. d, 1 line left: c lower right one-way in.',
    );
  });
});
