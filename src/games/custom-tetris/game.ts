import type { Game } from '../../contract/game';
import type { Action, Event } from '../blocks/actions';
import { engine } from '../blocks/game';
import { CustomSetup } from '../blocks/setup';
import type { State } from '../blocks/state';

export const customTetris: Game<CustomSetup, State, Action, Event> = { ...engine, setupSchema: CustomSetup };
