import type { WellSize } from '../../../src/games/custom-tetris/definition';
import { EMPTY, type Well } from '../../../src/games/tetris/well';
import { sprite } from '../../shell/canvas';
import type { Blocks } from './blocks';

/** The locked blocks, kept as one picture in which only changed cells are drawn again. */
export class StackPicture {
  private readonly canvas: HTMLCanvasElement;
  private rows: Well['rows'] = [];

  constructor(
    private readonly size: WellSize,
    private readonly cell: number,
    private readonly blocks: Blocks,
  ) {
    this.canvas = sprite(size.width * cell, size.depth * cell, () => undefined);
  }

  update({ rows }: Well): void {
    const pen = rows === this.rows ? null : this.canvas.getContext('2d');
    if (!pen) return;
    const { cell, size } = this;
    for (let y = 0; y < size.depth; y++) {
      if (rows[y] === this.rows[y]) continue;
      const top = (size.depth - 1 - y) * cell;
      for (let x = 0; x < size.width; x++) {
        const [was, is] = [this.rows[y]?.[x] ?? EMPTY, rows[y]?.[x] ?? EMPTY];
        if (is === was) continue;
        if (was !== EMPTY) pen.clearRect(x * cell, top, cell, cell);
        if (is !== EMPTY) pen.drawImage(this.blocks.solid(is), x * cell, top);
      }
    }
    this.rows = rows;
  }

  /** Draws the rows from `bottom` up to, but not including, `top`, raised by a number of cells. */
  draw(pen: CanvasRenderingContext2D, bottom: number, top: number, raised = 0): void {
    const { cell, canvas, size } = this;
    const end = Math.min(top, this.rows.length, size.depth);
    if (end <= bottom) return;
    const [y, height] = [(size.depth - end) * cell, (end - bottom) * cell];
    pen.drawImage(canvas, 0, y, canvas.width, height, 0, y - Math.round(raised * cell), canvas.width, height);
  }
}
