import type { JSX } from 'preact';
import { STANDARD_SHAPE_NAMES } from '../../../src/games/blocks/definition';
import { BLOCK_UNITS, colorOf, markOf } from './looks';
import { Block } from './ShapePicture';

/** The shapes by number; "P" stands for a drawn one. */
const LETTERS: readonly string[] = [...STANDARD_SHAPE_NAMES, 'P'];

/** A scene in a well of 7 by 7. A capital letter is a block of that shape, a small one its ghost, "*" a star. */
export function BlockTile({ rows }: { readonly rows: readonly string[] }): JSX.Element {
  const cell = (letter: string, x: number, y: number): JSX.Element | false => {
    const shape = LETTERS.indexOf(letter === '*' ? 'P' : letter.toUpperCase());
    const color = shape >= 0 && colorOf({}, shape);
    if (!color) return false;
    if (letter === letter.toUpperCase()) {
      return <Block x={x} y={y} color={color} mark={markOf(shape)} starred={letter === '*'} />;
    }
    const [left, top] = [x * BLOCK_UNITS + 1.5, y * BLOCK_UNITS + 1.5];
    return <rect x={left} y={top} width={9} height={9} rx={1} fill="none" style={{ stroke: color }} />;
  };
  return (
    <svg viewBox="0 0 96 96" aria-hidden="true">
      <g transform="translate(6 6)">{rows.flatMap((row, y) => Array.from(row, (at, x) => cell(at, x, y)))}</g>
    </svg>
  );
}
