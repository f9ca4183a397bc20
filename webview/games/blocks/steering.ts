import type { Descriptor } from '../../../src/contract/descriptor';
import type { Command } from '../../../src/games/blocks/actions';
import { type Rules, rulesAt } from '../../../src/games/blocks/rules';
import type { Hand, State } from '../../../src/games/blocks/state';
import type { Hint, Tool } from '../../kit/game-view';

/** What the board needs to know of a game's controls. */
export interface Steering {
  readonly game: Descriptor;
  /** Those for the list beside the well. */
  hints(rules: Rules): Hint[];
  /** The control that gives a command to a hand's piece. */
  controlOf(command: Command, rules: Rules, hand: Hand): string;
  /** Where there are two pieces, the controls whose keys label each. */
  readonly tags?: Hint['hands'];
}

/** What is the same in both games. Each says which controls do it. */
export const HINTS = {
  move: { label: 'Move', mouse: 'Point', touch: 'Drag', isTaught: true },
  turn: { label: 'Turn', mouse: 'Right-click', touch: 'Tap', isTaught: true, doneBy: 'turned' },
  softDrop: { label: 'Soft drop', mouse: 'Long click', touch: 'Pull' },
  hardDrop: { label: 'Hard drop', mouse: 'Click', touch: 'Flick', isTaught: true, doneBy: 'dropped' },
} satisfies Record<string, Partial<Hint>>;

const HOLD: Hint = {
  label: 'Hold',
  hands: [['hold']],
  mouse: 'Click its box',
  touch: 'Tap its box',
  isTaught: true,
};
export const UNDO: Hint = { label: 'Undo', hands: [['undo']] };

export const UNDO_TOOL: Tool = { control: 'undo', label: 'Undo', icon: 'undo' };

export function allHints(steering: Steering, state?: State): Hint[] {
  const rules = rulesAt(state ?? { setup: { mode: 'marathon', firstLevel: 1 }, level: 1 });
  return [...steering.hints(rules), ...(rules.hold ? [HOLD] : []), ...(rules.undo ? [UNDO] : [])];
}
