import assert from 'node:assert/strict';
import fc from 'fast-check';
import * as v from 'valibot';
import { oneTouch } from '../../../src/games/one-touch/game';
import { State } from '../../../src/games/one-touch/state';
import { begin, play, playLogged, playOut, spelt } from './playing';
import { sketch } from './sketch';

/** A triangle with a tail: it must start at c or d. */
const PAN = 'a-b b-c c-a c-d';

const refusal = (figure, script) => play(figure, script).events[0].why;
const strokeAfter = (figure, script) => spelt(play(figure, script).state);
const outcomeAfter = (figure, script) => oneTouch.outcome(play(figure, script).state);
const ticked = (state, ticks) => (ticks === 0 ? state : ticked(oneTouch.tick(state).state, ticks - 1));
const endless = () => oneTouch.start({ kind: 'generated', size: 'small' }, 7);

describe('One Touch', () => {
  describe('drawing', () => {
    it('is solved when every edge is drawn, and not before', () => {
      assert.equal(outcomeAfter(PAN, 'd c a b'), undefined);
      assert.deepEqual(play(PAN, 'd c a b c').events, [{ type: 'solved' }]);
      assert.equal(outcomeAfter(PAN, 'd c a b c').solved, 'unaided');
    });

    it('refuses a redraw and a jump, and leaves the stroke as it was', () => {
      assert.equal(refusal(PAN, 'a b a'), 'redraw');
      assert.equal(refusal(PAN, 'a d'), 'jump');
      assert.equal(strokeAfter(PAN, 'a b a d'), 'a b');
    });

    it('ignores a touch on the node under the pen', () => {
      assert.deepEqual(play(PAN, 'a a').events, []);
    });

    it('draws a one-way edge only along its arrow', () => {
      assert.equal(refusal('a>b b-c', 'c b a'), 'wrong-way');
      assert.equal(outcomeAfter('a>b b-c', 'a b c').won, true);
    });

    it('wants a double edge twice, either way, and no more', () => {
      assert.equal(outcomeAfter('a=b b-c', 'c b a'), undefined);
      assert.equal(outcomeAfter('a=b b-c', 'c b a b').won, true);
      assert.equal(refusal('a=b a-c', 'a b a b'), 'redraw');
    });

    it('takes the one-way edge first where two join the same nodes', () => {
      assert.equal(outcomeAfter('a-b a>b', 'a b a').won, true);
    });

    it('does not start at a node with no edges', () => {
      const figure = sketch(PAN);
      figure.nodes.push({ id: 'z', x: 0, y: 0 });
      assert.equal(refusal(begin(figure), 'z'), 'no-edges');
    });

    it('tells of a dead end, and plays on', () => {
      assert.deepEqual(play(PAN, 'a c d').events, [{ type: 'stuck' }]);
      assert.equal(outcomeAfter(PAN, 'a c d'), undefined);
    });

    it('takes no action once it is over', () => {
      assert.equal(outcomeAfter(PAN, 'd c a b c undo hint').solved, 'unaided');
    });

    it('records nothing for a run that is ended early', () => {
      assert.deepEqual(oneTouch.outcome(oneTouch.resign(endless())), {
        won: false,
        headline: 'Unfinished',
      });
    });
  });

  describe('undo and redo', () => {
    it('go back past the start and forward again', () => {
      assert.equal(strokeAfter(PAN, 'a b undo undo undo'), '');
      assert.equal(strokeAfter(PAN, 'a b undo undo redo redo redo'), 'a b');
    });

    it('forget the undone way once another is taken', () => {
      assert.equal(strokeAfter(PAN, 'c a b undo undo b redo'), 'c b');
    });

    it('keep the undone way while it is retraced', () => {
      assert.equal(strokeAfter(PAN, 'c a b undo undo a redo'), 'c a b');
    });

    it('count each time that the player goes back, however far', () => {
      assert.deepEqual(outcomeAfter(PAN, 'a b undo undo c d restart d c a b c').stats, [['Undos', 2]]);
    });

    it('bring back a stroke that was started over', () => {
      assert.equal(strokeAfter(PAN, 'c a b restart'), '');
      assert.equal(strokeAfter(PAN, 'c a b restart redo redo redo'), 'c a b');
    });
  });

  describe('the keyboard', () => {
    // a is at the top, b right, c at the bottom and d left.
    const KITE = 'a-b b-c c-d d-a b-d';

    it('shows its aim before it takes it', () => {
      assert.equal(strokeAfter(KITE, 'take'), '');
      assert.equal(strokeAfter(KITE, 'take take'), 'a');
      assert.equal(strokeAfter(KITE, 'take take b take'), 'a b');
    });

    it('logs only the nodes that it takes', () => {
      assert.deepEqual(play(KITE, 'left next next describe left take').log, [{ type: 'visit', node: 3 }]);
    });

    it('picks the start and then each edge by direction', () => {
      assert.equal(strokeAfter(KITE, 'left take right take down take'), 'd b c');
    });

    it('tries the other edges on that side when an arrow is pressed again', () => {
      const aims = ['left', 'left left', 'left left left'].map((keys) => play(KITE, `b ${keys}`).aim);
      assert.equal(aims[0], 3);
      assert.deepEqual(aims.toSorted(), [0, 2, 3]);
    });

    it('never aims along a drawn edge or against an arrow', () => {
      assert.equal(strokeAfter('a-b c>b b-d', 'a b up take'), 'a b d');
      assert.equal(strokeAfter('a-b c>b b-d', 'a b down take'), 'a b d');
    });

    it('steps through every start in reading order', () => {
      const aims = [1, 2, 3, 4, 5].map((presses) => play(KITE, Array(presses).fill('next').join(' ')).aim);
      assert.deepEqual([aims[0], aims.slice(1, 3).toSorted(), aims[3], aims[4]], [0, [1, 3], 2, 0]);
    });
  });

  describe('a hint', () => {
    it('shows a right start, and a right next edge that Enter takes', () => {
      assert.equal(strokeAfter(PAN, 'hint take'), 'c');
      assert.match(strokeAfter(PAN, 'c hint take'), /^c [ab]$/);
    });

    it('says how far to undo, and lasts until that is done', () => {
      assert.equal(play(PAN, 'c d hint').state.hint.keep, 1);
      assert.match(strokeAfter(PAN, 'c d hint undo take'), /^c [ab]$/);
      assert.equal(play(PAN, 'c d hint undo undo').state.hint, null);
    });

    it('marks the level as helped, even after starting over', () => {
      assert.equal(outcomeAfter(PAN, 'c hint restart d c a b c').solved, 'helped');
    });
  });

  describe('the clock', () => {
    it('does not run in a level', () => {
      const state = begin(sketch(PAN));
      assert.equal(oneTouch.tick(state).state, state);
      assert.equal(oneTouch.restsFor(state), Infinity);
    });

    it('wakes Endless on each whole second', () => {
      assert.equal(oneTouch.restsFor(ticked(endless(), 70)), 50);
    });

    it('ranks Endless by time, and stops when it is solved', () => {
      const solved = ticked(playOut(ticked(endless(), 70)), 5);
      assert.deepEqual(oneTouch.outcome(solved), {
        won: true,
        headline: 'Solved',
        result: { ticks: 70 },
        measures: { undos: 0 },
        stats: [['Undos', 0]],
      });
    });

    it('gives no result after a hint', () => {
      const outcome = oneTouch.outcome(playOut(play(endless(), 'hint').state));
      assert.deepEqual([outcome.won, outcome.result], [true, undefined]);
    });
  });

  describe('a saved run', () => {
    const FIGURE = 'a-b b>c c-a c=d d-e e-c d-a';
    const word = fc.constantFrom(
      ...'a b c d e up down left right next take undo redo restart hint'.split(' '),
    );
    const script = fc
      .array(word, { minLength: 1, maxLength: 40, size: 'max' })
      .map((words) => words.join(' '));

    it('reads back the same after any play', () => {
      const survives = (words) => {
        const { state } = play(FIGURE, words);
        assert.deepEqual(v.parse(State, JSON.parse(JSON.stringify(state))), state);
      };
      fc.assert(fc.property(script, survives), { seed: 1 });
    });

    it('draws the same stroke from a log of the aim as the keys do now', () => {
      const agrees = (words) => assert.equal(spelt(playLogged(FIGURE, words)), strokeAfter(FIGURE, words));
      fc.assert(fc.property(script, agrees), { seed: 1 });
    });

    it('is refused when it does not fit its figure', () => {
      const state = begin(sketch(PAN));
      const stray = { ...state.figure, edges: [{ from: 0, to: 9, oneWay: false, times: 1 }] };
      for (const damage of [
        { stroke: [9] },
        { stroke: [0, 3] },
        { undone: [0, 1, 0] },
        { hint: { keep: 0, next: 4 } },
        { figure: stray },
      ]) {
        assert.equal(
          v.safeParse(v.object({ state: State }), { state: { ...state, ...damage } }).success,
          false,
        );
      }
    });
  });
});
