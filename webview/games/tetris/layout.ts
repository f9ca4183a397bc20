import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ScreenSize } from '../../../src/games/custom-tetris/screen';

export interface Room {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

export interface Layout {
  /** Where the figures and previews go: in two strips above the well, or in columns at its sides. */
  readonly panels: 'above' | 'beside' | 'low';
  /** The side of a cell in CSS pixels: a whole number of device pixels. */
  readonly cell: number;
  /** The well leaves room for a list of the keys. */
  readonly legend: boolean;
}

// What board.css needs round the well in each arrangement, in CSS pixels.
const MARGINS = {
  above: { across: 16, along: 110 },
  beside: { across: 204, along: 20 },
  low: { across: 236, along: 16 },
};
const LEGEND = { across: 460, along: 140 };
/** In a lower stage the hold panel and the figures do not fit in one column. */
const LEAST_BESIDE_HEIGHT = 440;
const LARGEST_CELL = 56;

/** The arrangement that leaves the well the most room. */
export function layOut({ width, height, pixelRatio }: Room, { columns, rows }: ScreenSize): Layout {
  const arranged = (panels: Layout['panels']): Layout => {
    const [across, along] = [width - MARGINS[panels].across, height - MARGINS[panels].along];
    const largest = Math.min(across / columns, along / rows, LARGEST_CELL);
    const cell = Math.max(1, Math.floor(largest * pixelRatio)) / pixelRatio;
    const legend =
      panels === 'above' ? along - rows * cell >= LEGEND.along : across - columns * cell >= LEGEND.across;
    return { panels, cell, legend };
  };
  const [above, beside] = [arranged('above'), arranged(height < LEAST_BESIDE_HEIGHT ? 'low' : 'beside')];
  return above.cell > beside.cell ? above : beside;
}

/** The size of an element, once it is known. */
export function useRoom(): [RefObject<HTMLDivElement | null>, Room | undefined] {
  const ref = useRef<HTMLDivElement | null>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void =>
      setRoom({ width: element.clientWidth, height: element.clientHeight, pixelRatio: devicePixelRatio });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, room];
}
