import * as v from 'valibot';
import { Count } from '../../../contract/schemas';
import type { Clear } from './scoring';
import { Handling } from './settings';
import { type Ending, Hand } from './state';
import type { Cell } from './well';

export const COMMANDS = [
  'left',
  'right',
  'clockwise',
  'anticlockwise',
  'halfTurn',
  'softDrop',
  'hardDrop',
  'hold',
  'lift',
  'undo',
] as const;

export type Command = (typeof COMMANDS)[number];

export function isCommand(name: string): name is Command {
  return COMMANDS.some((command) => command === name);
}

export const Action = v.variant('type', [
  v.object({ type: v.picklist(['press', 'release']), command: v.picklist(COMMANDS), hand: Hand }),
  /** A key that was already held, for so many ticks, when the clock started. */
  v.object({ type: v.literal('charge'), command: v.picklist(COMMANDS), ticks: Count }),
  v.object({ type: v.literal('adopt'), handling: Handling }),
  v.object({ type: v.literal('nextLevel') }),
  /** Shows or hides Master's move. */
  v.object({ type: v.literal('advise') }),
  /** Undoes the piece that lost a puzzle. No other action is accepted after the game has ended. */
  v.object({ type: v.literal('takeBack') }),
]);
export type Action = v.InferOutput<typeof Action>;

/** A key that goes down and comes up at once. */
export function tapOf(command: Command): Action[] {
  return [
    { type: 'press', command, hand: 0 },
    { type: 'release', command, hand: 0 },
  ];
}

export type Event =
  | { readonly type: 'moved' | 'turned' | 'held' | 'lifted' | 'obstacleMoved' | 'undone' | 'swept' }
  /** In the finesse drill, the piece was taken back. */
  | { readonly type: 'missed'; readonly why: 'place' | 'keys' }
  /** Garbage went to the other well, came from it, or rose in this one. */
  | { readonly type: 'sent' | 'received' | 'rose'; readonly lines: number }
  /** A hard drop, with the cells where it stopped. */
  | {
      readonly type: 'dropped';
      readonly shape: number;
      readonly cells: readonly Cell[];
      readonly rows: number;
    }
  | { readonly type: 'locked'; readonly cells: readonly Cell[] }
  /** Lines, a T-spin, or both. `rows` are the heights that the lines had. */
  | {
      readonly type: 'cleared';
      readonly clear: Clear;
      readonly rows: readonly number[];
      readonly points: number;
      readonly stars: number;
    }
  | { readonly type: 'leveled'; readonly level: number }
  /** In a match, a round that did not decide it has ended, or the next has begun. */
  | { readonly type: 'roundEnded'; readonly won: boolean }
  | { readonly type: 'roundBegan' }
  | { readonly type: 'ended'; readonly ending: Ending };
