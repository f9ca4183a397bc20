import type { ScreenSize } from '../../../src/games/custom-tetris/screen';

export interface Room {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

export interface Layout {
  /** Where the figures and previews go: in two strips above the well, or in one or two columns each side of it. */
  readonly panels: 'above' | 'beside' | 'wide';
  /** The side of a cell in CSS pixels: a whole number of device pixels. */
  readonly cell: number;
}

// What tetris.css leaves round the well in each arrangement, in CSS pixels.
const MARGINS = {
  above: { across: 16, along: 108 },
  beside: { across: 212, along: 16 },
  wide: { across: 340, along: 16 },
};
/** In a lower stage the figures do not fit in one column. */
const LEAST_BESIDE_HEIGHT = 360;
const LARGEST_CELL = 56;

/** The arrangement that leaves the well the most room. */
export function layOut({ width, height, pixelRatio }: Room, { columns, rows }: ScreenSize): Layout {
  const arranged = (panels: Layout['panels']): Layout => {
    const { across, along } = MARGINS[panels];
    const cell = Math.min((width - across) / columns, (height - along) / rows, LARGEST_CELL);
    return { panels, cell: Math.max(1, Math.floor(cell * pixelRatio)) / pixelRatio };
  };
  const [above, beside] = [arranged('above'), arranged(height < LEAST_BESIDE_HEIGHT ? 'wide' : 'beside')];
  return above.cell > beside.cell ? above : beside;
}
