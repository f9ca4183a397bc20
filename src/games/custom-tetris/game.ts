import type { Game } from '../../contract/game';
import type { Action, Event } from '../blocks/actions';
import { engine } from '../blocks/game';
import { CustomSetup } from '../blocks/setup';
import type { State } from '../blocks/state';

export const customTetris: Game<CustomSetup, State, Action, Event> = {
  ...engine,
  // 2: of two pieces that fall upwards, each starts on the side of its keys.
  revision: 2,
  setupSchema: CustomSetup,
};
