import { FIELD_HEIGHT, FIELD_WIDTH, type Point } from '../../../src/games/invaders/field';
import type { Boss, Event, State } from '../../../src/games/invaders/state';
import { range } from '../../../src/primitives/lists';
import { clamp } from '../../../src/primitives/numbers';
import type { Hue } from '../../kit/theme';
import { BOSS_HUES, cycled, hueOf, POWER_HUES } from './art/hues';
import { CAUGHT, DODGED, giftLabel, type Label, LIFE_LOST, pointsLabel } from './labels';
import type { Brush, Sprite } from './sprite-sheet';
import type { Sprites } from './sprites';

/** A sprite that flies out, slowing, while it changes size and fades. Times are in milliseconds. */
interface Spark extends Point {
  readonly sprite: Sprite;
  readonly born: number;
  readonly life: number;
  readonly flightX: number;
  readonly flightY: number;
  readonly fall: number;
  readonly firstZoom: number;
  readonly lastZoom: number;
}

const SHAKE_MS = 260;
const KICK_MS = 110;
const WINCE_MS = 340;
const BLAST_GAP_MS = 110;
const SWEEP_MS = 400;
const SWEEP_START: Point = { x: FIELD_WIDTH / 2, y: FIELD_HEIGHT };
/** A ring that is enlarged further looks blurred. */
const MAX_RING_ZOOM = 1.8;
const LABEL_RISE = 14;
const LABEL_BOTTOM = FIELD_HEIGHT - 70;

/** From 1 at `since` down to 0. */
function waning(since: number, life: number, now: number): number {
  return clamp(0, 1, 1 - (now - since) / life);
}

/** What the field shows of events. When `still`, only words appear, and they do not move. */
export class Effects {
  private readonly sparks: Spark[] = [];
  private now = 0;
  private shaken = -Infinity;
  private shakeReach = 0;
  private fired = -Infinity;
  private bossHit = -Infinity;
  private bossBurst = -Infinity;

  constructor(
    private readonly sprites: Sprites,
    private readonly still: boolean,
  ) {}

  react(event: Event, state: State, now: number): void {
    this.now = now;
    switch (event.type) {
      case 'fired':
        this.fired = now;
        break;
      case 'squashed':
        this.burst(event.bug, hueOf(event.bug, state.mode), 9, 34);
        if (event.points > 0) this.label(pointsLabel(event.points), event.bug);
        break;
      case 'dented':
      case 'vanished':
        this.burst(event.bug, event.type === 'dented' ? hueOf(event.bug, state.mode) : 'gray', 5, 24);
        break;
      case 'dodged':
        this.label(DODGED, event.bug);
        break;
      case 'collected':
        this.burst(event.at, POWER_HUES[event.power], 10, 46);
        this.label(giftLabel(event.power), event.at);
        break;
      case 'bossHit':
        // A strong build lands dozens of shots a second, and a burst for each would hide the boss.
        if (now - this.bossBurst >= BLAST_GAP_MS) {
          this.bossBurst = now;
          this.burst(event.at, 'yellow', 6, 24);
        }
        this.bossHit = now;
        break;
      case 'monolithSplit':
        this.shake(8);
        this.burst(event.at, 'gray', 26, 120);
        break;
      case 'purged':
        if (!this.still) this.add(this.sprites.sweep, SWEEP_START, SWEEP_MS, { flightY: -FIELD_HEIGHT });
        break;
      case 'bossBeaten':
        this.explodeBoss(event.at);
        if (event.points > 0) this.label(pointsLabel(event.points, 22), event.at);
        break;
      case 'caught':
        this.burst(event.at, POWER_HUES.tryCatch, 12, 60);
        this.label(CAUGHT, event.at);
        break;
      case 'hurt':
        this.shake(6);
        this.burst(event.at, 'red', 14, 64);
        this.label(LIFE_LOST, event.at);
        break;
      case 'lost':
        this.explodeKeyboard(state.keyboard);
        break;
      default:
    }
  }

  /** How far the field is shaken sideways. */
  shakeAt(now: number): number {
    const strength = waning(this.shaken, SHAKE_MS, now);
    return strength === 0 ? 0 : this.shakeReach * strength * Math.sin(now / 14);
  }

