import { engine } from '../../../src/games/blocks/game';
import { TURNS } from '../../../src/games/blocks/kicks';
import {
  bottomOf,
  cellsOf,
  fits,
  ghostOf,
  hasLanded,
  moved,
  stacked,
  turned,
} from '../../../src/games/blocks/piece';
import { EMPTY, fullRows, isFree, OBSTACLE, withoutRows } from '../../../src/games/blocks/well';

/** About seven keys a second, which a practised player manages. */
const TICKS_PER_KEY = 8;
const TURN_KEYS = [[], ['clockwise'], ['anticlockwise'], ['halfTurn']];

/** How good the well is with the piece locked there: low, even, and with no covered gaps. */
function worth(state, piece) {
  const locked = stacked(state, piece);
  const lines = fullRows(locked);
  const well = withoutRows(locked, lines);
  const isBlock = (x, y) => !isFree(well, x, y) && well.rows[y]?.[x] !== OBSTACLE;
  let roughness = 0;
  let covered = 0;
  for (let x = 0; x <= well.width; x++) {
    let roofed = false;
    for (let y = well.rows.length; y >= 0; y--) {
      if (roofed && well.rows[y][x] === EMPTY) covered++;
      roofed ||= isBlock(x, y);
      if (isFree(well, x, y) !== isFree(well, x - 1, y)) roughness++;
      if (isFree(well, x, y) !== isFree(well, x, y - 1)) roughness += 2;
    }
  }
  const walls = 2 * (well.rows.length + 1);
  const height = cellsOf(state, piece).reduce((sum, { y }, _, cells) => sum + y / cells.length, 0);
  return 3 * lines.length - 4 * height - 3 * (roughness - walls) - 8 * covered;
}

/** Every place that the piece reaches by sliding, with the keys that take it there. */
function slides(state, start) {
  const reached = [start];
  for (const [key, side] of [
    ['left', -1],
    ['right', 1],
  ]) {
    let { piece, keys } = start;
    while (fits(state, (piece = moved(piece, side, 0))))
      reached.push({ piece, keys: (keys = [...keys, key]) });
  }
  return reached;
}

/** The keys that take the piece to its best place: a turn, a slide and a drop, or a drop and a tuck. */
export function bestKeys(state, piece, { tucks = true } = {}) {
  const drop = ({ piece, keys }) => {
    const dropped = ghostOf(state, piece);
    return { piece: dropped, keys, sunk: [...keys, ...Array(piece.y - dropped.y).fill('softDrop')] };
  };
  const straight = TURN_KEYS.map((keys) => ({
    keys,
    piece: keys[0] ? turned(state, piece, TURNS[keys[0]]) : piece,
  }))
    .filter(({ piece }) => piece)
    .flatMap((start) => slides(state, start))
    .map(drop);
  const tucked = (tucks ? straight : []).flatMap(({ piece, sunk }) =>
    slides(state, { piece, keys: sunk }).slice(1).map(drop),
  );
  const places = new Map();
  for (const place of [...straight, ...tucked]) {
    const name = `${place.piece.turn} ${place.piece.x} ${place.piece.y}`;
    if (!places.has(name) && hasLanded(state, place.piece)) places.set(name, place);
  }
  const ranked = [...places.values()].map(({ piece, keys }) => ({ keys, worth: worth(state, piece) }));
  return [...(ranked.sort((one, other) => other.worth - one.worth)[0]?.keys ?? []), 'hardDrop'];
}

/** Places one piece by pressing keys while time passes. `see` is shown each step with the state before it. */
export function playPiece(state, see = () => {}) {
  const step = (next) => {
    see(state, next);
    state = next.state;
  };
  while (state.phase.name === 'briefing') step(engine.tick(state));
  if (engine.outcome(state)) return state;

  const [piece] = state.pieces.toSorted((one, other) => bottomOf(state, one) - bottomOf(state, other));
  for (const command of bestKeys(state, piece)) {
    for (const type of ['press', 'release']) step(engine.act(state, { type, command, hand: piece.hand }));
    // A soft drop stands for a key that is held, so it takes no time of its own.
    for (let tick = command === 'softDrop' ? TICKS_PER_KEY : 0; tick < TICKS_PER_KEY; tick++)
      step(engine.tick(state));
  }
  return state;
}

/** Plays until the game is over, or until `enough` says so. */
export function playOn(state, enough = () => false) {
  while (!engine.outcome(state) && !enough(state)) state = playPiece(state);
  return state;
}
