import { quarterTurnsTo, screenSize } from '../../../src/games/custom-tetris/screen';
import { isBlinking } from '../../../src/games/tetris/obstacles';
import type { Rules } from '../../../src/games/tetris/rules';
import type { State } from '../../../src/games/tetris/state';
import { itemAt } from '../../../src/lists';
import { sprite, type Easel } from '../../shell/canvas';
import type { Painter } from '../../shell/game-view';
import { Blocks } from './blocks';
import type { Effects } from './effects';
import { keyTag, paintPieces, paintTag } from './falling';
import { cornerOf, type Scene } from './scene';
import { StackPicture } from './stack';

/** In smaller cells the grid would be most of what there is to see. */
const LEAST_GRID_PIXELS = 6;

function emptyWell({ size, cell, theme }: Scene): HTMLCanvasElement {
  const [width, height] = [size.width * cell, size.depth * cell];
  return sprite(width, height, (pen) => {
    pen.fillStyle = theme.field;
    pen.fillRect(0, 0, width, height);
    if (cell < LEAST_GRID_PIXELS) return;
    pen.fillStyle = theme.grid;
    for (let x = cell; x < width; x += cell) pen.fillRect(x, 0, 1, height);
    for (let y = cell; y < height; y += cell) pen.fillRect(0, y, width, 1);
  });
}

function paintObstacleMove(scene: Scene, state: State): void {
  if (!state.obstacleMove) return;
  const { pen, cell, theme, blocks } = scene;
  const { from, to } = state.obstacleMove;
  pen.drawImage(blocks.target(), ...cornerOf(scene, to));

  pen.beginPath();
  for (const [left, top] of [cornerOf(scene, from), cornerOf(scene, to)])
    pen.lineTo(left + cell / 2, top + cell / 2);
  pen.strokeStyle = theme.palette.grey;
  pen.lineWidth = scene.pixelRatio;
  pen.setLineDash([2 * scene.pixelRatio, 4 * scene.pixelRatio]);
  pen.stroke();

  if (!isBlinking(state) && !theme.reducedMotion) return;
  pen.fillStyle = theme.field;
  pen.globalAlpha = 0.7;
  pen.fillRect(...cornerOf(scene, from), cell, cell);
  pen.globalAlpha = 1;
}

/** Paints the well of one level. `handKeys` label the pieces where there are two. */
export function wellPainter(
  { context: pen, width, height, pixelRatio, theme }: Easel,
  { size, direction, shapes, pieces }: Rules,
  effects: Effects,
  handKeys: readonly string[],
): Painter<State> {
  const { columns, rows } = screenSize(size, direction);
  const cell = Math.max(1, Math.floor(Math.min(width / columns, height / rows)));
  const radians = (quarterTurnsTo(direction) * Math.PI) / 2;
  const blocks = new Blocks(shapes, cell, radians, theme);
  const scene = { pen, size, cell, pixelRatio, theme, blocks, stack: new StackPicture(size, cell, blocks) };
  const ground = emptyWell(scene);
  const tags = pieces === 2 ? handKeys.map((keys, hand) => keyTag(scene, keys, hand === 1)) : [];
  const turned = new DOMMatrix()
    .translate((columns * cell) / 2, (rows * cell) / 2)
    .rotate(quarterTurnsTo(direction) * 90)
    .translate(-ground.width / 2, -ground.height / 2);

  return (state, { now }) => {
    pen.setTransform(turned);
    pen.drawImage(ground, 0, 0);
    scene.stack.update(state.well);
    const animating = effects.paint(scene, now);
    paintObstacleMove(scene, state);
    paintPieces(scene, state);
    pen.resetTransform();
    if (tags.length > 0)
      for (const piece of state.pieces) paintTag(scene, state, piece, itemAt(tags, piece.hand));
    return animating;
  };
}
