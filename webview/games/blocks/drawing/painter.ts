import { cellsOf, ghostOf } from '../../../../src/games/blocks/model/piece';
import { rulesAt } from '../../../../src/games/blocks/model/rules';
import { onScreen } from '../../../../src/games/blocks/model/screen';
import { boundsOf } from '../../../../src/games/blocks/model/shapes';
import type { Piece, State } from '../../../../src/games/blocks/model/state';
import { blockOf, type Cell, sameCell } from '../../../../src/games/blocks/model/well';
import { isBlinking } from '../../../../src/games/blocks/play/obstacles';
import { itemAt } from '../../../../src/primitives/lists';
import { clamp } from '../../../../src/primitives/numbers';
import { sprite } from '../../../kit/canvas';
import type { Painter } from '../../../kit/game-view';
import type { Effects } from './effects';
import { cornerOf, type Scene } from './scene';

const TAG_FONT_PIXELS = 10;
const TAG_HEIGHT_PIXELS = 15;

function paintPieces(scene: Scene, state: State, withGhosts: boolean): void {
  const { pen, blocks } = scene;
  for (const piece of withGhosts ? state.pieces : []) {
    const ghost = blocks.ghost(piece.shape);
    for (const position of cellsOf(state, ghostOf(state, piece)))
      pen.drawImage(ghost, ...cornerOf(scene, position));
  }
  for (const piece of state.pieces) {
    const cells = cellsOf(state, piece);
    cells.forEach((position, index) => {
      pen.drawImage(blocks.solid(blockOf(piece.shape, index === piece.star)), ...cornerOf(scene, position));
    });
    if (rulesAt(state).pieces === 2) paintOutline(scene, cells, piece.hand === 1);
  }
}

/** Of two pieces, the first has a solid outline and the second a dashed one. */
function paintOutline(scene: Scene, cells: readonly Cell[], dashed: boolean): void {
  const { pen, cell } = scene;
  pen.beginPath();
  for (const { x, y } of cells) {
    const [left, top] = cornerOf(scene, { x, y });
    const edge = (neighbor: Cell, fromX: number, fromY: number, across: number, down: number): void => {
      if (cells.some((other) => sameCell(other, neighbor))) return;
      pen.moveTo(fromX, fromY);
      pen.lineTo(fromX + across, fromY + down);
    };
    edge({ x, y: y + 1 }, left, top, cell, 0);
    edge({ x, y: y - 1 }, left, top + cell, cell, 0);
    edge({ x: x - 1, y }, left, top, 0, cell);
    edge({ x: x + 1, y }, left + cell, top, 0, cell);
  }
  const width = Math.max(scene.pixelRatio, Math.round(cell / 14));
  pen.setLineDash([]);
  pen.strokeStyle = scene.theme.field;
  pen.lineWidth = 2 * width;
  pen.stroke();
  pen.setLineDash(dashed ? [cell / 8, cell / 4, cell / 8, 0] : []);
  pen.strokeStyle = scene.theme.foreground;
  pen.lineWidth = width;
  pen.stroke();
}

/** A label with a hand's keys: filled for the first hand, and hollow for the second. */
function keyTag({ theme, pixelRatio }: Scene, keys: string, hollow: boolean): HTMLCanvasElement {
  const height = TAG_HEIGHT_PIXELS * pixelRatio;
  const font = `600 ${TAG_FONT_PIXELS * pixelRatio}px ${theme.font}`;
  let width = height;
  sprite(1, 1, (pen) => {
    pen.font = font;
    width = Math.ceil(pen.measureText(keys).width + height / 2);
  });
  return sprite(width, height, (pen) => {
    const ground = hollow ? theme.field : theme.foreground;
    const ink = hollow ? theme.foreground : theme.field;
    pen.roundRect(pixelRatio / 2, pixelRatio / 2, width - pixelRatio, height - pixelRatio, height / 4);
    pen.fillStyle = ground;
    pen.fill();
    pen.strokeStyle = theme.foreground;
    pen.lineWidth = pixelRatio;
    pen.stroke();
    pen.font = font;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.fillStyle = ink;
    pen.fillText(keys, width / 2, height * 0.54);
  });
}

/** Paints upright, with the pen not turned: over the piece, or under it where there is no room above. */
function paintTag({ pen, cell, size }: Scene, state: State, piece: Piece, tag: HTMLCanvasElement): void {
  if (tag.width > pen.canvas.width || 2 * tag.height > pen.canvas.height) return;
  const seen = cellsOf(state, piece).map((position) => onScreen(position, size, rulesAt(state).direction));
  const {
    left,
    bottom: top,
    width,
    height,
  } = boundsOf(seen.map(({ column, row }) => ({ x: column, y: row })));
  const gap = tag.height / 5;
  const above = top * cell - gap - tag.height;
  const within = (at: number, most: number): number => Math.round(clamp(0, most, at));
  pen.drawImage(
    tag,
    within((left + width / 2) * cell - tag.width / 2, pen.canvas.width - tag.width),
    within(above >= 0 ? above : (top + height) * cell + gap, pen.canvas.height - tag.height),
  );
}

function paintObstacleMove(scene: Scene, state: State): void {
  if (!state.obstacleMove) return;
  const { pen, cell, theme, blocks } = scene;
  const { from, to } = state.obstacleMove;
  pen.drawImage(blocks.target(), ...cornerOf(scene, to));

  pen.beginPath();
  for (const [left, top] of [cornerOf(scene, from), cornerOf(scene, to)])
    pen.lineTo(left + cell / 2, top + cell / 2);
  pen.strokeStyle = theme.palette.gray;
  pen.lineWidth = scene.pixelRatio;
  pen.setLineDash([2 * scene.pixelRatio, 4 * scene.pixelRatio]);
  pen.stroke();

  if (!isBlinking(state) && !theme.reducedMotion) return;
  pen.fillStyle = theme.field;
  pen.globalAlpha = 0.7;
  pen.fillRect(...cornerOf(scene, from), cell, cell);
  pen.globalAlpha = 1;
}

/** Labels are painted under the pieces, since one piece's label may overlap the other piece. */
function paintTags(scene: Scene, state: State, tags: readonly HTMLCanvasElement[]): void {
  scene.pen.save();
  scene.pen.resetTransform();
  for (const piece of state.pieces) paintTag(scene, state, piece, itemAt(tags, piece.hand));
  scene.pen.restore();
}

/** The upper layer: all that moves. `handKeys` label the pieces where there are two. */
export function motionPainter(
  scene: Scene,
  effects: Effects,
  handKeys: readonly string[],
  withGhosts: boolean,
): Painter<State> {
  const { pen } = scene;
  const tags = handKeys.map((keys, hand) => keyTag(scene, keys, hand === 1));
  // Setting a matrix is slow, so the pen stays turned. This much clears the canvas whichever way it faces.
  const reach = Math.max(pen.canvas.width, pen.canvas.height);
  pen.setTransform(scene.turned);

  return (state, { now }) => {
    pen.clearRect(-reach, -reach, 2 * reach, 2 * reach);
    const animating = effects.paint(scene, now);
    paintObstacleMove(scene, state);
    if (tags.length > 0) paintTags(scene, state, tags);
    paintPieces(scene, state, withGhosts);
    return animating;
  };
}
