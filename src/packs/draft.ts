import type { Drawing } from './drawing';
import type { LevelSettings, PackResult } from './pack';
import type { Element } from './xml/element';

/**
 * A pack as it is written: broken parts included, each with its element, and defaults in place of wrong
 * values. A name that is missing or wrong is empty. The checks and the visual editor both work on this.
 */
export interface Draft {
  readonly format: 'arcade' | 'original';
  readonly root: Element;
  readonly shapes: readonly ShapeDraft[];
  readonly games: readonly GameDraft[];
  readonly figures: readonly FigureDraft[];
  readonly results: readonly ResultDraft[];
}

export interface Part {
  readonly element: Element;
}

export interface NamedPart extends Part {
  readonly name: string;
}

export interface ShapeDraft extends NamedPart {
  readonly color: string | undefined;
  readonly drawing: Drawing;
}

export interface GameDraft extends NamedPart {
  readonly rows: number;
  readonly columns: number;
  /** False when a default stands in for a wrong size, against which nothing should be measured. */
  readonly sizeIsKnown: boolean;
  readonly levels: readonly LevelDraft[];
}

export interface LevelDraft extends Part {
  readonly settings: LevelSettings;
  /** Each is named after the shape that it refers to. */
  readonly pieces: readonly NamedPart[];
}

export interface FigureDraft extends NamedPart {
  readonly chapter: string | undefined;
  readonly nodes: readonly NodeDraft[];
  readonly edges: readonly EdgeDraft[];
}

/** Its name is its id. */
export interface NodeDraft extends NamedPart {
  readonly x: number;
  readonly y: number;
}

export interface EdgeDraft extends Part {
  readonly from: string;
  readonly to: string;
  readonly oneWay: boolean;
  readonly times: 1 | 2;
}

export interface ResultDraft extends Part {
  readonly result: PackResult;
}
