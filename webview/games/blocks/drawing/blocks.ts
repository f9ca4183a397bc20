import type { Shape } from '../../../../src/games/blocks/model/definition';
import { GRAY, isStarred, OBSTACLE, shapeOfBlock } from '../../../../src/games/blocks/model/well';
import { verbatim } from '../../../../src/primitives/words';
import { sprite } from '../../../kit/canvas';
import { mix, type Theme } from '../../../kit/theme';
import {
  BLOCK_PATH,
  BLOCK_UNITS,
  colorVariable,
  inkOn,
  type Look,
  MARK_OPACITY,
  MARK_WIDTH,
  markOf,
  STAR_EDGE,
  STAR_FILL,
  STAR_PATH,
} from './looks';

/** In smaller cells a mark would be a smudge, and a rounded block a dot. */
const MIN_DETAILED_PIXELS = 7;
const OBSTACLE_PATH = 'M3.6.8h4.8l2.8 2.8v4.8l-2.8 2.8H3.6L.8 8.4V3.6z';
const OBSTACLE_HATCHING = 'M2.2 6.6l4.4-4.4M3.3 8.7l5.4-5.4M5.4 9.8l4.4-4.4';

type Pen = CanvasRenderingContext2D;

/** The sprites of one well, each drawn when it is first needed. */
export class Blocks {
  private readonly sprites = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly shapes: readonly Shape[],
    private readonly cell: number,
    /** The well is painted turned by this angle, so its sprites are turned back to stay upright. */
    private readonly radians: number,
    private readonly theme: Theme,
    private readonly look: Look,
  ) {}

  colorOf(shape: number): string {
    return this.shapes[shape]?.color ?? this.theme.variable(colorVariable(shape, this.look.palette));
  }

  /** What a character of the well looks like. */
  solid(content: string): HTMLCanvasElement {
    return this.drawn(content, (pen) => {
      if (content === OBSTACLE) this.drawObstacle(pen);
      else if (content === GRAY) this.drawBody(pen, mix(this.theme.palette.gray, this.theme.field, 0.35));
      else this.drawBlock(pen, shapeOfBlock(content), isStarred(content));
    });
  }

  ghost(shape: number): HTMLCanvasElement {
    return this.drawn(verbatim(`ghost ${shape}`), (pen) => {
      const path = new Path2D('M1.3 1.3h9.4v9.4H1.3z');
      const color = mix(this.colorOf(shape), this.theme.foreground, 0.25);
      pen.strokeStyle = color;
      pen.fillStyle = color;
      pen.lineWidth = Math.max(0.7, BLOCK_UNITS / this.cell);
      pen.stroke(path);
      pen.globalAlpha = 0.13;
      pen.fill(path);
    });
  }

  /** Where an obstacle is about to go. */
  target(): HTMLCanvasElement {
    return this.drawn('target', (pen) => {
      pen.strokeStyle = this.theme.foreground;
      pen.lineWidth = Math.max(0.9, BLOCK_UNITS / this.cell);
      pen.stroke(new Path2D('M5.5 6h1'));
      pen.setLineDash([1.2, 2.2]);
      pen.stroke(new Path2D(OBSTACLE_PATH));
    });
  }

  private drawn(key: string, draw: (pen: Pen) => void): HTMLCanvasElement {
    let picture = this.sprites.get(key);
    if (!picture) {
      picture = sprite(this.cell, this.cell, (pen) => {
        pen.translate(this.cell / 2, this.cell / 2);
        pen.rotate(-this.radians);
        pen.scale(this.cell / BLOCK_UNITS, this.cell / BLOCK_UNITS);
        pen.translate(-BLOCK_UNITS / 2, -BLOCK_UNITS / 2);
        pen.lineCap = 'round';
        pen.lineJoin = 'round';
        draw(pen);
      });
      this.sprites.set(key, picture);
    }
    return picture;
  }

  private drawBody(pen: Pen, color: string): void {
    const body = new Path2D(this.cell >= MIN_DETAILED_PIXELS ? BLOCK_PATH : 'M0 0h12v12H0z');
    const sheen = pen.createLinearGradient(0, 0, 0, BLOCK_UNITS);
    sheen.addColorStop(0, '#ffffff38');
    sheen.addColorStop(0.6, '#ffffff00');
    pen.fillStyle = color;
    pen.fill(body);
    pen.fillStyle = sheen;
    if (!this.theme.highContrast) pen.fill(body);
    pen.strokeStyle = mix(color, this.theme.foreground, this.theme.highContrast ? 0.8 : 0.3);
    pen.lineWidth = 0.6;
    pen.stroke(body);
  }

  private drawBlock(pen: Pen, shape: number, starred: boolean): void {
    this.drawBody(pen, this.colorOf(shape));
    if (starred) {
      pen.fillStyle = STAR_FILL;
      pen.strokeStyle = STAR_EDGE;
      pen.fill(new Path2D(STAR_PATH));
      pen.stroke(new Path2D(STAR_PATH));
    } else if (this.look.hasMarks && this.cell >= MIN_DETAILED_PIXELS) {
      const own = this.shapes[shape]?.color;
      pen.strokeStyle = own === undefined ? this.theme.field : inkOn(own);
      pen.globalAlpha = this.theme.highContrast ? 1 : MARK_OPACITY;
      pen.lineWidth = MARK_WIDTH;
      pen.stroke(new Path2D(markOf(shape)));
    }
  }

  private drawObstacle(pen: Pen): void {
    const body = new Path2D(OBSTACLE_PATH);
    pen.fillStyle = mix(this.theme.palette.gray, this.theme.field, 0.55);
    pen.fill(body);
    pen.strokeStyle = this.theme.foreground;
    pen.lineWidth = 0.8;
    pen.stroke(body);
    pen.stroke(new Path2D(OBSTACLE_HATCHING));
  }
}
