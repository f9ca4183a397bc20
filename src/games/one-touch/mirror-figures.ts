import { Dice, seeded } from '../../contract/random';
import { itemAt, range } from '../../primitives/lists';
import { habitStrokes } from './difficulty';
import type { Edge, Figure, FigureNode } from './figure';
import { figureOf } from './grid-figures';
import type { Size } from './setup';
import { finish } from './solver';

type Spot = Omit<FigureNode, 'id'>;
export type Link = Pick<Edge, 'from' | 'to'>;

/** Spots in rows around an upright axis. Links come in pairs, each with its mirror image unless it is its own. */
export interface Mesh {
  readonly spots: readonly Spot[];
  readonly outline: readonly Link[][];
  readonly inner: readonly Link[][];
}

/** Rows are 1 apart. */
const SPACINGS = [1, 1, 1.2, 1.4];
const MAX_LINK_LENGTH = 2.1;
/** How near a link may pass to a spot, as a share of the figure's longer side. */
const CLEARANCE = 0.085;

const squared = (one: Spot, other: Spot): number =>
  (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y);

/** Positive where the spot is on one side of the line, and negative on the other. */
const sideOf = (from: Spot, to: Spot, spot: Spot): number =>
  (to.x - from.x) * (spot.y - from.y) - (to.y - from.y) * (spot.x - from.x);

function isNear(spot: Spot, from: Spot, to: Spot, clearance: number): boolean {
  const length = squared(from, to);
  const side = sideOf(from, to, spot);
  return (
    Math.max(squared(spot, from), squared(spot, to)) < length && side * side < clearance * clearance * length
  );
}

function cross([a, b]: readonly [Spot, Spot], [c, d]: readonly [Spot, Spot]): boolean {
  return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
}

/**
 * A random silhouette filled with short links, or undefined if it is too crowded or the wrong size for this many
 * edges.
 */
function meshOf(height: number, widest: number, edges: number, dice: Dice): Mesh | undefined {
  const rows = range(height).map((y) => {
    const isEnd = y === 0 || y === height - 1;
    const count = isEnd ? dice.between(1, widest - 1) : dice.between(2, widest);
    const spacing = dice.pick(SPACINGS);
    return range(count).map((column) => ({ x: (column - (count - 1) / 2) * spacing, y }));
  });
  const spots = rows.flat();
  if (spots.length < 0.45 * edges || spots.length > 0.65 * edges) return undefined;

  const clearance = CLEARANCE * Math.max(height - 1, ...spots.map(({ x }) => 2 * x));
  const endsOf = ({ from, to }: Link): [Spot, Spot] => [itemAt(spots, from), itemAt(spots, to)];
  const mirrors = spots.map((spot) => spots.findIndex(({ x, y }) => x === -spot.x && y === spot.y));
  const taken: Link[] = [];
  const linkOf = (one: number, other: number): Link => ({
    from: Math.min(one, other),
    to: Math.max(one, other),
  });
  const isSame = (one: Link, other: Link): boolean => one.from === other.from && one.to === other.to;

  /** A link may cross its own mirror image, and no other. */
  function take(link: Link): Link[] {
    const ends = endsOf(link);
    if (
      taken.some((other) => isSame(link, other) || cross(ends, endsOf(other))) ||
      spots.some((spot) => isNear(spot, ...ends, clearance))
    )
      return [];
    const image = linkOf(itemAt(mirrors, link.from), itemAt(mirrors, link.to));
    const pair = isSame(link, image) ? [link] : [link, image];
    taken.push(...pair);
    return pair;
  }

  const top = itemAt(rows, 0);
  const bottom = itemAt(rows, height - 1);
  const leftHalf = (row: readonly Spot[]): Spot[] => row.slice(0, Math.floor(row.length / 2) + 1);
  const round = [
    ...leftHalf(top).reverse(),
    ...rows.slice(1, -1).map((row) => itemAt(row, 0)),
    ...leftHalf(bottom),
  ];
  const outline = round
    .slice(1)
    .map((spot, before) => take(linkOf(spots.indexOf(itemAt(round, before)), spots.indexOf(spot))));
  if (outline.some((pair) => pair.length === 0)) return undefined;

  const isInside = (link: Link): boolean => {
    const [from, to] = endsOf(link);
    const y = (from.y + to.y) / 2;
    const reach = -(itemAt(itemAt(rows, Math.floor(y)), 0).x + itemAt(itemAt(rows, Math.ceil(y)), 0).x);
    return Math.abs(from.x + to.x) <= reach && squared(from, to) < MAX_LINK_LENGTH * MAX_LINK_LENGTH;
  };
  const inner = range(spots.length)
    .flatMap((to) => range(to).map((from) => ({ from, to })))
    .filter(isInside)
    .sort((one, other) => squared(...endsOf(one)) - squared(...endsOf(other)))
    .map(take)
    .filter((pair) => pair.length > 0);
  return inner.length > 0 ? { spots, outline, inner } : undefined;
}

