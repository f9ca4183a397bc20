import { isCommand, type Action, type Command } from '../../../src/games/blocks/actions';
import { DIRECTIONS, type Direction } from '../../../src/games/blocks/definition';
import { rulesAt, type Rules } from '../../../src/games/blocks/rules';
import { commandOf } from '../../../src/games/blocks/screen';
import type { State } from '../../../src/games/blocks/state';
import { customTetrisDescriptor } from '../../../src/games/custom-tetris/descriptor';
import { keyAction } from '../blocks/play';
import type { KeyHint, Steering } from '../blocks/steering';

/** The second hand's control for each of the first hand's that it shares. */
const SECOND_HAND = {
  up: 'secondUp',
  left: 'secondLeft',
  down: 'secondDown',
  right: 'secondRight',
  hardDrop: 'secondHardDrop',
  lift: 'secondLift',
} as const;
type Shared = keyof typeof SECOND_HAND;

const FIRST_HAND = new Map<string, string>(
  Object.entries(SECOND_HAND).map(([first, second]) => [second, first]),
);
const ARROWS: readonly Direction[] = ['up', 'left', 'down', 'right'];

export function actionFor(control: string, down: boolean, state: State): Action | undefined {
  const name = FIRST_HAND.get(control) ?? control;
  const arrow = DIRECTIONS.find((direction) => direction === name);
  const command = arrow ? commandOf(arrow, rulesAt(state).direction) : name;
  return isCommand(command) ? keyAction(command, down, FIRST_HAND.has(control) ? 1 : 0) : undefined;
}

function hints({ direction, pieces, bonus }: Rules): KeyHint[] {
  const arrowsFor = (...commands: Command[]): Direction[] =>
    ARROWS.filter((arrow) => commands.includes(commandOf(arrow, direction)));
  const hint = (label: string, controls: readonly Shared[]): KeyHint => ({
    label,
    hands: pieces === 2 ? [controls, controls.map((control) => SECOND_HAND[control])] : [controls],
  });
  return [
    hint('Move', arrowsFor('left', 'right')),
    hint('Turn', arrowsFor('clockwise')),
    hint('Soft drop', arrowsFor('softDrop')),
    hint('Hard drop', ['hardDrop']),
    ...(bonus ? [hint('Lift', ['lift'])] : []),
  ];
}

export const STEERING: Steering = {
  game: customTetrisDescriptor,
  hints,
  tags: [ARROWS, ARROWS.map((arrow) => SECOND_HAND[arrow])],
};
