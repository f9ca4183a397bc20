import { signal } from '@preact/signals';
import { ticksIn } from '../../../src/games/game';
import { fullHealth } from '../../../src/games/invaders/boss';
import type { State } from '../../../src/games/invaders/state';

const SCENE_TICKS = ticksIn(2000);

/** What the page shows of a run. A signal that is given the value it has wakes nothing. */
export class Figures {
  readonly score = signal(0);
  readonly wave = signal(0);
  readonly lives = signal(0);
  readonly bugs = signal(0);
  readonly shots = signal(0);
  readonly bossHealth = signal(0);
  readonly bossFullHealth = signal(0);
  readonly scene = signal(0);

  constructor(state: State) {
    this.read(state);
  }

  read({ score, wave, lives, bugs, shots, boss, ticks }: State): void {
    this.score.value = score;
    this.wave.value = wave.number;
    this.lives.value = lives;
    this.bugs.value = bugs.length;
    this.shots.value = shots.length;
    this.bossHealth.value = boss ? boss.health : 0;
    if (boss) this.bossFullHealth.value = fullHealth(boss.rank);
    this.scene.value = Math.floor(ticks / SCENE_TICKS);
  }
}