interface Recipe {
  readonly rows: readonly number[];
  readonly widest: number;
  /** The number of edges, give or take one. */
  readonly edges: number;
  /** These count an edge and its mirror image as one. */
  readonly twice: number;
  readonly oneWay: number;
}

const RECIPES: Readonly<Record<Size, Recipe>> = {
  small: { rows: [4, 5], widest: 4, edges: 15, twice: 0, oneWay: 0 },
  medium: { rows: [4, 5, 6], widest: 4, edges: 23, twice: 1, oneWay: 2 },
  large: { rows: [5, 6], widest: 5, edges: 37, twice: 2, oneWay: 3 },
};

const MAX_CHANGES = 60;

export function mirrorFigure(size: Size, seed: number): Figure {
  return shapeOf(RECIPES[size], new Dice(seeded(seed)))();
}

const HARD: Recipe = { ...RECIPES.large, oneWay: 5 };
/** How many ways of placing the arrows are tried before the shape is given up. */
const ARROW_TRIES = 12;
const HABIT_TRIES = 40;
const MAX_HABIT_WINS = 5;

/** A large figure whose arrows are placed so that the habits in `difficulty.ts` seldom draw it. */
export function hardFigure(seed: number): Figure {
  const dice = new Dice(seeded(seed));
  for (;;) {
    const withArrows = shapeOf(HARD, dice);
    for (let attempt = 0; attempt < ARROW_TRIES; attempt++) {
      const figure = withArrows();
      if (defeatsHabits(figure, dice)) return figure;
    }
  }
}

function defeatsHabits(figure: Figure, dice: Dice): boolean {
  let wins = 0;
  for (const won of habitStrokes(figure, HABIT_TRIES, dice)) {
    if (won && ++wins > MAX_HABIT_WINS) return false;
  }
  return true;
}

/**
 * Makes a shape that is its own mirror image: an outline, and as much of the mesh inside it as one stroke can draw.
 * Each call of the result gives that shape with newly placed arrows.
 */
function shapeOf(recipe: Recipe, dice: Dice): () => Figure {
  for (;;) {
    const mesh = meshOf(dice.pick(recipe.rows), recipe.widest, recipe.edges, dice);
    const single = mesh && drawableOnce(mesh, dice);
    if (!single) continue;
    // An edge that is drawn twice leaves odd nodes odd and even ones even.
    const double = dice.shuffled(mesh.inner.filter((pair) => !single.includes(pair))).slice(0, recipe.twice);
    const edges = [...edgesOf(single, 1), ...edgesOf(double, 2)];
    if (Math.abs(edges.length - recipe.edges) > 1) continue;
    const figure = figureOf(mesh.spots, edges);
    const stroke = figure.nodes.length === mesh.spots.length && finish(figure, []);
    if (!stroke) continue;
    return () => {
      const oneWays = dice.shuffled(single).slice(0, recipe.oneWay).flat();
      // Shuffled, so that the order of the edges does not spell out the answer.
      return {
        ...figure,
        edges: dice.shuffled(
          edges.map((edge) =>
            oneWays.some((link) => joins(link, edge.from, edge.to)) ? along(stroke, edge) : edge,
          ),
        ),
      };
    };
  }
}

function edgesOf(pairs: readonly (readonly Link[])[], times: 1 | 2): Edge[] {
  return pairs.flat().map((link) => ({ ...link, oneWay: false, times }));
}

/** Takes inner links out and puts them back until just two nodes are odd, and none is a loose end. */
function drawableOnce({ spots, outline, inner }: Mesh, dice: Dice): Link[][] | undefined {
  const degrees = spots.map(() => 0);
  const count = (links: readonly Link[], by: number): void => {
    for (const end of links.flatMap(({ from, to }) => [from, to])) degrees[end] = itemAt(degrees, end) + by;
  };
  const faults = (): number =>
    Math.abs(degrees.filter((degree) => degree % 2 === 1).length - 2) +
    degrees.filter((degree) => degree < 2).length;
  const kept = new Set(inner);
  const toggle = (pair: Link[]): void => {
    const wasKept = kept.delete(pair);
    if (!wasKept) kept.add(pair);
    count(pair, wasKept ? -1 : 1);
  };
  count([...outline, ...inner].flat(), 1);
  for (let change = 0; change < MAX_CHANGES && faults() > 0; change++) {
    const before = faults();
    const pair = dice.pick(inner);
    toggle(pair);
    if (faults() > before) toggle(pair);
  }
  return faults() === 0 ? [...outline, ...kept] : undefined;
}

function joins({ from, to }: Link, one: number, other: number): boolean {
  return from === one && to === other;
}

/** The edge made one-way, in the direction that this stroke draws it. */
function along(stroke: readonly number[], edge: Edge): Edge {
  const isForward = stroke.some((node, step) => joins(edge, node, stroke[step + 1] ?? -1));
  return { ...edge, ...(!isForward && { from: edge.to, to: edge.from }), oneWay: true };
}
