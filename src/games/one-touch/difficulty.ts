// Three habits solve most figures: start at an odd node, never cut off the rest, and take arrows first. A figure is as
// hard as it is likely to defeat them. Endless Hard picks its figures by `habitStrokes`, so that must never change.

import { Dice, seeded } from '../../contract/random';
import { itemAt } from '../../primitives/lists';
import { t } from '../../primitives/words';
import { type Adjacency, adjacencyOf, type Figure, otherEnd, type Pass } from './figure';
import { canLeave, passCount } from './stroke';
import { verdictOf } from './verdict';

/** Whether the two ends of a pass are joined by nothing else that is left to draw. */
function isBridge(adjacency: Adjacency, drawn: ReadonlySet<Pass>, bridge: Pass): boolean {
  const reached = new Set([bridge.from]);
  for (const node of reached) {
    for (const pass of itemAt(adjacency, node)) {
      if (pass === bridge || drawn.has(pass)) continue;
      const next = otherEnd(pass, node);
      if (next === bridge.to) return false;
      reached.add(next);
    }
  }
  return true;
}

/** How many passes the habits draw before they are stuck. Where they leave a choice, the dice make it. */
function strokeLength(adjacency: Adjacency, start: number, dice: Dice): number {
  const drawn = new Set<Pass>();
  for (let pen = start; ;) {
    const left = itemAt(adjacency, pen).filter((pass) => !drawn.has(pass));
    const open = dice.shuffled(left.filter((pass) => canLeave(pass, pen)));
    const pass = open
      .sort((one, other) => Number(other.oneWay) - Number(one.oneWay))
      .find((each) => left.length === 1 || !isBridge(adjacency, drawn, each));
    if (!pass) return drawn.size;
    drawn.add(pass);
    pen = otherEnd(pass, pen);
  }
}

/**
 * Plays strokes by the habits, and yields whether each drew the whole figure. If arrows rule out one of the two odd
 * nodes, the player is assumed to see that.
 */
export function* habitStrokes(figure: Figure, tries: number, dice: Dice): Generator<boolean> {
  const verdict = verdictOf(figure);
  if (!verdict.drawable) return;
  const { starts } = verdict;
  const adjacency = adjacencyOf(figure);
  for (let attempt = 0; attempt < tries; attempt++)
    yield strokeLength(adjacency, itemAt(starts, attempt % starts.length), dice) === passCount(figure);
}

/** The fraction of strokes made by the habits that draw the whole figure. */
export function chanceOf(figure: Figure, tries: number): number {
  return [...habitStrokes(figure, tries, new Dice(seeded(1)))].filter(Boolean).length / tries;
}

/** Each rating, with the lowest chance that earns it. */
const RATINGS = [
  [t('Easy'), 0.8],
  [t('Medium'), 0.3],
  [t('Hard'), 0.05],
] as const;
/** The edges drawn for one rating, so that a large figure takes no longer than a small one. */
const STEPS = 8000;

export function ratingOf(figure: Figure): string {
  const chance = chanceOf(figure, Math.ceil(STEPS / Math.max(1, figure.edges.length)));
  return RATINGS.find(([, least]) => chance >= least)?.[0] ?? t('Expert');
}
