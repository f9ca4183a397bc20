import type { Descriptor } from '../../../../src/contract/descriptor';
import type { Command } from '../../../../src/games/blocks/model/actions';
import { type Rules, rulesAt } from '../../../../src/games/blocks/model/rules';
import type { Hand, State } from '../../../../src/games/blocks/model/state';
import { memoizeWeak } from '../../../../src/primitives/once';
import { t, tAs } from '../../../../src/primitives/words';
import type { Hint, Tool } from '../../../kit/game-view';

/** What the board needs to know of a game's controls. */
export interface Steering {
  readonly game: Descriptor;
  /** The control hints to list beside the well. */
  hints(rules: Rules): Hint[];
  /** The control that gives a command to a hand's piece. */
  controlOf(command: Command, rules: Rules, hand: Hand): string;
  /** Where there are two pieces, the controls whose keys label each. */
  readonly tags?: Hint['hands'];
}

/** The hints that both games share. Each game adds its own controls to them. */
export const HINTS = {
  move: { label: t('Move'), mouse: tAs('with the mouse', 'Move mouse'), touch: t('Drag'), isTaught: true },
  turn: { label: t('Rotate'), mouse: t('Right-click'), touch: t('Tap'), isTaught: true, doneBy: 'turned' },
  hardDrop: {
    label: t('Hard drop'),
    mouse: t('Click'),
    touch: t('Flick'),
    isTaught: true,
    doneBy: 'dropped',
  },
} satisfies Record<string, Partial<Hint>>;

/** A puzzle's tucks and spins need soft drop, so puzzles teach it. */
export function softDropHint({ dealing }: Rules): Omit<Hint, 'hands'> {
  return {
    label: t('Soft drop'),
    mouse: t('Click and hold'),
    touch: t('Drag down'),
    isTaught: dealing === 'fixed',
  };
}

const HOLD: Hint = {
  label: t('Hold'),
  hands: [['hold']],
  mouse: t('Click Hold box'),
  touch: t('Tap Hold box'),
  isTaught: true,
};
export const UNDO: Hint = { label: t('Undo'), hands: [['undo']] };

export const UNDO_TOOL: Tool = { control: 'undo', label: t('Undo'), icon: 'undo' };

export const ADVISE_TOOL: Tool = { control: 'advise', label: t('Suggested move'), icon: 'hint' };

/** For a game whose controls are named for the commands that they give, as those of Tetris are. */
export const directSteering = memoizeWeak((game: Descriptor): Steering => ({
  game,
  controlOf: (command) => command,
  hints: (rules) => [
    { ...HINTS.move, hands: [['left', 'right']] },
    { ...HINTS.turn, hands: [['anticlockwise', 'clockwise']] },
    { label: t('Rotate 180°'), hands: [['halfTurn']] },
    { ...softDropHint(rules), hands: [['softDrop']] },
    { ...HINTS.hardDrop, hands: [['hardDrop']] },
    ...(rules.gravity === 'optional' ? [{ label: ADVISE_TOOL.label, hands: [['advise']] }] : []),
  ],
}));

export function allHints(steering: Steering, state?: State): Hint[] {
  const rules = rulesAt(state ?? { setup: { mode: 'marathon', firstLevel: 1 }, level: 1 });
  return [...steering.hints(rules), ...(rules.hold ? [HOLD] : []), ...(rules.undo ? [UNDO] : [])];
}
