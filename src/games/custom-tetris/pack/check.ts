import type { Draft, NamedPart } from '../../../packs/draft';
import { byName, nameKey } from '../../../packs/names';
import { checkNames, guesser, type Report } from '../../../packs/report';
import { valueSpanOf } from '../../../packs/xml/element';
import { quoted } from '../../../packs/xml/problems';
import { orList, sentences, t } from '../../../primitives/words';
import {
  canEnter,
  type CustomGame,
  type Level,
  type Shape,
  STANDARD_SHAPE_NAMES,
  wellSize,
} from '../../blocks/model/definition';
import { MAX_LEVELS, maxObstacles } from '../limits';
import { checkBoard } from './board';
import type { GameDraft, LevelDraft, ShapeDraft } from './draft';
import { trimmed } from './drawing';

const STANDARD_SHAPES = byName(STANDARD_SHAPE_NAMES, (name) => name);

interface Context {
  readonly report: Report;
  readonly drawn: ReadonlyMap<string, ShapeDraft>;
  readonly guess: (name: string) => string;
}

function shapeOf({ name, color, drawing }: ShapeDraft): Shape {
  return { name, ...(color && { color }), rows: trimmed(drawing) };
}

export function checkShapes({ shapes }: Draft, report: Report): Shape[] {
  for (const shape of shapes) {
    if (report.isValid(shape) && trimmed(shape.drawing).length === 0) {
      report.error(
        shape.element,
        t('The shape {name} is empty. Draw at least one cell.', { name: quoted(shape.name) }),
      );
    }
  }
  checkNames(shapes, report);
  return shapes.filter((shape) => report.isValid(shape)).map(shapeOf);
}

/** The shapes must have been checked first. */
export function checkGames({ shapes, games }: Draft, report: Report): CustomGame[] {
  const drawn = byName(
    shapes.filter(({ name }) => name),
    ({ name }) => name,
  );
  const context = { report, drawn, guess: guesser(shapes.map(({ name }) => name)) };
  checkNames(games, report);
  return games.map((game) => checkGame(game, context)).filter((game) => game !== undefined);
}

function checkGame(game: GameDraft, context: Context): CustomGame | undefined {
  const { report } = context;
  const { name, rows, columns, chapter, element } = game;
  if (game.levels.length === 0) {
    report.error(element, t('The game {name} has no levels. Add at least one.', { name: quoted(name) }));
  }
  const extra = game.levels[MAX_LEVELS];
  if (extra) {
    const message = t(
      'A game can have at most {maxLevels} levels, but {name} has {count}. Split it in two.',
      {
        maxLevels: MAX_LEVELS,
        name: quoted(name),
        count: game.levels.length,
      },
    );
    report.error(extra.element, message);
  }
  const levels = game.levels.map((level) => checkLevel(level, game, context));
  return report.isValid(game) ? { name, rows, columns, levels, ...(chapter && { chapter }) } : undefined;
}

function checkLevel(level: LevelDraft, game: GameDraft, context: Context): Level {
  const { report } = context;
  const { element, settings, pieces } = level;
  if (game.sizeIsKnown && settings.obstacles > maxObstacles(game)) {
    const message = t(
      'A {rows} by {columns} board allows at most {most} obstacles (10% of its cells), not {obstacles}.',
      { rows: game.rows, columns: game.columns, most: maxObstacles(game), obstacles: settings.obstacles },
    );
    report.error(element, message, valueSpanOf(element, 'obstacles'));
  }
  if (settings.queue) checkPuzzle(level, report);
  const board =
    level.board && game.sizeIsKnown
      ? checkBoard(level.board, wellSize(game, settings.direction), report)
      : [];
  const queue = settings.queue?.map((name) => checkPiece({ element, name }, level, game, context));
  return {
    ...settings,
    shapes: pieces.map((piece) => checkPiece(piece, level, game, context)),
    ...(board.length > 0 && { board }),
    ...(queue && { queue }),
  };
}

function checkPuzzle({ element, settings, pieces: [piece] }: LevelDraft, report: Report): void {
  if (settings.lines === undefined && !settings.perfect)
    report.error(
      element,
      t('A level with a queue needs a goal: a line count or a perfect clear.'),
      valueSpanOf(element, 'queue'),
    );
  if (settings.pieces === 2)
    report.error(
      element,
      t('A queue only works with one piece at a time. Remove the queue or the second piece.'),
      valueSpanOf(element, 'pieces'),
    );
  if (piece)
    report.warning(
      piece.element.nameSpan,
      t('This level only uses its queue, so its <piece> elements are ignored.'),
    );
}

/** Returns the shape's name as its definition spells it. `piece` is a <piece>, or a name in the level's queue. */
function checkPiece(
  piece: NamedPart,
  level: LevelDraft,
  game: GameDraft,
  { report, drawn, guess }: Context,
): string {
  const isQueued = piece.element === level.element;
  const fail = (message: string): void =>
    report.error(piece.element, message, valueSpanOf(piece.element, isQueued ? 'queue' : 'shape'));
  const shape = drawn.get(nameKey(piece.name));
  if (!shape) {
    const standard = STANDARD_SHAPES.get(nameKey(piece.name));
    if (piece.name && !standard) {
      fail(
        sentences(
          t('Unknown shape {name}. Use a shape from this pack, or {standard}.', {
            name: quoted(piece.name),
            standard: orList(STANDARD_SHAPE_NAMES),
          }),
          guess(piece.name) || (isQueued && piece.name.length > 1 && t('Separate names with commas.')),
        ),
      );
    }
    return standard ?? piece.name;
  }
  const rows = trimmed(shape.drawing);
  if (!report.isValid(shape)) {
    fail(
      t('The shape {name} has an error, so {name2} can’t be played. Fix the shape.', {
        name: quoted(shape.name),
        name2: quoted(game.name),
      }),
    );
  } else if (game.sizeIsKnown && !canEnter(rows, wellSize(game, level.settings.direction))) {
    const height = rows.length;
    const width = rows[0]?.length ?? 0;
    fail(
      t(
        'The shape {name} ({height} by {width}) doesn’t fit on a {rows} by {columns} board. Make the board larger or the shape smaller.',
        { name: quoted(shape.name), height, width, rows: game.rows, columns: game.columns },
      ),
    );
  }
  return shape.name;
}
