import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ScreenSize } from '../../../src/games/blocks/model/screen';

export interface StageSize {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

export interface Layout {
  /** Where the numbers and previews go: in two strips above the well, in columns at its sides, or nowhere. */
  readonly panels: 'above' | 'beside' | 'low' | 'none';
  /** The side of a cell in CSS pixels: a whole number of device pixels. */
  readonly cell: number;
  /** The well leaves room for a list of the keys. */
  readonly legend: boolean;
  readonly match?: Match;
}

/** Where a rival's well goes. Lengths are in CSS pixels. */
export interface Match {
  readonly place: 'beside' | 'under';
  /** The room for the rival's well. */
  readonly well: StageSize;
  /** The width beside the rival, or the height above it, that is left to the player. */
  readonly own: number;
}

// What board.css needs around the well in each arrangement, in CSS pixels.
const MARGINS = {
  above: { across: 12, along: 110 },
  beside: { across: 204, along: 20 },
  low: { across: 236, along: 12 },
  none: { across: 12, along: 12 },
};
/** What the list of keys needs on top of that. */
const LEGEND = {
  above: { across: 0, along: 140 },
  beside: { across: 120, along: 0 },
  low: { across: 200, along: 0 },
  none: { across: 0, along: 0 },
};
/** The list of keys is shown where the cells keep this share of their size. */
const MIN_SHARE_WITH_LEGEND = 0.9;
/** In a lower stage the hold panel and the numbers do not fit in one column. */
const MIN_BESIDE_HEIGHT = 440;
const MIN_CELL_WHEN_OVER = 16;
const MAX_CELL = 56;
/** The most that a rival's well takes in each place, as fractions of the stage's width and height. */
const RIVAL_SHARES = { beside: { width: 0.22, height: 0.62 }, under: { width: 0.5, height: 0.22 } };
const RIVAL_MARGIN = 12;
const MIN_RIVAL_CELL = 4;
/** A rival grows past its smallest size only while the player's cells keep this share of theirs. */
const MIN_SHARE_WITH_RIVAL = 0.92;
/** What the player's panels may grow by beside a rival, in CSS pixels. */
const PANEL_SLACK = 80;

/** The side of the largest cell that fits: a whole number of device pixels. */
export function cellIn({ width, height, pixelRatio }: StageSize, { columns, rows }: ScreenSize): number {
  const cell = Math.min(width / columns, height / rows, MAX_CELL);
  // A room that was measured in cells must give the same cell back, despite rounding.
  return Math.max(1, Math.floor(cell * pixelRatio + 1e-6)) / pixelRatio;
}

function marginOf({ panels, legend }: Pick<Layout, 'panels' | 'legend'>, way: 'across' | 'along'): number {
  return MARGINS[panels][way] + (legend ? LEGEND[panels][way] : 0);
}

/** The arrangement that leaves the well the most room. */
export function layOut({ width, height, pixelRatio }: StageSize, board: ScreenSize, isOver: boolean): Layout {
  const arranged = (panels: Layout['panels'], legend = false): Layout => {
    const taken = (way: 'across' | 'along'): number => marginOf({ panels, legend }, way);
    const room = { width: width - taken('across'), height: height - taken('along'), pixelRatio };
    return { panels, legend, cell: cellIn(room, board) };
  };
  const above = arranged('above');
  const beside = arranged(height < MIN_BESIDE_HEIGHT ? 'low' : 'beside');
  const best = above.cell > beside.cell ? above : beside;
  // After the game, a small stage shows only the well beside the result.
  if (isOver && best.cell < MIN_CELL_WHEN_OVER) return arranged('none');
  const withLegend = arranged(best.panels, true);
  return withLegend.cell > best.cell * MIN_SHARE_WITH_LEGEND ? withLegend : best;
}

/** A rival's well goes beside the player's, or under it in a narrow stage, whichever leaves them the larger well. */
export function layOutMatch(room: StageSize, board: ScreenSize, isOver: boolean): Layout {
  const alone = layOut(room, board, isOver);
  const placed = (place: Match['place']): Layout => {
    const { side, way, cells, slack } =
      place === 'beside'
        ? ({ side: 'width', way: 'across', cells: board.columns, slack: PANEL_SLACK } as const)
        : ({ side: 'height', way: 'along', cells: board.rows, slack: 0 } as const);
    const shares = RIVAL_SHARES[place];
    const most = { ...room, width: room.width * shares.width, height: room.height * shares.height };
    const kept = alone.cell * MIN_SHARE_WITH_RIVAL * cells + MARGINS[alone.panels][way];
    const spare = Math.max(MIN_RIVAL_CELL * cells, room[side] - kept - RIVAL_MARGIN);
    const cell = cellIn({ ...most, [side]: Math.min(most[side], spare) }, board);
    const left = room[side] - cell * cells - RIVAL_MARGIN;
    const rest = layOut({ ...room, [side]: left }, board, isOver);
    // A list of keys under the well would take the rival's place, or lift the player's floor above the rival's.
    const layout = place === 'under' || rest.panels === 'above' ? { ...rest, legend: false } : rest;
    const own = Math.min(left, layout.cell * cells + marginOf(layout, way) + slack);
    const well = { ...room, width: cell * board.columns, height: cell * board.rows };
    return { ...layout, match: { place, well, own } };
  };
  const beside = placed('beside');
  const under = placed('under');
  return under.panels === 'above' && under.cell > beside.cell ? under : beside;
}

/** The size of an element, once it is known. */
export function useStageSize(): [RefObject<HTMLDivElement | null>, StageSize | undefined] {
  const ref = useRef<HTMLDivElement | null>(null);
  const [room, setRoom] = useState<StageSize>();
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
