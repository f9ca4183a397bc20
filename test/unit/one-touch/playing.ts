import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Figure } from '../../../src/games/one-touch/figure';
import { oneTouch } from '../../../src/games/one-touch/game';
import { figureSetup } from '../../../src/games/one-touch/setup';
import { finish } from '../../../src/games/one-touch/solver';
import { type Action, Arrow, Command, type State } from '../../../src/games/one-touch/state';
import { AIMING } from '../../../webview/games/one-touch/cursor';
import { cueOf } from '../../../webview/games/one-touch/speech';
import type { Cue } from '../../../webview/kit/game-view';
import { sketch } from './sketch';

export const begin = (figure: Figure) => oneTouch.start(figureSetup(figure), 1);

/** A word of a script, as the releases that logged the aim recorded it. */
function actionFor(state: State, word: string): Action {
  const node = state.figure.nodes.findIndex(({ id }) => id === word);
  if (node >= 0) return { type: 'visit', node };
  return (v.is(Arrow, word) ? { type: 'aim', arrow: word } : { type: word }) as Action;
}

/**
 * Plays a script on a sketch or from a state, as the board does: a node's letter touches it, and any other word is a
 * control. Gives the last step, with the aim, the last cue and the log.
 */
export function play(from: string | State, script: string) {
  let step = { state: typeof from === 'string' ? begin(sketch(from)) : from, events: [] };
  let cue: Cue;
  const log: Action[] = [];
  const aim = signal(AIMING.start(step.state));
  function act(action: Action) {
    log.push(action);
    step = oneTouch.act(step.state, action) as typeof step;
    for (const event of step.events) {
      aim.value = AIMING.follow(event, step.state, aim.value);
      cue = cueOf(event, step.state);
    }
  }
  for (const word of script.split(' ')) {
    const action = actionFor(step.state, word);
    if (action.type === 'visit') aim.value = { ...aim.value, isShown: false };
    if (action.type === 'visit' || v.is(Command, word)) act(action);
    else AIMING.press(word, step.state, aim, { act, cue: (given) => (cue = given) } as never);
  }
  return { ...step, aim: aim.value.node, cue, log };
}

/** The state after a script whose every word was logged. */
export function playLogged(figure: string, script: string): State {
  return script
    .split(' ')
    .reduce((state, word) => oneTouch.act(state, actionFor(state, word)).state, begin(sketch(figure)));
}

/** Plays the solver's answer through the rules. */
export function playOut(from: State): State {
  const answer = finish(from.figure, from.stroke) ?? [];
  return answer.reduce((state, node) => oneTouch.act(state, { type: 'visit', node }).state, from);
}

export const spelt = ({ figure, stroke }: State) => stroke.map((node) => figure.nodes[node].id).join(' ');
