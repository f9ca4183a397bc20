import type { Command } from '../../../../src/games/blocks/model/actions';
import { cellsOf, hasLanded, slideDistance } from '../../../../src/games/blocks/model/piece';
import { rulesAt } from '../../../../src/games/blocks/model/rules';
import { boundsOf } from '../../../../src/games/blocks/model/shapes';
import type { Piece, State } from '../../../../src/games/blocks/model/state';
import { device } from '../../../kit/controls/device';
import type { Pointing } from '../../../kit/controls/pointing';
import type { Timing } from '../../../kit/timing';
import type { BlocksPlay } from './play';
import type { Steering } from './steering';

/** As fast as a held key repeats by default. */
const STEP_MS = 33;
const LONG_CLICK_MS = 250;
/** One flick of a wheel sends many events. */
const WHEEL_REST_MS = 130;
const TAP_PIXELS = 10;
const PULL_PIXELS = 45;
/** A flick goes that far within this time. */
const FLICK_MS = 150;

/** Where a pointer is, in pixels from the well's left wall and along gravity, as if pieces fell down. */
interface Spot {
  readonly across: number;
  readonly along: number;
  readonly at: number;
}

/** A press that has not ended. */
interface Press {
  readonly spots: Spot[];
  /** Where the middle of the piece was, in cells. */
  readonly middle: number;
}

/** Steers a piece by mouse or by touch, one tap of a control at a time. */
export class PiecePointing implements Pointing {
  /** Where the middle of the piece should go, in cells. */
  private target?: number;
  private pressed?: Press;
  private dropsOnArrival = false;
  /** The control that is held down for a soft drop. */
  private softDrop?: string;
  private steppedFrom?: State;
  private piecesSeen = 0;
  private wheeledAt = -Infinity;
  private cancelStep?: () => void;
  private cancelLongClick?: () => void;

  constructor(
    private readonly play: BlocksPlay,
    private readonly steering: Steering,
    private readonly well: () => DOMRect,
    private readonly timing: Timing,
  ) {}

  move(event: PointerEvent): void {
    const spot = this.spotOf(event);
    if (event.pointerType === 'touch') this.drag(spot);
    else if (!this.dropsOnArrival) this.target = spot.across / this.cell;
    this.follow();
  }

  press(event: PointerEvent): void {
    if ((event.target as Element).closest('.tetris-hold')) return this.tap('hold');
    if (event.button === 2) return this.tap('clockwise');
    if (event.button !== 0 || !this.piece) return;
    const { left, width } = boundsOf(cellsOf(this.state, this.piece));
    this.piecesSeen = this.state.tally.pieces;
    this.pressed = { spots: [this.spotOf(event)], middle: left + width / 2 };
    if (event.pointerType === 'touch') this.target = undefined;
    else this.cancelLongClick = this.timing.after(LONG_CLICK_MS, () => this.holdSoftDrop());
  }

  release(event: PointerEvent): void {
    const spots = this.pressed?.spots ?? [];
    const wasSoft = this.softDrop !== undefined;
    const first = spots[0];
    const last = this.spotOf(event);
    this.endPress();
    if (!first) return;
    const flicked = last.along - (spots.findLast(({ at }) => at <= last.at - FLICK_MS) ?? first).along;
    const isTap = [...spots, last].every(
      ({ across, along }) => Math.hypot(across - first.across, along - first.along) < TAP_PIXELS,
    );

    if (event.pointerType !== 'touch') this.dropsOnArrival = !wasSoft;
    else if (isTap) this.tap('clockwise');
    else if (flicked > PULL_PIXELS) this.dropsOnArrival = true;
    else if (flicked < -PULL_PIXELS) this.tap('hold');
    this.follow();
  }

  wheel({ deltaY, timeStamp }: WheelEvent): void {
    if (deltaY === 0 || timeStamp - this.wheeledAt < WHEEL_REST_MS) return;
    this.wheeledAt = timeStamp;
    this.tap(deltaY > 0 ? 'clockwise' : 'anticlockwise');
  }

  follow(): void {
    const { state, piece } = this;
    if (state.tally.pieces !== this.piecesSeen || state.phase.name === 'break') this.forgetPiece();
    // The state is published once a frame, so it does not yet show a step that has just been taken.
    if (!piece || this.cancelStep || state === this.steppedFrom) return;
    const { left, width } = boundsOf(cellsOf(state, piece));
    const side = this.target === undefined ? 0 : Math.sign(Math.round(this.target - width / 2) - left);
    const canStep = side !== 0 && slideDistance(state, piece, side, 0, 1) > 0;
    if (!canStep && !this.dropsOnArrival) return;

    this.steppedFrom = state;
    this.dropsOnArrival &&= canStep;
    this.cancelStep = this.timing.after(STEP_MS, () => {
      this.cancelStep = undefined;
      this.follow();
    });
    this.tap(canStep ? (side < 0 ? 'left' : 'right') : 'hardDrop');
  }

  rest(): void {
    this.endPress();
    this.cancelStep?.();
    this.target = undefined;
    this.cancelStep = undefined;
    this.dropsOnArrival = false;
  }

  private get state(): State {
    return this.play.state.peek();
  }

  /** Of two pieces, the first until it has landed. No piece moves between the rounds of a match. */
  private get piece(): Piece | undefined {
    const { pieces, phase } = this.state;
    if (phase.name === 'break') return undefined;
    return pieces.find((piece) => !hasLanded(this.state, piece)) ?? pieces[0];
  }

  /** The size of a cell, in pixels. */
  private get cell(): number {
    const { width, height } = this.well();
    const { size } = rulesAt(this.state);
    return (width + height) / (size.width + size.depth);
  }

  private spotOf({ clientX: x, clientY: y, timeStamp: at }: PointerEvent): Spot {
    const { left, top, right, bottom } = this.well();
    const spots = {
      down: { across: x - left, along: y },
      left: { across: y - top, along: -x },
      up: { across: right - x, along: -y },
      right: { across: bottom - y, along: x },
    };
    return { ...spots[rulesAt(this.state).direction], at };
  }

  private drag(spot: Spot): void {
    const first = this.pressed?.spots[0];
    const last = this.pressed?.spots.at(-1);
    if (!this.pressed || !first || !last) return;
    this.pressed.spots.push(spot);
    // A flick is never quite straight, and must not take the piece aside.
    if (Math.abs(spot.across - last.across) > Math.abs(spot.along - last.along))
      this.target = (this.target ?? this.pressed.middle) + (spot.across - last.across) / this.cell;
    if (spot.along - first.along > PULL_PIXELS) this.holdSoftDrop();
  }

  /** A gesture was meant for the piece that has gone. A mouse still points, and the next piece goes there too. */
  private forgetPiece(): void {
    if (device.peek() === 'touch') this.target = undefined;
    this.piecesSeen = this.state.tally.pieces;
    this.dropsOnArrival = false;
    this.endPress();
  }

  private holdSoftDrop(): void {
    if (this.softDrop !== undefined) return;
    this.softDrop = this.controlOf('softDrop');
    this.play.control(this.softDrop, true);
  }

  private endPress(): void {
    this.cancelLongClick?.();
    if (this.softDrop !== undefined) this.play.control(this.softDrop, false);
    this.pressed = undefined;
    this.softDrop = undefined;
  }

  private tap(command: Command): void {
    const control = this.controlOf(command);
    this.play.control(control, true);
    this.play.control(control, false);
  }

  private controlOf(command: Command): string {
    return this.steering.controlOf(command, rulesAt(this.state), this.piece?.hand ?? 0);
  }
}
