import { type Level, goalOf } from '../../../src/games/blocks/definition';
import { CustomSetup } from '../../../src/games/blocks/setup';
import { counted } from '../../../src/primitives/text';

const TINY_WELL_CELLS = 60;

/** What sets a game apart from plain Tetris, at any of its levels, the most striking first. */
export function twistsOf({ game: { levels, rows, columns }, shapes }: CustomSetup): string[] {
  const directions = [...new Set(levels.map(({ direction }) => direction))];
  const drawn = new Set(shapes.map(({ name }) => name));
  return [
    directions.some((direction) => direction !== 'down') &&
      (directions.length > 1 ? 'gravity that turns' : `pieces that fall ${directions.join()}`),
    levels.some(({ pieces }) => pieces === 2) && 'two pieces at once',
    levels.some(({ obstacles }) => obstacles > 0) && 'obstacles on the move',
    rows * columns <= TINY_WELL_CELLS && !levels[0]?.queue && 'a tiny well',
    levels.some((level) => (level.queue ?? level.shapes).some((name) => drawn.has(name))) && 'odd shapes',
    levels.some(({ bonus }) => bonus) && 'bonus squares',
  ].filter((twist) => twist !== false);
}

const shapesOf = ({ shapes }: Level): string => String([...new Set(shapes)].sort());

/** What a player must know on going from one level to the next, the most pressing first. */
export function changesBetween(before: Level, level: Level): string[] {
  const { direction, pieces, obstacles, speed, bonus, lines } = level;
  return [
    direction !== before.direction && `Falls ${direction}`,
    pieces !== before.pieces && (pieces === 2 ? 'Two pieces' : 'One piece'),
    obstacles !== before.obstacles && (obstacles > 0 ? counted(obstacles, 'obstacle') : 'No obstacles'),
    speed !== before.speed && speed > 0 && `Speed ${speed}`,
    shapesOf(level) !== shapesOf(before) && 'New shapes',
    bonus !== before.bonus && (bonus ? 'Bonus squares' : 'No bonus squares'),
    level.queue ? goalOf(level) : lines === undefined ? 'No line goal' : `Clear ${counted(lines, 'line')}`,
  ].filter((change) => change !== false);
}
