// What Trace sounds like, and what a screen reader hears of it.

import { refusalOf } from '../../../src/games/trace/game';
import { hintFor } from '../../../src/games/trace/hints';
import { lessonCalled } from '../../../src/games/trace/lessons';
import {
  cellsOf,
  DIRECTIONS,
  directionOf,
  type Grid,
  neighborsOf,
  pathFrom,
} from '../../../src/games/trace/puzzle';
import type { Event, Refusal, State } from '../../../src/games/trace/state';
import { itemAt, range } from '../../../src/primitives/lists';
import { andList, plural, sentences, t } from '../../../src/primitives/words';
import type { Cue } from '../../kit/game-view';
import { arpeggio, pitch, type Sound } from '../../kit/tones';
import { joinedTo, lastStop, type Pen } from './pen';

export const REFUSALS: Readonly<Record<Refusal, string>> = {
  wall: t('A wall is in the way.'),
  branch: t('The path can’t branch.'),
  loop: t('That would close a loop.'),
  order: t('Hit the breakpoints in order.'),
  early: t('Fill every cell before you finish the path.'),
};

const WAYS = { up: t('up'), right: t('right'), down: t('down'), left: t('left') };

function nameOf({ columns }: Grid, cell: number): string {
  return t('row {row} column {column}', {
    row: Math.floor(cell / columns) + 1,
    column: (cell % columns) + 1,
  });
}

function waysTo(grid: Grid, from: number, cells: readonly number[]): string[] {
  return DIRECTIONS.filter((way) => cells.some((to) => directionOf(grid, from, to) === way)).map(
    (way) => WAYS[way],
  );
}

function nameOfEdge(grid: Grid, [one, other]: readonly [number, number]): string {
  return t('between {one} and {other}', { one: nameOf(grid, one), other: nameOf(grid, other) });
}

/** Nothing, for an empty list. */
function listed(label: string, items: readonly string[]): string | undefined {
  return items.length > 0 ? t('{label}: {list}.', { label, list: andList(items) }) : undefined;
}

export function describeCell(state: State, cell: number): string {
  const { puzzle } = state;
  const number = puzzle.breakpoints.indexOf(cell) + 1;
  const joined = joinedTo(state, cell);
  const others = neighborsOf(puzzle, cell).filter((to) => !joined.includes(to));
  const open = others.filter((to) => !refusalOf(state, cell, to));
  const walled = others.filter((to) => refusalOf(state, cell, to) === 'wall');
  return sentences(
    t('At {cell}.', { cell: nameOf(puzzle, cell) }),
    number > 0 && t('Breakpoint {number}.', { number }),
    listed(t('Open sides'), waysTo(puzzle, cell, open)) ?? t('No open sides.'),
    listed(t('Drawn'), waysTo(puzzle, cell, joined)),
    listed(t('Walls'), waysTo(puzzle, cell, walled)),
  );
}

export const describePen = ({ isDown }: Pen): string => (isDown ? t('Pen down.') : t('Pen up.'));

/** Each piece of path, by its ends. */
function describePieces(state: State): string[] {
  const { puzzle, lines } = state;
  return range(puzzle.columns * puzzle.rows)
    .filter((cell) => joinedTo(state, cell).length === 1)
    .map((cell) => ({ cell, farEnd: pathFrom(puzzle, lines, cell).at(-1) ?? cell }))
    .filter(({ cell, farEnd }) => cell < farEnd)
    .map(({ cell, farEnd }) => nameOfEdge(puzzle, [cell, farEnd]));
}

export function describeBoard(state: State, pen: Pen): string {
  const { puzzle, lines, lesson } = state;
  const { columns, rows, breakpoints, walls } = puzzle;
  return sentences(
    describeCell(state, pen.cell),
    describePen(pen),
    lesson !== null && lessonCalled(lesson).words,
    t('{rows} rows and {columns} columns.', { rows, columns }),
    plural(columns * rows - 1 - lines.length, '{count} line to draw.', '{count} lines to draw.'),
    ...breakpoints.map((cell, index) =>
      t('Breakpoint {number} is at {cell}.', { number: index + 1, cell: nameOf(puzzle, cell) }),
    ),
    listed(
      t('Walls'),
      walls.map((wall) => nameOfEdge(puzzle, wall)),
    ),
    listed(t('Path segments'), describePieces(state)),
  );
}

/** The hint's words point at marks on the board, so this names them too. */
function describeHint({ puzzle, lines }: State): string | undefined {
  const hint = hintFor(puzzle, lines);
  if (!hint) return undefined;
  const { cell, words, edges, trial } = hint;
  const named = (ids: readonly number[] = []): string[] =>
    ids.map((edge) => nameOfEdge(puzzle, cellsOf(puzzle, edge)));
  if (cell === undefined)
    return sentences(words, listed(t('Marked'), named(edges)), t('Press Hint again to erase it.'));
  const ends = edges.flatMap((edge) => cellsOf(puzzle, edge));
  return sentences(
    t('Look at {cell}.', { cell: nameOf(puzzle, cell) }),
    words,
    listed(t('Dotted'), named(trial?.forced)),
    listed(t('Shaded'), trial?.flaw.cells.map((shaded) => nameOf(puzzle, shaded)) ?? []),
    listed(t('Directions to draw'), waysTo(puzzle, cell, ends)),
    t('Press Hint again to draw it.'),
  );
}

/** A pentatonic scale, on which the notes climb as the board fills. */
const SCALE = [57, 60, 62, 64, 67, 69, 72, 74, 76, 79, 81, 84];

export const BUMP: Sound = [{ wave: 'triangle', hertz: 150, slideTo: 110, seconds: 0.1, volume: 0.4 }];
export const TICK: Sound = [{ wave: 'sine', hertz: 760, seconds: 0.03, volume: 0.15 }];
const CHIME = arpeggio([81, 88], 0.07, 'sine');
const FANFARE = arpeggio([69, 72, 76, 79, 81, 84, 88], 0.07);

function noteFor({ puzzle, lines }: State, volume: number, octaves = 0): Sound {
  const note = itemAt(SCALE, Math.floor((SCALE.length * lines.length) / (puzzle.columns * puzzle.rows)));
  return [{ wave: 'sine', hertz: pitch(note + 12 * octaves), seconds: 0.12 + 0.25 * octaves, volume }];
}

export function cueOf(event: Event, state: State): Cue {
  switch (event.type) {
    case 'drew': {
      const stop = lastStop(state);
      const bell = state.puzzle.breakpoints.includes(event.pen) ? noteFor(state, 0.3, 1) : [];
      return {
        sound: [...noteFor(state, 0.4), ...bell],
        say: sentences(stop !== event.pen && t('Connected a segment.'), describeCell(state, stop)),
      };
    }
    case 'erased':
    case 'undid':
      return {
        sound: noteFor(state, 0.15),
        say: sentences(event.type === 'undid' ? t('Undone.') : t('Erased.'), describeCell(state, event.pen)),
      };
    case 'refused':
      return { sound: BUMP, say: REFUSALS[event.why] };
    case 'hinted':
      return { sound: CHIME, say: describeHint(state) };
    case 'solved':
      return { sound: FANFARE, say: t('Solved.') };
  }
}
