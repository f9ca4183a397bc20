import { computed, signal } from '@preact/signals';
import { ticksIn } from '../../../src/contract/time';
import { fullHealth, phaseOf } from '../../../src/games/invaders/boss';
import type { Choosing, State, Upgrade } from '../../../src/games/invaders/state';
import { formatInteger } from '../../../src/primitives/words';

const SCENE_TICKS = ticksIn(2000);

/** A count that changes several times a second. It writes its own text, which is cheaper than a signal. */
export class Counter {
  private readonly text = new Text();
  private count = -1;

  readonly mount = (element: HTMLElement | null): void => element?.replaceChildren(this.text);

  show(count: number): void {
    if (count === this.count) return;
    this.count = count;
    this.text.data = String(count);
  }
}

/** What the page shows of a run. Nothing is touched until its number changes. */
export class Stats {
  readonly bugs = new Counter();
  readonly shots = new Counter();
  private readonly points = signal(0);
  readonly score = computed(() => formatInteger(this.points.value));
  readonly wave = signal(0);
  readonly lives = signal(0);
  readonly bossHealth = signal(0);
  readonly bossFullHealth = signal(0);
  readonly monolithPhase = signal<number | undefined>(undefined);
  readonly scene = signal(0);
  readonly choice = signal<Choosing | undefined>(undefined);
  readonly owned = signal<readonly Upgrade[]>([]);
  /** Only Refactor has set bonuses. */
  readonly isTiered: boolean;
  private shownScene = 0;

  constructor(state: State) {
    this.isTiered = state.mode === 'tiered';
    this.afterEvent(state);
    this.afterTick(state);
  }

  /** These change only with an event, so a frame need not look at them. */
  afterEvent({ score, wave, lives, boss, upgrades }: State): void {
    if (upgrades) this.owned.value = upgrades.owned;
    this.points.value = score;
    this.wave.value = wave.number;
    this.lives.value = lives;
    this.bossHealth.value = boss ? boss.health : 0;
    if (boss) this.bossFullHealth.value = fullHealth(boss);
    this.monolithPhase.value = boss?.isMonolith ? phaseOf(boss) : undefined;
  }

  afterTick({ bugs, shots, ticks, phase }: State): void {
    this.choice.value = phase.name === 'choosing' ? phase : undefined;
    this.bugs.show(bugs.length);
    this.shots.show(shots.length);
    const scene = Math.floor(ticks / SCENE_TICKS);
    if (scene === this.shownScene) return;
    this.shownScene = scene;
    this.scene.value = scene;
  }
}
