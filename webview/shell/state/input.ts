import { MUTE } from '../../../src/settings/general';
import { bindingsOf, controlsFor, SHELL_KEYS } from '../../../src/settings/keys';
import type { HostLink } from '../link/host-link';
import type { LiveRun } from '../run/live-run';
import type { Navigation } from './navigation';

/** A key going down, as far as the shell cares. */
export interface KeyPress {
  /** The physical key, as `KeyboardEvent.code`. */
  readonly code: string;
  readonly repeat: boolean;
  /** What has the focus. */
  readonly on: 'button' | 'field' | 'other';
}

const ENTER_KEYS = ['Enter', 'NumpadEnter'];

/** Decides whom a key is for: the game, the shell, or neither. Each method tells whether the key was used. */
export class Input {
  /** After Tab, Enter and Space press the button that was reached, even in play. */
  tabbed = false;
  /** Keys that went down for the game, and whose repeats and release are therefore not for anything else. */
  private readonly playedKeys = new Set<string>();

  constructor(
    private readonly navigation: Navigation,
    private readonly host: Pick<HostLink, 'preferences' | 'backToWork'>,
    private readonly leaveField: () => void,
  ) {}

  /** Asked before any field or button sees the key. */
  pressForRun({ code, repeat, on }: KeyPress): boolean {
    const run = this.navigation.liveRun.value;
    if (!run || code === 'Escape') return false;
    if (run.phase.value !== 'playing') return this.isHammered(run, code, repeat);
    if (this.tabbed && on === 'button' && ['Enter', 'Space'].includes(code)) return false;
    if (!run.keys.uses(code)) return false;
    this.tabbed = false;
    this.playedKeys.add(code);
    run.keys.press(code, repeat);
    return true;
  }

  /** Asked when nothing else has used the key. */
  pressForShell({ code, repeat, on }: KeyPress): boolean {
    const { page, question, liveRun } = this.navigation;
    if (code === 'Escape') {
      if (!repeat) this.goBack(on === 'field');
      return true;
    }
    // A held Enter would press whatever button comes next, too.
    if (ENTER_KEYS.includes(code) && liveRun.value?.phase.value !== 'playing')
      return repeat || (on !== 'button' && this.navigation.doMain());

    const control = on === 'field' ? undefined : this.shellControl(code);
    const run = page.value || question.value ? undefined : liveRun.value;
    const action =
      control === 'mute' ? () => this.host.preferences.toggle(MUTE) : run && this.actionOn(run, control);
    if (!repeat) action?.();
    return action !== undefined;
  }

  release(code: string): boolean {
    if (!this.playedKeys.delete(code)) return false;
    this.navigation.liveRun.value?.keys.release(code);
    return true;
  }

  /** For when the page loses the focus, and so will not hear of any release. */
  forget(): void {
    this.playedKeys.clear();
  }

  private isHammered(run: LiveRun, code: string, repeat: boolean): boolean {
    if (repeat && this.playedKeys.has(code)) return true;
    if (!run.guard.isUp.value) return false;
    // Where a name may be about to be asked for, R may be its first letter.
    const mayAskName = run.outcome?.result !== undefined && run.header.plan.table !== undefined;
    if (!run.keys.uses(code)) return this.shellControl(code) === undefined || mayAskName;
    this.playedKeys.add(code);
    run.guard.raise();
    return true;
  }

  private shellControl(code: string): string | undefined {
    return controlsFor(bindingsOf(SHELL_KEYS, this.host.preferences.all.value), code)[0];
  }

  private actionOn(run: LiveRun, control: string | undefined): (() => void) | undefined {
    const { navigation } = this;
    const phase = run.phase.value;
    if (control === 'pause' && phase === 'playing') return () => run.pause();
    if (control === 'pause' && phase === 'paused') return () => navigation.resumeRun(run);
    if (control === 'restart' && phase === 'paused')
      return () => navigation.startRun(run.view, run.header.plan);
    if (control === 'restart' && phase === 'over')
      return () => navigation.playPlan(run.view, run.header.plan);
    return undefined;
  }

  private goBack(inField: boolean): void {
    const { navigation, host } = this;
    const shown = navigation.screen.value;
    if (navigation.question.value) navigation.answer(false);
    else if (navigation.page.value) navigation.page.value = undefined;
    else if (inField) this.leaveField();
    else if (!shown || shown.name === 'home') host.backToWork();
    else if (shown.name !== 'run') navigation.show({ name: 'home' });
    else if (shown.run.phase.value === 'playing') shown.run.pause();
    else if (shown.run.phase.value === 'paused') host.backToWork();
    else navigation.leaveRun();
  }
}
