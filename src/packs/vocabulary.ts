import type { ElementRule } from './element-rule';
import { BOARD_SIDE, FORMAT_VERSION, LINE_GOAL, maxObstacles, SPEED } from './limits';
import {
  BOOLEAN,
  COLOR,
  DATE,
  INTEGER,
  keyword,
  NAME,
  NUMBER,
  ONE_OR_TWO,
  orBlank,
  wholeNumber,
  type ValueType,
} from './values';

const VERSION: ValueType<number> = {
  expected: String(FORMAT_VERSION),
  choices: [String(FORMAT_VERSION)],
  parse: (text) => (NUMBER.parse(text) === FORMAT_VERSION ? FORMAT_VERSION : undefined),
};

/** The board sets the real limit, which is checked with the game. */
const OBSTACLES: ValueType<number> = {
  ...wholeNumber({ min: 0, max: maxObstacles({ rows: BOARD_SIDE.max, columns: BOARD_SIDE.max }) }),
  expected: "a whole number from 0 to a tenth of the board's cells",
};

/** Every element of a pack. media/arcade.xsd says the same to other tools. */
export const VOCABULARY = {
  arcade: { attributes: { version: VERSION }, children: ['shape', 'tetris', 'figure', 'result'] },
  shape: { attributes: { name: NAME, color: orBlank(COLOR) }, required: ['name'], holdsText: true },
  tetris: {
    attributes: { name: NAME, rows: wholeNumber(BOARD_SIDE), columns: wholeNumber(BOARD_SIDE) },
    required: ['name'],
    children: ['level'],
  },
  level: {
    attributes: {
      speed: wholeNumber(SPEED),
      lines: orBlank(wholeNumber(LINE_GOAL)),
      direction: keyword({ down: 'down', up: 'up', left: 'left', right: 'right' }),
      obstacles: OBSTACLES,
      pieces: ONE_OR_TWO,
      bonus: BOOLEAN,
    },
    children: ['piece'],
  },
  piece: { attributes: { shape: NAME }, required: ['shape'] },
  figure: {
    attributes: { name: NAME, chapter: orBlank(NAME) },
    required: ['name'],
    children: ['node', 'edge'],
  },
  node: { attributes: { id: NAME, x: NUMBER, y: NUMBER }, required: ['id', 'x', 'y'] },
  edge: {
    attributes: { from: NAME, to: NAME, 'one-way': BOOLEAN, times: ONE_OR_TWO },
    required: ['from', 'to'],
  },
  result: {
    attributes: {
      game: NAME,
      player: orBlank(NAME),
      level: orBlank(wholeNumber({ min: 0, max: 9999 })),
      score: INTEGER,
      date: orBlank(DATE),
    },
    required: ['game', 'score'],
  },
} satisfies Record<string, ElementRule>;
