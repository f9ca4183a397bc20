import { readElement } from '../../../packs/element-rule';
import type { PartKind } from '../../../packs/part-kind';
import type { Report } from '../../../packs/report';
import { attributeOf, childrenOf, type Element } from '../../../packs/xml/element';
import { type NewElement, unless } from '../../../packs/xml/print';
import { itemAt } from '../../../primitives/lists';
import { plural, t, tAs } from '../../../primitives/words';
import { type CustomGame, type Level, type Shape, shapesNamedIn } from '../../blocks/model/definition';
import { customSetup } from '../../blocks/model/setup';
import { readBoard } from './board';
import { checkGames, checkShapes } from './check';
import { DEFAULT_BOARD, DEFAULT_LEVEL, type GameDraft, type LevelDraft, type ShapeDraft } from './draft';
import { readDrawing } from './drawing';
import { readOriginal } from './original-format';
import { EXPLANATIONS, VOCABULARY } from './vocabulary';

function readShape(element: Element, report: Report): ShapeDraft {
  const { name = '', color } = readElement(element, VOCABULARY.shape, report);
  return { element, name, color, drawing: readDrawing(element, report) };
}

function readGame(element: Element, report: Report): GameDraft {
  const values = readElement(element, VOCABULARY.tetris, report);
  const { name = '', rows = DEFAULT_BOARD.rows, columns = DEFAULT_BOARD.columns } = values;
  const sizeIsKnown = (['rows', 'columns'] as const).every(
    (side) => values[side] ?? !attributeOf(element, side),
  );
  const levels = childrenOf(element, 'level').map((level) => readLevel(level, report));
  return { element, name, rows, columns, chapter: values.chapter, sizeIsKnown, levels };
}

function readLevel(element: Element, report: Report): LevelDraft {
  const { perfect, ...values } = readElement(element, VOCABULARY.level, report);
  const settings = {
    ...DEFAULT_LEVEL,
    ...(values.queue && { speed: 0 }),
    ...values,
    ...(perfect && { perfect }),
  };
  const [board, second] = childrenOf(element, 'board');
  if (board) readElement(board, VOCABULARY.board, report);
  if (second) report.error(second, t('A level can only have one board. Merge the two or remove this one.'));
  const pieces = childrenOf(element, 'piece').map((piece) => ({
    element: piece,
    name: readElement(piece, VOCABULARY.piece, report).shape ?? '',
  }));
  return { element, settings, board: board && { element: board, rows: readBoard(board, report) }, pieces };
}

export function shapeElement({ name, color, rows }: Shape): NewElement {
  return { name: 'shape', attributes: { name, color }, children: rows };
}

export function gameElement({ name, rows, columns, chapter, levels }: CustomGame): NewElement {
  return { name: 'tetris', attributes: { name, rows, columns, chapter }, children: levels.map(levelElement) };
}

export function levelElement(level: Level): NewElement {
  const attributes = {
    speed: unless(level.speed, 0),
    lines: level.lines,
    direction: unless(level.direction, DEFAULT_LEVEL.direction),
    obstacles: unless(level.obstacles, DEFAULT_LEVEL.obstacles),
    pieces: unless(level.pieces, DEFAULT_LEVEL.pieces),
    bonus: unless(level.bonus, DEFAULT_LEVEL.bonus),
    queue: level.queue?.join(),
    perfect: level.perfect,
    hint: level.hint,
  };
  const board = level.board ? [boardElement(level.board)] : [];
  return { name: 'level', attributes, children: [...board, ...level.shapes.map(pieceElement)] };
}

export function boardElement(rows: readonly string[]): NewElement {
  return { name: 'board', children: rows };
}

export function pieceElement(shape: string): NewElement {
  return { name: 'piece', attributes: { shape } };
}

const { shape, ...ofGames } = VOCABULARY;
const CORNER = tAs('the name of a shape', 'Corner');

export const SHAPE_KIND: PartKind<ShapeDraft, Shape> = {
  key: 'shapes',
  words: {
    all: t('Shapes'),
    name: t('Shape name'),
    add: t('Add shape'),
    copy: t('Duplicate shape'),
    remove: t('Delete shape'),
    count: (count) => plural(count, '{count} shape', '{count} shapes'),
  },
  element: 'shape',
  vocabulary: { shape },
  explanations: EXPLANATIONS,
  example: `<!-- ${t('Draw a shape with # for a cell and . for a gap.')} -->
<shape name="${CORNER}" color="#e5484d">
  #.
  ##
</shape>`,
  read: readShape,
  check: checkShapes,
  write: shapeElement,
};

export const GAME_KIND: PartKind<GameDraft, CustomGame> = {
  key: 'games',
  words: {
    all: t('Games'),
    name: t('Game name'),
    add: t('Add game'),
    copy: t('Duplicate game'),
    remove: t('Delete game'),
    count: (count) => plural(count, '{count} game', '{count} games'),
  },
  element: 'tetris',
  vocabulary: ofGames,
  explanations: EXPLANATIONS,
  example: `<!-- ${t('A level with no pieces of its own uses the standard seven: I O T S Z J L.')} -->
<tetris name="${t('My Game')}" rows="20" columns="10">
  <level speed="2" lines="5">
    <piece shape="I"/>
    <piece shape="O"/>
    <piece shape="T"/>
    <piece shape="${CORNER}"/>
  </level>
</tetris>`,
  read: readGame,
  check: checkGames,
  write: gameElement,
  readForeign: readOriginal,
  play: {
    game: 'custom-tetris',
    hasResults: true,
    setupsIn({ shapes }) {
      const indexes = new Map(shapes.map(({ name }, index) => [name, index]));
      return {
        setupOf(game, level) {
          const used = new Set(
            game.levels
              .flatMap(shapesNamedIn)
              .map((name) => indexes.get(name))
              .filter((index) => index !== undefined),
          );
          const drawn = [...used].sort((one, other) => one - other).map((index) => itemAt(shapes, index));
          return customSetup(game, drawn, Math.min(level, game.levels.length - 1));
        },
      };
    },
  },
};
