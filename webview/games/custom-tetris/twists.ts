import { type CustomGame, type Level, goalOf } from '../../../src/games/blocks/definition';
import { counted } from '../../../src/primitives/text';

/** What sets a game apart from plain Tetris, at any of its levels. */
export function twistsOf({ levels }: CustomGame): string[] {
  const directions = [...new Set(levels.map(({ direction }) => direction))];
  return [
    directions.some((direction) => direction !== 'down') &&
      (directions.length === 4 ? 'Falls every way' : `Falls ${directions.join(', ')}`),
    levels.some(({ obstacles }) => obstacles > 0) && 'Obstacles',
    levels.some(({ pieces }) => pieces === 2) && 'Two pieces',
    levels.some(({ bonus }) => bonus) && 'Bonus squares',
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
