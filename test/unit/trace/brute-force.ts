// Finds Trace's solutions by search alone. It shares no code with the game.

export function sidesOf({ columns, rows, walls }) {
  const walled = new Set(walls.flatMap(([one, other]) => [`${one} ${other}`, `${other} ${one}`]));
  return Array.from({ length: columns * rows }, (_, cell) =>
    [
      cell - columns,
      cell + columns,
      cell % columns > 0 ? cell - 1 : -1,
      (cell + 1) % columns > 0 ? cell + 1 : -1,
    ].filter((other) => other >= 0 && other < columns * rows && !walled.has(`${cell} ${other}`)),
  );
}

/** Every path that solves a puzzle, as its cells, up to two. */
export function pathsThrough(puzzle) {
  const { breakpoints } = puzzle;
  const sides = sidesOf(puzzle);
  const numberAt = sides.map((_, cell) => breakpoints.indexOf(cell));
  const goal = breakpoints.at(-1);
  const visited = new Uint8Array(sides.length);
  const reachedIn = new Int32Array(sides.length);
  const stack = new Int32Array(sides.length);
  const path = [];
  const found = [];
  let floods = 0;

  /** Counts the unvisited cells that can be reached without crossing a breakpoint after `limit`. */
  function flood(head, limit) {
    floods++;
    let count = 0;
    stack[0] = head;
    for (let size = 1; size > 0;)
      for (const next of sides[stack[--size]]) {
        if (visited[next] || reachedIn[next] === floods || numberAt[next] > limit) continue;
        reachedIn[next] = floods;
        count++;
        if (next !== goal) stack[size++] = next;
      }
    return count;
  }

  function isHopeless(head, wanted) {
    for (const cell of sides[path.at(-2)] ?? []) {
      if (visited[cell]) continue;
      let ways = 0;
      for (const other of sides[cell]) if (!visited[other] || other === head) ways++;
      if (ways < (cell === goal ? 1 : 2)) return true;
    }
    flood(head, wanted);
    return reachedIn[breakpoints[wanted]] !== floods || flood(head, Infinity) < sides.length - path.length;
  }

  function visit(cell, wanted) {
    if (numberAt[cell] > wanted || found.length > 1) return;
    const next = numberAt[cell] === wanted ? wanted + 1 : wanted;
    visited[cell] = 1;
    path.push(cell);
    if (cell === goal && path.length === sides.length) found.push([...path]);
    if (cell !== goal && !isHopeless(cell, next))
      for (const other of sides[cell]) if (!visited[other]) visit(other, next);
    path.pop();
    visited[cell] = 0;
  }

  visit(breakpoints[0], 0);
  return found;
}
