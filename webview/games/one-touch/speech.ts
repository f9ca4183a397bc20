import { bearing, choicesInOrder, startingAim } from '../../../src/games/one-touch/aim';
import { type Figure, nodesInUse, otherEnd, type Pass } from '../../../src/games/one-touch/figure';
import type { Event, State } from '../../../src/games/one-touch/state';
import { type Progress, progressOf, type Refusal } from '../../../src/games/one-touch/stroke';
import { groupBy, itemAt } from '../../../src/primitives/lists';
import { orList, plural, sentences, t } from '../../../src/primitives/words';
import type { Cue } from '../../kit/game-view';
import { arpeggio, pitch, type Sound } from '../../kit/tones';

const DIRECTIONS = [
  t('up'),
  t('upper right'),
  t('right'),
  t('lower right'),
  t('down'),
  t('lower left'),
  t('left'),
  t('upper left'),
];

export const REFUSALS: Readonly<Record<Refusal, string>> = {
  redraw: t('You already drew that line.'),
  jump: t('No jumping: follow a line.'),
  'wrong-way': t('One way: follow the arrow.'),
  'no-edges': t('That dot has no lines.'),
};

export const DEAD_END = t('Dead end. Undo or start over.');

const nameOf = (figure: Figure, node: number): string => itemAt(figure.nodes, node).id;

function wayTo(figure: Figure, from: number, to: number): string {
  const eighths = Math.round((bearing(figure, from, to) * DIRECTIONS.length) / (2 * Math.PI));
  return `${nameOf(figure, to)} ${itemAt(DIRECTIONS, eighths % DIRECTIONS.length)}`;
}

/** "B, 3 lines left": all that a player needs to know of a node to find the odd ones. */
export function describeNode(figure: Figure, { remaining }: Progress, node: number): string {
  return plural(itemAt(remaining, node).length, '{node}, {count} line left', '{node}, {count} lines left', {
    node: nameOf(figure, node),
  });
}

/** What is special about the passes from a node to one neighbor. */
function describePasses(passes: readonly Pass[], node: number): string {
  const kinds = passes.map(({ oneWay, from }) =>
    !oneWay ? '' : from === node ? t('one-way out') : t('one-way in'),
  );
  const times = ['', '', t('twice')][passes.length] ?? t('{count} times', { count: passes.length });
  return [times, ...new Set(kinds)].map((word) => word && ` ${word}`).join('');
}

function edgesAt(figure: Figure, { remaining }: Progress, node: number, to: number): string {
  const passes = itemAt(remaining, node).filter((pass) => otherEnd(pass, node) === to);
  return wayTo(figure, node, to) + describePasses(passes, node);
}

function describeAim({ figure, stroke }: State, aim: number | null): string {
  const progress = progressOf(figure, stroke);
  if (aim === null) return DEAD_END;
  if (progress.pen === undefined) return t('Start at {node}.', { node: describeNode(figure, progress, aim) });
  return t('To {node}.', { node: edgesAt(figure, progress, progress.pen, aim) });
}

/** Where the pen is and where it can go, with the edge that Enter would take first. */
function describePen(state: State, aim = startingAim(state).node): string {
  const { figure, stroke } = state;
  const progress = progressOf(figure, stroke);
  const { pen, left } = progress;
  if (pen === undefined) return t('Pick a dot to start.');
  const position = t('At {node}, {left} to go.', { node: nameOf(figure, pen), left });
  if (aim === null) return sentences(position, DEAD_END);
  const others = choicesInOrder(figure, stroke).filter((node) => node !== aim);
  const ways = [aim, ...others].map((node) => edgesAt(figure, progress, pen, node));
  return sentences(position, t('To {node}.', { node: orList(ways) }));
}

function describeHint({ figure, stroke, hint }: State): string | undefined {
  if (!hint) return undefined;
  if (hint.keep < stroke.length) return adviceToUndo(hint.keep, stroke.length);
  const pen = stroke.at(-1);
  return pen === undefined
    ? t('Hint: start at {node}.', { node: nameOf(figure, hint.next) })
    : t('Hint: go to {node}.', { node: wayTo(figure, pen, hint.next) });
}

export function adviceToUndo(keep: number, length: number): string {
  return keep === 0
    ? t('Hint: start over from a different dot.')
    : plural(length - keep, 'Hint: undo {count} step.', 'Hint: undo {count} steps.');
}

/** Every edge that is left, node by node. */
export function describeFigure(state: State, aim: number | null): string {
  const { figure, stroke } = state;
  const progress = progressOf(figure, stroke);
  const nodes = nodesInUse(progress.remaining).map((node) => {
    const neighbors = groupBy(itemAt(progress.remaining, node), (pass) => String(otherEnd(pass, node)));
    const edges = [...neighbors.keys()].map((to) => edgesAt(figure, progress, node, Number(to)));
    return `${describeNode(figure, progress, node)}: ${edges.join(', ')}.`;
  });
  return sentences(describePen(state, aim), ...nodes);
}

/** Two octaves of a major scale from middle C. A longer stroke comes down it again, and so on. */
const SCALE = [60, 62, 64, 65, 67, 69, 71, 72, 74, 76, 77, 79, 81, 83, 84];
const UP_AND_DOWN = [...SCALE, ...SCALE.slice(1, -1).reverse()];

const BUZZ: Sound = [{ wave: 'square', hertz: 130, slideTo: 100, seconds: 0.12, volume: 0.25 }];
const SIGH: Sound = [{ wave: 'triangle', hertz: 220, slideTo: 150, at: 0.14, seconds: 0.3 }];
const TICK: Sound = [{ wave: 'sine', hertz: 900, seconds: 0.03, volume: 0.15 }];
const CHIME = arpeggio([81, 88], 0.07, 'sine');
const FANFARE = arpeggio([72, 76, 79, 84, 88], 0.08);

function noteFor({ stroke }: State, volume = 0.5): Sound {
  const note = itemAt(UP_AND_DOWN, Math.max(0, stroke.length - 1) % UP_AND_DOWN.length);
  return [{ wave: 'triangle', hertz: pitch(note), seconds: 0.28, volume }];
}

export function cueOfAim(state: State, aim: number | null): Cue {
  return { sound: aim === null ? SIGH : TICK, say: describeAim(state, aim) };
}

export function cueOf(event: Event, state: State): Cue | undefined {
  switch (event.type) {
    case 'drew':
      return { sound: noteFor(state), say: describePen(state) };
    case 'stuck':
      return { sound: [...noteFor(state), ...SIGH], say: describePen(state) };
    case 'undid':
      return {
        sound: noteFor(state, 0.2),
        say: sentences(t('Undone.'), describePen(state), describeHint(state)),
      };
    case 'refused':
      return { sound: BUZZ, say: REFUSALS[event.why] };
    case 'hinted':
      return { sound: CHIME, say: describeHint(state) };
    case 'aimed':
    case 'asked':
      return undefined;
    case 'solved':
      return { sound: FANFARE, say: t('Solved.') };
  }
}
