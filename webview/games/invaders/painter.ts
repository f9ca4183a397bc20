import { agentCount, agentPosition } from '../../../src/games/invaders/agents';
import { BOSS_MOUTH_OFFSET, fullHealth, ticksToVolley } from '../../../src/games/invaders/boss';
import { visibilityOf } from '../../../src/games/invaders/bugs';
import { COMBO_TICKS, multiplierOf } from '../../../src/games/invaders/combo';
import { FIELD_WIDTH } from '../../../src/games/invaders/field';
import { headingOf, SHOT_RADIUS, shotRadiusOf } from '../../../src/games/invaders/keyboard';
import { POWER_TICKS } from '../../../src/games/invaders/powers';
import type { Body, Boss, Bug, Gift, Power, Projectile, State } from '../../../src/games/invaders/state';
import { itemAt } from '../../../src/primitives/lists';
import type { CanvasInfo } from '../../kit/canvas';
import type { Frame } from '../../kit/game-view';
import { cycled } from './art/hues';
import type { Effects } from './effects';
import { DIGIT_LABELS, MULTIPLIER_LABELS } from './labels';
import { Brush, type Sprite } from './sprite-sheet';
import type { Sprites, WalkCycle } from './sprites';

const BUG_POSE_TICKS = 6;
const BOSS_POSE_TICKS = 9;
/** An error swells in the boss's jaws for this long, as a warning. */
const CHARGE_TICKS = 22;
const KICK = 3;
const KNOCK = 7;
const BADGE_OFFSET = 14;
const SHIELD_DROP = 15;
const SAFE_OPACITY = 0.5;
const TROPHY_Y = 95;
const GAUGE_INSET = 20;
const GAUGE_DROP = 13;
const GAUGE_PITCH = 34;

function poseOf({ ageTicks }: Bug, stride: WalkCycle): Sprite {
  return cycled(stride, Math.floor(ageTicks / BUG_POSE_TICKS));
}

/** Draws the field from prepared sprites. */
export class FieldPainter {
  private readonly brush: Brush;
  private readonly multipliers: readonly Sprite[];
  private readonly digits: readonly Sprite[];
  /** A heisenbug never fades below this. */
  private readonly faintest: number;
  private fraction = 0;
  private shotZoom = 1;

  constructor(
    easel: CanvasInfo,
    private readonly sprites: Sprites,
    private readonly effects: Effects,
  ) {
    const { reducedMotion, highContrast } = easel.theme;
    this.brush = new Brush(easel);
    this.multipliers = MULTIPLIER_LABELS.map((label) => sprites.label(label));
    this.digits = DIGIT_LABELS.map((label) => sprites.label(label));
    this.faintest = reducedMotion ? 1 : highContrast ? 0.45 : 0.15;
  }

  paint(state: State, { fraction, now }: Frame): void {
    const { brush, sprites, effects } = this;
    // Once the fight is over nothing moves, though each body still has its last step.
    this.fraction = state.phase.name === 'fighting' ? fraction : 1;
    brush.begin(effects.shakeAt(now));
    state.gifts.forEach(this.paintGift);
    this.shotZoom = shotRadiusOf(state) / SHOT_RADIUS;
    state.shots.forEach(this.paintShot);
    if (state.lives > 0) this.paintKeyboard(state, now);
    this.paintAgents(agentCount(state));
    state.bugs.forEach(state.mode === 'classic' ? this.paintClassicBug : this.paintBug);
    if (state.boss) this.paintBoss(state.boss, now);
    state.bolts.forEach(this.paintBolt);
    if (state.mode !== 'classic') this.paintGauges(state);
    if (state.phase.name !== 'over') effects.paint(brush, now);
    else if (state.phase.ending === 'won') brush.stamp(sprites.trophy, FIELD_WIDTH / 2, TROPHY_Y);
  }

  private xOf({ x, fromX }: Body): number {
    return fromX + (x - fromX) * this.fraction;
  }

  private yOf({ y, fromY }: Body): number {
    return fromY + (y - fromY) * this.fraction;
  }

  private drawAt(sprite: Sprite, body: Body, drop = 0, opacity = 1): void {
    this.brush.stamp(sprite, this.xOf(body), this.yOf(body) + drop, opacity);
  }

  private paintKeyboard({ keyboard, powers }: State, now: number): void {
    const { idle, firing } = itemAt(this.sprites.keyboards, headingOf(keyboard) + 1);
    const sprite = keyboard.trigger === 'idle' ? idle : firing;
    this.drawAt(sprite, keyboard, KICK * this.effects.kickAt(now), keyboard.safeTicks > 0 ? SAFE_OPACITY : 1);
    if (powers.tryCatch) this.drawAt(this.sprites.braces, keyboard);
  }

