import type { Game } from '../../contract/game';
import type { Action, Event } from '../blocks/actions';
import { engine } from '../blocks/game';
import { TetrisSetup } from '../blocks/setup';
import type { State } from '../blocks/state';

export const tetris: Game<TetrisSetup, State, Action, Event> = { ...engine, setupSchema: TetrisSetup };
