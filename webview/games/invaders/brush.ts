import { FIELD_WIDTH } from '../../../src/games/invaders/field';
import type { Easel } from '../../shell/canvas';
import type { Sprite } from './sprites';

const GAUGE_WIDTH = 22;
const GAUGE_HEIGHT = 3;

/** Copies sprites to places in field units. */
export class Brush {
  private readonly context: CanvasRenderingContext2D;
  private readonly scale: number;
  private shiftX = 0;
  private opacity = 1;

  constructor(private readonly easel: Easel) {
    this.context = easel.context;
    this.scale = easel.width / FIELD_WIDTH;
    this.context.fillStyle = easel.theme.foreground;
  }

  /** Starts a frame, all of which is moved sideways by `shake`. */
  begin(shake: number): void {
    this.shiftX = shake;
    this.context.clearRect(0, 0, this.easel.width, this.easel.height);
  }

  /** On whole pixels, which keeps it sharp and makes it a plain copy. */
  stamp({ image, halfWidth, halfHeight }: Sprite, x: number, y: number, opacity = 1): void {
    this.fade(opacity);
    const left = Math.round((x + this.shiftX) * this.scale) - halfWidth;
    this.context.drawImage(image, left, Math.round(y * this.scale) - halfHeight);
  }

  stampZoomed(
    { image, halfWidth, halfHeight }: Sprite,
    x: number,
    y: number,
    zoom: number,
    opacity = 1,
  ): void {
    this.fade(opacity);
    const left = (x + this.shiftX) * this.scale - halfWidth * zoom;
    const top = y * this.scale - halfHeight * zoom;
    this.context.drawImage(image, left, top, 2 * halfWidth * zoom, 2 * halfHeight * zoom);
  }

  /** A small bar, filled to `share`. */
  gauge(x: number, y: number, share: number): void {
    const { context, scale } = this;
    const left = (x - GAUGE_WIDTH / 2) * scale;
    this.fade(0.25);
    context.fillRect(left, y * scale, GAUGE_WIDTH * scale, GAUGE_HEIGHT * scale);
    this.fade(1);
    context.fillRect(left, y * scale, GAUGE_WIDTH * scale * share, GAUGE_HEIGHT * scale);
  }

  private fade(opacity: number): void {
    if (opacity !== this.opacity) this.context.globalAlpha = this.opacity = opacity;
  }
}