  /** The keyboard's recoil after a shot, fading from 1 to 0. */
  kickAt(now: number): number {
    return this.still ? 0 : waning(this.fired, KICK_MS, now);
  }

  /** The boss's wince, fading from 1 to 0. It outlasts a reload, so steady fire does not make it flicker. */
  winceAt(now: number): number {
    return this.still ? 0 : waning(this.bossHit, WINCE_MS, now);
  }

  paint(brush: Brush, now: number): void {
    const { sparks } = this;
    if (sparks.length === 0) return;
    let kept = 0;
    for (const spark of sparks) {
      const age = (now - spark.born) / spark.life;
      if (age >= 1) continue;
      sparks[kept++] = spark;
      if (age < 0) continue;
      const flown = 1 - (1 - age) * (1 - age) * (1 - age);
      brush.stampZoomed(
        spark.sprite,
        spark.x + spark.flightX * flown,
        spark.y + spark.flightY * flown + spark.fall * age * age,
        spark.firstZoom + (spark.lastZoom - spark.firstZoom) * flown,
        Math.min(1, 2 - 2 * age),
      );
    }
    if (kept < sparks.length) sparks.length = kept;
  }

  private add(sprite: Sprite, { x, y }: Point, life: number, motion: Partial<Spark>): void {
    const { born = this.now, flightX = 0, flightY = 0, fall = 0, firstZoom = 1, lastZoom = 1 } = motion;
    this.sparks.push({ sprite, x, y, born, life, flightX, flightY, fall, firstZoom, lastZoom });
  }

  private label(label: Label, { x, y }: Point): void {
    const sprite = this.sprites.label(label);
    const margin = sprite.halfWidth / this.sprites.scale;
    const at = { x: clamp(margin, FIELD_WIDTH - margin, x), y: clamp(2 * LABEL_RISE, LABEL_BOTTOM, y) };
    this.add(sprite, at, 45 * label.size, { flightY: this.still ? 0 : -LABEL_RISE });
  }

  private shake(reach: number): void {
    if (this.still) return;
    this.shaken = this.now;
    this.shakeReach = reach;
  }

  private burst(at: Point, hue: Hue, shards: number, reach: number, born = this.now): void {
    if (this.still) return;
    const lastZoom = Math.min(MAX_RING_ZOOM, reach / 38);
    this.add(this.sprites.rings[hue], at, 150 + reach, { born, firstZoom: 0.25, lastZoom });
    for (let shard = 0; shard < shards; shard++) {
      const angle = (2 * Math.PI * (shard + Math.random())) / shards;
      const flight = reach * (0.6 + 0.7 * Math.random());
      this.add(this.sprites.shards[hue], at, 280 + 3 * reach, {
        born,
        flightX: flight * Math.cos(angle),
        flightY: flight * Math.sin(angle),
        fall: reach / 3,
        firstZoom: 1 + reach / 80,
        lastZoom: 0.4,
      });
    }
  }

  /** The boss swells under a string of small blasts, and vanishes in a large one. */
  private explodeBoss(at: Boss): void {
    if (this.still) return;
    const blasts = 4;
    const hue = cycled(BOSS_HUES, at.rank);
    const body = cycled(this.sprites.boss(at).wincing, 0);
    this.shake(8);
    this.add(body, at, (blasts + 1) * BLAST_GAP_MS, { lastZoom: 1.2 });
    for (const blast of range(blasts)) {
      const spot = { x: at.x + 32 * Math.cos(2.4 * blast), y: at.y + 22 * Math.sin(2.4 * blast) };
      this.burst(spot, blast % 2 ? hue : 'yellow', 8, 40, this.now + blast * BLAST_GAP_MS);
    }
    this.burst(at, hue, 26, 120, this.now + blasts * BLAST_GAP_MS);
  }

  private explodeKeyboard(at: Point): void {
    if (this.still) return;
    this.burst(at, 'gray', 18, 80);
    for (const index of range(12)) {
      this.add(cycled(this.sprites.looseCaps, index), at, 1000, {
        flightX: 22 * (index - 5.5),
        flightY: -70 - 130 * Math.random(),
        fall: 170,
      });
    }
  }
}
