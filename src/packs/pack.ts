import type { CustomGame, Level, Shape } from '../games/blocks/definition';
import type { Figure } from '../games/one-touch/figure';
import { counted } from '../primitives/text';

export const PACK_EXTENSION = '.arcade.xml';

export interface PackResult {
  readonly game: string;
  /** Empty when the file names nobody. */
  readonly player: string;
  readonly level?: number;
  readonly score: number;
  /** "2026-01-31". */
  readonly date?: string;
}

export interface Pack {
  readonly shapes: Shape[];
  readonly games: CustomGame[];
  readonly figures: Figure[];
  readonly results: PackResult[];
}

export const EMPTY_PACK: Pack = { shapes: [], games: [], figures: [], results: [] };

export const DEFAULT_BOARD = { rows: 20, columns: 10 } as const;

export type LevelSettings = Omit<Level, 'shapes'>;

export const DEFAULT_LEVEL: LevelSettings = {
  speed: 1,
  direction: 'down',
  obstacles: 0,
  pieces: 1,
  bonus: false,
};

/** "3 games, 1 shape". */
export function contentsOf({ games, shapes, figures }: Omit<Pack, 'results'>): string {
  const kinds = Object.entries({ game: games, shape: shapes, figure: figures });
  const present = kinds.filter(([, parts]) => parts.length > 0);
  return present.map(([noun, parts]) => counted(parts.length, noun)).join(', ') || 'nothing to play';
}
