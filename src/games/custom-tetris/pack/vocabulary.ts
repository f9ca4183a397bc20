import type { ElementRule, Explanations } from '../../../packs/element-rule';
import {
  BOOLEAN,
  COLOR,
  keyword,
  NAME,
  ONE_OR_TWO,
  orBlank,
  type ValueType,
  wholeNumber,
} from '../../../packs/values';
import { translatePackText, t } from '../../../primitives/words';
import { STANDARD_SHAPE_NAMES } from '../../blocks/model/definition';
import { BOARD_SIDE, LINE_GOAL, MAX_HINT_CHARACTERS, MAX_QUEUE, maxObstacles, SPEED } from '../limits';

/** The board sets the real limit, which is checked with the game. */
const OBSTACLES: ValueType<number> = {
  ...wholeNumber({ min: 0, max: maxObstacles({ rows: BOARD_SIDE.max, columns: BOARD_SIDE.max }) }),
  expected: () => t('an integer from 0 to 10% of the board’s cells'),
};

export const QUEUE: ValueType<string[]> = {
  expected: () =>
    t('1 to {maxQueue} comma-separated shape names, such as T,I,O', {
      maxQueue: MAX_QUEUE,
    }),
  parse(text) {
    const names = text
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean);
    return names.length > 0 && names.length <= MAX_QUEUE && names.every((name) => NAME.parse(name))
      ? names
      : undefined;
  },
};

export const HINT: ValueType<string> = {
  expected: () =>
    t('text of up to {maxHintCharacters} characters', { maxHintCharacters: MAX_HINT_CHARACTERS }),
  parse(text) {
    const hint = text.replace(/\s+/g, ' ');
    return hint.length <= MAX_HINT_CHARACTERS ? hint : undefined;
  },
};

export const VOCABULARY = {
  shape: { attributes: { name: NAME, color: orBlank(COLOR) }, required: ['name'], holdsText: true },
  tetris: {
    attributes: {
      name: NAME,
      rows: wholeNumber(BOARD_SIDE),
      columns: wholeNumber(BOARD_SIDE),
      chapter: orBlank(NAME),
    },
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
      queue: orBlank(QUEUE),
      perfect: BOOLEAN,
      hint: orBlank(HINT),
    },
    children: ['board', 'piece'],
  },
  board: { attributes: {}, holdsText: true },
  piece: { attributes: { shape: NAME }, required: ['shape'] },
} satisfies Record<string, ElementRule>;

export const EXPLANATIONS: Explanations<typeof VOCABULARY> = {
  shape: {
    about: t(
      'A shape for this pack’s levels: up to 6 rows of up to 6 characters, with # for a cell and . for a gap.',
    ),
    snippet: `<shape name="\${1:${translatePackText('Plus')}}">\n\t\${2:.#.\n\t###\n\t.#.}\n</shape>`,
    attributes: {
      name: t('The name that levels use to refer to this shape.'),
      color: t('The shape’s color. Defaults to a color from the palette.'),
    },
  },
  tetris: {
    about: t('A Custom Tetris game: a board and levels that are played in order.'),
    snippet: `<tetris name="\${1:${t('My Game')}}" rows="\${2:20}" columns="\${3:10}">\n\t<level speed="\${4:1}" lines="\${5:10}"/>\n</tetris>`,
    attributes: {
      name: t('The game’s name in the menu and on leaderboards.'),
      rows: t('The board’s height on screen. Defaults to 20.'),
      columns: t('The board’s width on screen. Defaults to 10.'),
      chapter: t('For a puzzle, the heading it’s listed under.'),
    },
  },
  level: {
    about: t('One level of the game. Without <piece> elements, it uses the standard seven shapes.'),
    snippet: '<level speed="${1:1}" lines="${2:10}"/>',
    attributes: {
      speed: t(
        'Fall speed in cells per second. Defaults to 1. If omitted in a puzzle, pieces don’t fall until you drop them.',
      ),
      lines: t(
        'Lines needed to finish the level. Without a goal, the level lasts until the player tops out.',
      ),
      direction: t('The direction pieces fall. Defaults to down.'),
      obstacles: t('The number of moving obstacles. Defaults to 0.'),
      pieces: t('The number of pieces that fall at once. Defaults to 1.'),
      bonus: t('Whether pieces have bonus squares. Clearing one lets you lift a piece. Defaults to false.'),
      queue: t(
        'All of the level’s pieces, in order, separated by commas. Makes the level a puzzle, with undo.',
      ),
      perfect: t('Whether the goal requires an empty board. Defaults to false.'),
      hint: t('A sentence shown during the level.'),
    },
  },
  board: {
    about: t(
      'The starting board: rows of # for a block and . for a gap, with the last row on the floor. A fumen code also works.',
    ),
    snippet: '<board>\n\t${1:####..####}\n</board>',
    attributes: {},
  },
  piece: {
    about: t('A shape that falls in this level.'),
    snippet: '<piece shape="$1"/>',
    attributes: { shape: t('A shape from this pack, or one of I, O, T, S, Z, J, or L.') },
    references: { shape: { element: 'shape', attribute: 'name', also: STANDARD_SHAPE_NAMES } },
  },
};
