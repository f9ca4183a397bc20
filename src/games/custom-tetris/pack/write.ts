import { unless, type NewElement } from '../../../packs/xml/print';
import type { CustomGame, Level, Shape } from '../../blocks/definition';
import { DEFAULT_LEVEL } from './draft';

export function shapeElement({ name, color, rows }: Shape): NewElement {
  return { name: 'shape', attributes: { name, color }, children: rows };
}

export function gameElement({ name, rows, columns, levels }: CustomGame): NewElement {
  return { name: 'tetris', attributes: { name, rows, columns }, children: levels.map(levelElement) };
}

export function levelElement(level: Level): NewElement {
  const attributes = {
    speed: level.speed,
    lines: level.lines,
    direction: unless(level.direction, DEFAULT_LEVEL.direction),
    obstacles: unless(level.obstacles, DEFAULT_LEVEL.obstacles),
    pieces: unless(level.pieces, DEFAULT_LEVEL.pieces),
    bonus: unless(level.bonus, DEFAULT_LEVEL.bonus),
  };
  return { name: 'level', attributes, children: level.shapes.map(pieceElement) };
}

export function pieceElement(shape: string): NewElement {
  return { name: 'piece', attributes: { shape } };
}
