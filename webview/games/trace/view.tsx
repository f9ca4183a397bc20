import { traceCoach } from '../../../src/games/trace/coach';
import { traceDescriptor } from '../../../src/games/trace/descriptor';
import { trace } from '../../../src/games/trace/game';
import type { Action, Event, Setup, State } from '../../../src/games/trace/state';
import type { GameView } from '../../kit/game-view';

export const view: GameView<Setup, State, Action, Event> = {
  descriptor: traceDescriptor,
  game: trace,
  coach: traceCoach,
  realTime: false,
  Tile: () => <svg viewBox="0 0 96 96" />,
  Rules: () => <p>{traceDescriptor.tagline}</p>,
  Board: () => <div />,
  hints: () => [],
  control: () => undefined,
  cue: () => undefined,
  isNaturalPoint: () => true,
};
