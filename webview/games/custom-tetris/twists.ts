import { goalOf, type Level } from '../../../src/games/blocks/model/definition';
import type { CustomSetup } from '../../../src/games/blocks/model/setup';
import { itemAt } from '../../../src/primitives/lists';
import { plural, t } from '../../../src/primitives/words';
import { FALLS } from '../blocks/speech/description';

const TINY_WELL_CELLS = 60;

/** What sets a game apart from plain Tetris, at any of its levels, the most striking first. */
export function twistsOf({ game: { levels, rows, columns }, shapes }: CustomSetup): string[] {
  const directions = [...new Set(levels.map(({ direction }) => direction))];
  const drawn = new Set(shapes.map(({ name }) => name));
  return [
    directions.some((direction) => direction !== 'down') &&
      (directions.length > 1 ? t('Shifting gravity') : FALLS[itemAt(directions, 0)]),
    levels.some(({ pieces }) => pieces === 2) && t('Two pieces at once'),
    levels.some(({ obstacles }) => obstacles > 0) && t('Moving obstacles'),
    rows * columns <= TINY_WELL_CELLS && !levels[0]?.queue && t('Tiny board'),
    levels.some((level) => (level.queue ?? level.shapes).some((name) => drawn.has(name))) && t('Odd shapes'),
    levels.some(({ bonus }) => bonus) && t('Bonus squares'),
  ].filter((twist) => twist !== false);
}

const shapesOf = ({ shapes }: Level): string => String([...new Set(shapes)].sort());

/** What a player must know on going from one level to the next, the most pressing first. */
export function changesBetween(before: Level, level: Level): string[] {
  const { direction, pieces, obstacles, speed, bonus, lines } = level;
  return [
    direction !== before.direction && FALLS[direction],
    pieces !== before.pieces && (pieces === 2 ? t('Two pieces') : t('One piece')),
    obstacles !== before.obstacles &&
      (obstacles > 0 ? plural(obstacles, '{count} obstacle', '{count} obstacles') : t('No obstacles')),
    speed !== before.speed && speed > 0 && t('Speed {speed}', { speed }),
    shapesOf(level) !== shapesOf(before) && t('New shapes'),
    bonus !== before.bonus && (bonus ? t('Bonus squares') : t('No bonus squares')),
    level.queue
      ? goalOf(level)
      : lines === undefined
        ? t('No line goal')
        : plural(lines, 'Clear {count} line', 'Clear {count} lines'),
  ].filter((change) => change !== false);
}
