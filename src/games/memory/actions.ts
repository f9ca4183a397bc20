import * as v from 'valibot';
import { Count } from '../../contract/schemas';

const Stride = v.picklist([-1, 0, 1]);

export const Action = v.variant('type', [
  v.object({ type: v.literal('turn'), card: Count }),
  v.object({ type: v.literal('point'), card: Count }),
  v.object({ type: v.literal('move'), rows: Stride, columns: Stride }),
]);
export type Action = v.InferOutput<typeof Action>;

export type Event =
  { readonly type: 'opened' | 'matched' | 'missed'; readonly card: number } | { readonly type: 'closed' };
