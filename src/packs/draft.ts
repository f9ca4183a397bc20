import type { PackResult } from './pack';
import type { Element } from './xml/element';

/**
 * A pack as it is written: broken parts included, each with its element, and defaults in place of wrong
 * values. A name that is missing or wrong is empty. The checks and the visual editor both work on this.
 * Each kind of part declares its own list here, under its key.
 */
export interface Draft {
  readonly format: 'arcade' | 'foreign';
  readonly root: Element;

  readonly results: readonly ResultDraft[];
}

export interface Part {
  readonly element: Element;
}

export interface NamedPart extends Part {
  readonly name: string;
}

export interface ResultDraft extends Part {
  readonly result: PackResult;
}
