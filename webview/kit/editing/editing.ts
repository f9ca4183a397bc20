import type { JSX } from 'preact';
import type { NamedPart, Part } from '../../../src/packs/draft';
import type { Pack } from '../../../src/packs/pack';
import type { PartKind } from '../../../src/packs/part-kind';
import type { Source } from '../../../src/packs/source';
import type { TextEdit } from '../../../src/packs/xml/edits';
import type { Problem, Span } from '../../../src/packs/xml/problems';
import { focusNext } from '../focus';

/** A pack that is open in the visual editor, and what a page may do with it. */
export interface Editing extends Source {
  /** The parts that have no error. */
  readonly pack: Pack;
  readonly problems: readonly Problem[];
  /** Makes one gesture's edits, as one undo step. */
  readonly edit: (edits: readonly TextEdit[]) => void;
  /** Shows the part at this index among its kind, at one of its levels. */
  readonly select: (kind: PartKind, index: number, level?: number) => void;
  readonly tryOut: (kind: PartKind, part: NamedPart, level: number) => void;
  /** Shows a place in the text. */
  readonly reveal: (span: Span) => void;
}

export interface PageProps<Written> {
  readonly source: Editing;
  readonly part: Written;
  /** The index of the level that is wanted, which may have gone. */
  readonly level: number;
}

/** What a game gives the pack editor for one kind of part. */
export interface PartEditor<Written extends NamedPart = NamedPart> {
  readonly kind: PartKind<Written>;
  add(source: Source): TextEdit[];
  Page(this: void, props: PageProps<Written>): JSX.Element;
  /** Shown before its name in the outline. */
  pictureOf?(part: Written, index: number): JSX.Element;
  levelsOf?(part: Written): readonly Part[];
}

export function focusName(): void {
  focusNext('.part-name input');
}

export function focusOutline(): void {
  focusNext('.outline [aria-selected="true"]', '.outline button');
}
