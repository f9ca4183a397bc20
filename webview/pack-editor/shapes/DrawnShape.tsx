import type { JSX } from 'preact';
import { STANDARD_SHAPES } from '../../../src/games/blocks/shapes';
import type { ShapeDraft } from '../../../src/packs/draft';
import { trimmed } from '../../../src/packs/drawing';
import { colorOf, markOf } from '../../games/blocks/looks';
import { ShapePicture } from '../../games/blocks/ShapePicture';

interface Props {
  readonly shape: Pick<ShapeDraft, 'color' | 'drawing'>;
  /** Its index among the pack's shapes. */
  readonly place: number;
}

export function drawnColor({ shape, place }: Props): string {
  return colorOf(shape, STANDARD_SHAPES.length + place);
}

export function DrawnShape({ shape, place }: Props): JSX.Element {
  return (
    <span class="drawn-shape">
      <ShapePicture
        rows={trimmed(shape.drawing)}
        color={drawnColor({ shape, place })}
        mark={markOf(STANDARD_SHAPES.length + place)}
      />
    </span>
  );
}
