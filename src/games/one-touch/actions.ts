import * as v from 'valibot';
import { Count } from '../../contract/schemas';
import { Arrow } from './state';
import type { Refusal } from './stroke';

export const Command = v.picklist(['next', 'take', 'undo', 'redo', 'restart', 'hint', 'describe']);

export const Action = v.variant('type', [
  /** A pointer touched a node. */
  v.object({ type: v.literal('visit'), node: Count }),
  v.object({ type: v.literal('aim'), arrow: Arrow }),
  v.object({ type: Command }),
]);
export type Action = v.InferOutput<typeof Action>;

export type Event =
  | { readonly type: 'refused'; readonly why: Refusal; readonly node: number }
  | { readonly type: 'drew' | 'stuck' | 'solved' | 'undid' | 'aimed' | 'hinted' | 'asked' };
