import { blocksCoach } from '../../../../src/games/blocks/coach/coach';
import { type Action, type Command, type Event, isCommand } from '../../../../src/games/blocks/model/actions';
import { rulesAt } from '../../../../src/games/blocks/model/rules';
import { handlingOf } from '../../../../src/games/blocks/model/settings';
import type { Setup } from '../../../../src/games/blocks/model/setup';
import type { Hand, State } from '../../../../src/games/blocks/model/state';
import { canTakeBack } from '../../../../src/games/blocks/play/levels';
import { fingerprint } from '../../../../src/primitives/text';
import type { GameView, Play } from '../../../kit/game-view';

export type BlocksPlay = Play<State, Action, Event>;
export type EngineView<Chosen extends Setup> = GameView<Chosen, State, Action, Event>;

/** What the views of Tetris and Custom Tetris have in common. */
export const ENGINE_VIEW = {
  coach: blocksCoach,
  realTime: true,
  adopt(settings, state) {
    const handling = handlingOf(settings);
    return fingerprint(handling) === fingerprint(state.handling) ? undefined : { type: 'adopt', handling };
  },
  outdates: ({ type }, state) =>
    type === 'locked' && state.pieces.length === rulesAt(state).pieces ? ['hardDrop', 'secondHardDrop'] : [],
  isHold: (action) => action.type === 'press' && ['left', 'right', 'softDrop'].includes(action.command),
  takeBack: (state) => (canTakeBack(state) ? { type: 'takeBack' } : undefined),
  isRace: (setup) => rulesAt({ setup, level: setup.firstLevel }).clock !== undefined,
  showsRival(setup) {
    const { gravity, garbage, dealing } = rulesAt({ setup, level: setup.firstLevel });
    // Versus has its second well already, and a puzzle's replay is its solution.
    return gravity === 'always' && garbage !== 'versus' && dealing !== 'fixed';
  },
  charge: (command, ticks) => (isCommand(command) ? { type: 'charge', command, ticks } : undefined),
  isNaturalPoint: ({ type }) => type === 'locked' || type === 'undone' || type === 'roundEnded',
} satisfies Partial<EngineView<Setup>>;

export function keyAction(command: Command, down: boolean, hand: Hand = 0): Action {
  return { type: down ? 'press' : 'release', command, hand };
}
