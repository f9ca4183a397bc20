import type { PartEditor } from '../kit/editing/editing';
import { editors as customTetris } from './custom-tetris/editor/editors';
import { editors as oneTouch } from './one-touch/editor/editors';

/** The pack editor's pages, for the games that have parts in packs. */
export const PART_EDITORS: readonly PartEditor[] = [...customTetris, ...oneTouch];
