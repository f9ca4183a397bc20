import type { EditorApi } from './editor-api';

/** What the first picture's script leaves for the rest of the page. */
export interface Handover {
  readonly editor: EditorApi;
  /** Where the page was before it was last destroyed. */
  readonly remembered: unknown;
  remember(this: void, whereabouts: unknown): void;
  /** Stops collecting the host's messages, and gives those that have come. */
  takeMessages(): unknown[];
  /** Stops collecting keys and clicks, and gives those that have come. A click is its button's label. */
  takeInput(): (KeyboardEvent | string)[];
}

declare global {
  var handover: Handover;
}
