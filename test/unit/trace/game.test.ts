import assert from 'node:assert/strict';
import { traceCoach } from '../../../src/games/trace/coach';
import { trace } from '../../../src/games/trace/game';

// 1 · 2
// 3 · ·
// · · 4
const PUZZLE = { columns: 3, rows: 3, breakpoints: [0, 2, 3, 8], walls: [], tier: 1 };
const SOLUTION = [0, 1, 2, 5, 4, 3, 6, 7, 8];

const along = (...cells) => cells.slice(1).map((to, index) => ({ type: 'draw', from: cells[index], to }));
const pressing = (...types) => types.map((type) => ({ type }));

function play(actions, puzzle = PUZZLE) {
  const start = trace.start({ kind: 'generated', size: 5, tier: 1, dealt: puzzle }, 0);
  const steps = [];
  for (const [frame, action] of actions.entries()) {
    const before = trace.tick(steps.at(-1)?.state ?? start).state;
    steps.push({ before, action, frame, ...trace.act(before, action) });
  }
  return { start, steps, ...steps.at(-1) };
}

describe('Trace', () => {
  it('is solved by one path, which is flawless with no undo or hint', () => {
    const { headline, result } = trace.outcome(play(along(...SOLUTION)).state);
    assert.deepEqual([headline, result], ['Flawless', { ticks: 8 }]);
  });

  it('takes loose pieces, drawn in any direction, and joins them', () => {
    const { state } = play([
      ...along(8, 7, 6),
      ...along(5, 4, 3),
      ...along(2, 1, 0),
      ...along(6, 3),
      ...along(2, 5),
    ]);
    assert.ok(trace.outcome(state).won);
  });

  it('refuses a wall, a branch, a loop, a wrong order and an early finish', () => {
    const refusalOf = (actions, puzzle?) => play(actions, puzzle).events[0].why;
    assert.deepEqual(
      [
        refusalOf(along(0, 1), { ...PUZZLE, walls: [[0, 1]] }),
        refusalOf([...along(0, 1, 2), ...along(4, 1)]),
        refusalOf(along(1, 2, 5, 4, 1)),
        refusalOf(along(0, 3)),
        refusalOf(along(0, 1, 2, 5, 8), { ...PUZZLE, breakpoints: [0, 2, 8] }),
      ],
      ['wall', 'branch', 'loop', 'order', 'early'],
    );
  });

  it('undoes by dragging back, and counts several steps back as one undo', () => {
    const { state } = play(along(0, 1, 4, 7, 4, 1, 2, 5, 4, 3, 6, 7, 8));
    const { headline, measures } = trace.outcome(state);
    assert.deepEqual([headline, measures, state.done.length], ['Solved', { undos: 1 }, 8]);
  });

  it('can undo starting over, and redo what was undone', () => {
    const linesAfter = (...types) => play([...along(0, 1, 2), ...pressing(...types)]).state.lines;
    assert.deepEqual(
      [linesAfter('restart'), linesAfter('restart', 'undo'), linesAfter('undo', 'undo', 'redo')],
      [[], [0, 2], [0]],
    );
  });

  it('ranks no time after a hint, and follows none that was not asked for', () => {
    const { helped, result } = trace.outcome(play([...pressing('hint'), ...along(...SOLUTION)]).state);
    assert.deepEqual([helped, result], [true, undefined]);
    assert.deepEqual(play([{ type: 'follow', edges: [0] }]).state.lines, []);
  });

  it('reviews each wrong turn once, with the reason that was there to be found', () => {
    const { start, steps } = play(along(0, 1, 4, 7, 4, 1, 4, 1, 2, 5, 4, 3, 6, 7, 8));
    const findings = [...traceCoach.review(start, steps)].filter(Boolean);
    assert.deepEqual(
      findings.map(({ frame, cost, marks, detail }) => [frame, cost, marks.played, detail]),
      [[1, 2, [3], 'This corner has only two exits.']],
    );
  });
});
