import * as v from 'valibot';
import { Count } from '../../contract/schemas';
import { ValidFigure } from './setup';
import { Hint } from './solver';
import { progressOf, type Refusal } from './stroke';

export const Arrow = v.picklist(['up', 'right', 'down', 'left']);
export type Arrow = v.InferOutput<typeof Arrow>;

/** Where the keyboard points. */
const Aim = v.object({
  /** The node that Enter would go to, unless there is none to go to. */
  node: v.nullable(Count),
  /** The arrow that set it; pressed again, it tries the next edge on that side. */
  by: v.nullable(Arrow),
  /** It stays hidden until a key is pressed. */
  isShown: v.boolean(),
});
export type Aim = v.InferOutput<typeof Aim>;

const Fields = v.object({
  figure: ValidFigure,
  /** Its number among the built-in levels. */
  level: v.nullable(Count),
  /** The clock, which only a generated figure has. */
  ticks: v.nullable(Count),
  stroke: v.array(Count),
  /** The nodes that Redo would visit, the next one first. */
  undone: v.array(Count),
  /** How often the player has gone back. Several steps back in a row count once. */
  undos: Count,
  isUndoing: v.boolean(),
  /** Only a replay that `logged-aim.ts` plays has one. */
  loggedAim: v.optional(Aim),
  hint: v.nullable(Hint),
  helped: v.boolean(),
  resigned: v.boolean(),
});
export type State = v.InferOutput<typeof Fields>;

function fitsItsFigure({ figure, stroke, undone, loggedAim, hint }: State): boolean {
  const whole = [...stroke, ...undone];
  const named = [...whole, loggedAim?.node ?? 0, hint?.next ?? 0];
  return (
    named.every((node) => node < figure.nodes.length) &&
    progressOf(figure, whole).made.length >= whole.length - 1
  );
}

export const State = v.config(v.pipe(Fields, v.check(fitsItsFigure, 'The stroke does not fit its figure.')), {
  abortEarly: true,
  abortPipeEarly: true,
});

export const Command = v.picklist(['undo', 'redo', 'restart', 'hint']);

const Move = v.variant('type', [
  v.object({ type: v.literal('visit'), node: Count }),
  v.object({ type: Command }),
]);
export type Move = v.InferOutput<typeof Move>;

/** Only `logged-aim.ts` handles the actions that are not moves, and causes the events `aimed` and `asked`. */
export const Action = v.variant('type', [
  Move,
  v.object({ type: v.literal('aim'), arrow: Arrow }),
  v.object({ type: v.literal('next') }),
  v.object({ type: v.literal('take') }),
  v.object({ type: v.literal('describe') }),
]);
export type Action = v.InferOutput<typeof Action>;

export type Event =
  | { readonly type: 'refused'; readonly why: Refusal; readonly node: number }
  | { readonly type: 'drew' | 'stuck' | 'solved' | 'undid' | 'aimed' | 'hinted' | 'asked' };