  private paintAgents(count: number): void {
    for (let agent = 0; agent < count; agent++) {
      const { x, y } = agentPosition(agent, count);
      this.brush.stamp(this.sprites.agent, x, y);
    }
  }

  private paintArmor(bug: Bug, armor: number): void {
    const { brush, digits } = this;
    const x = this.xOf(bug);
    const y = this.yOf(bug) + SHIELD_DROP;
    const tens = Math.floor(armor / 10);
    // A digit's sprite has a margin as wide as the digit, and text has a minimum size on a small field.
    const aside = tens > 0 ? itemAt(digits, 0).halfWidth / this.sprites.scale / 1.8 : 0;
    brush.stamp(this.sprites.shield, x, y);
    if (tens > 0) brush.stamp(cycled(digits, tens), x - aside, y);
    brush.stamp(cycled(digits, armor), x + aside, y);
  }

  // Bound once, so that going through a list makes neither a closure nor an iterator.
  private readonly paintGift = (gift: Gift): void => this.drawAt(this.sprites.gifts[gift.power], gift);
  private readonly paintShot = (shot: Projectile): void => {
    const sprite = cycled(this.sprites.shots, shot.serial);
    if (this.shotZoom === 1) this.drawAt(sprite, shot);
    else this.brush.stampZoomed(sprite, this.xOf(shot), this.yOf(shot), this.shotZoom);
  };
  private readonly paintBolt = (bolt: Projectile): void => this.drawAt(this.sprites.bolt, bolt);
  private readonly paintClassicBug = (bug: Bug): void =>
    this.drawAt(poseOf(bug, cycled(this.sprites.classicBugs, bug.serial)), bug);

  private readonly paintBug = (bug: Bug): void => {
    const { bugs, badges } = this.sprites;
    const opacity = Math.min(1, this.faintest + 1.5 * visibilityOf(bug));
    this.drawAt(poseOf(bug, cycled(bugs[bug.kind], bug.health - 1)), bug, 0, opacity);
    if (bug.armor) this.paintArmor(bug, bug.armor);
    if (!bug.carries) return;
    this.brush.stamp(badges[bug.carries], this.xOf(bug) + BADGE_OFFSET, this.yOf(bug) + BADGE_OFFSET);
  };

  private paintBoss(boss: Boss, now: number): void {
    const { cracks, bolt } = this.sprites;
    const { fierce, wincing } = this.sprites.boss(boss);
    const wince = this.effects.winceAt(now);
    const knock = -KNOCK * wince * wince;
    this.drawAt(
      // The Monolith is hit all the time, so it winces only for a moment in each second.
      cycled(
        wince > 0 && (!boss.isMonolith || boss.ageTicks % 60 < 15) ? wincing : fierce,
        Math.floor(boss.ageTicks / BOSS_POSE_TICKS),
      ),
      boss,
      knock,
    );
    if (!boss.isMonolith && 2 * boss.health <= fullHealth(boss)) this.drawAt(cracks, boss, knock);
    const charge = 1 - (ticksToVolley(boss) - this.fraction) / CHARGE_TICKS;
    if (charge > 0) this.brush.stampZoomed(bolt, this.xOf(boss), this.yOf(boss) + BOSS_MOUTH_OFFSET, charge);
  }

  private paintGauges({ combo, powers }: State): void {
    const multiplier = multiplierOf(combo);
    if (multiplier > 1) {
      const x = FIELD_WIDTH - GAUGE_INSET;
      this.brush.stamp(itemAt(this.multipliers, multiplier - 1), x, GAUGE_INSET);
      this.brush.gauge(x, GAUGE_INSET + GAUGE_DROP, combo.ticksLeft / COMBO_TICKS);
    }
    this.paintPower('autocomplete', powers.autocompleteTicks, 0);
    this.paintPower('fork', powers.forkTicks, powers.autocompleteTicks > 0 ? 1 : 0);
  }

  private paintPower(power: Power, ticksLeft: number, row: number): void {
    if (ticksLeft === 0) return;
    const y = GAUGE_INSET + row * GAUGE_PITCH;
    this.brush.stamp(this.sprites.badges[power], GAUGE_INSET, y);
    this.brush.gauge(GAUGE_INSET, y + GAUGE_DROP, ticksLeft / POWER_TICKS);
  }
}
