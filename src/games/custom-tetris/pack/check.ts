import type { Draft, NamedPart } from '../../../packs/draft';
import { checkNames } from '../../../packs/duplicates';
import { guesser } from '../../../packs/guess';
import { byName, nameKey } from '../../../packs/names';
import type { Report } from '../../../packs/report';
import { placeOf } from '../../../packs/xml/element';
import { quoted } from '../../../packs/xml/problems';
import { oneOf } from '../../../primitives/text';
import {
  canEnter,
  type CustomGame,
  Level,
  type Shape,
  STANDARD_SHAPE_NAMES,
  wellSize,
} from '../../blocks/definition';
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
    if (report.isSound(shape) && trimmed(shape.drawing).length === 0) {
      report.error(shape.element, `The shape ${quoted(shape.name)} is empty. Draw at least one cell.`);
    }
  }
  checkNames(shapes, 'shape', report);
  return shapes.filter((shape) => report.isSound(shape)).map(shapeOf);
}

/** The shapes must have been checked first. */
export function checkGames({ shapes, games }: Draft, report: Report): CustomGame[] {
  const drawn = byName(
    shapes.filter(({ name }) => name),
    ({ name }) => name,
  );
  const context = { report, drawn, guess: guesser(shapes.map(({ name }) => name)) };
  checkNames(games, 'game', report);
  return games.flatMap((game) => checkGame(game, context) ?? []);
}

function checkGame(game: GameDraft, context: Context): CustomGame | undefined {
  const { report } = context;
  const { name, rows, columns, chapter, element } = game;
  if (game.levels.length === 0) {
    report.error(element, `The game ${quoted(name)} has no level. Add at least one.`);
  }
  const extra = game.levels[MAX_LEVELS];
  if (extra) {
    const message = `A game may have at most ${MAX_LEVELS} levels; ${quoted(name)} has ${game.levels.length}. Split it in two.`;
    report.error(extra.element, message);
  }
  const levels = game.levels.map((level) => checkLevel(level, game, context));
  return report.isSound(game) ? { name, rows, columns, levels, ...(chapter && { chapter }) } : undefined;
}

function checkLevel(level: LevelDraft, game: GameDraft, context: Context): Level {
  const { report } = context;
  const { element, settings, pieces } = level;
  if (game.sizeIsKnown && settings.obstacles > maxObstacles(game)) {
    const message = `A board of ${game.rows} by ${game.columns} takes at most ${maxObstacles(game)} obstacles, a tenth of its cells, not ${settings.obstacles}.`;
    report.error(element, message, placeOf(element, 'obstacles'));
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
      'A level with a queue needs a goal: some lines, or a perfect clear.',
      placeOf(element, 'queue'),
    );
  if (settings.pieces === 2)
    report.error(
      element,
      'A queue is dealt one piece at a time. Remove the queue or the second piece.',
      placeOf(element, 'pieces'),
    );
  if (piece)
    report.warning(
      piece.element.nameSpan,
      'This level deals its queue alone, so its <piece> elements are ignored.',
    );
}

/** The name of the shape, spelt as the shape spells it. `piece` is a <piece>, or a name in the level's queue. */
function checkPiece(
  piece: NamedPart,
  level: LevelDraft,
  game: GameDraft,
  { report, drawn, guess }: Context,
): string {
  const isQueued = piece.element === level.element;
  const fail = (message: string): void =>
    report.error(piece.element, message, placeOf(piece.element, isQueued ? 'queue' : 'shape'));
  const shape = drawn.get(nameKey(piece.name));
  if (!shape) {
    const standard = STANDARD_SHAPES.get(nameKey(piece.name));
    if (piece.name && !standard) {
      fail(
        `Unknown shape ${quoted(piece.name)}. Use a shape of this pack, or ${oneOf(STANDARD_SHAPE_NAMES)}.${guess(piece.name) || (isQueued && piece.name.length > 1 ? ' Put commas between names.' : '')}`,
      );
    }
    return standard ?? piece.name;
  }
  const rows = trimmed(shape.drawing);
  if (!report.isSound(shape)) {
    fail(
      `The shape ${quoted(shape.name)} has an error, so ${quoted(game.name)} cannot be played. Mend the shape.`,
    );
  } else if (game.sizeIsKnown && !canEnter(rows, wellSize(game, level.settings.direction))) {
    const size = `${rows.length} by ${rows[0]?.length ?? 0}`;
    fail(
      `The shape ${quoted(shape.name)}, ${size}, cannot enter a well of ${game.rows} by ${game.columns}. Make the board larger or the shape smaller.`,
    );
  }
  return shape.name;
}
