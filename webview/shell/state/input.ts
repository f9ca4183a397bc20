import { needsName } from '../../../src/menus/listing';
import { MUTE } from '../../../src/settings/general';
import { allBindingsOf, controlsFor, SHELL_KEYS } from '../../../src/settings/keys';
import type { Timing } from '../../kit/timing';
import type { HostLink } from '../link/host-link';
import type { LiveRun } from '../run/live-run';
import type { Launcher } from './launcher';
import type { Navigation } from './navigation';

/** A key or a gamepad's button going down, as far as the shell cares. */
export interface KeyPress {
  /** The physical key, as `KeyboardEvent.code`. */
  readonly code: string;
  readonly repeat: boolean;
  /** What it types, if anything. */
  readonly text?: string;
  /** What has the focus. */
  readonly on: 'button' | 'field' | 'other';
}

const ENTER_KEYS = ['Enter', 'NumpadEnter'];
/** The longest that the editor takes to move the focus away. */
const LEAVING_MS = 1500;
/** The longest that a shortcut takes to come back as a message, if it is one that ends the break. */
const SHORTCUT_MS = 300;
/** The longest gap between two keys of a sentence. */
const TYPING_MS = 1000;
/** No typist stays on a key for so long. */
const HOLD_MS = 700;

/** Routes each key to the game, the shell, or neither. Each key handler returns whether it used the key. */
export class Input {
  /** After Tab, Enter and Space press the button that was reached, even in play. */
  tabbed = false;
  /** Keys that went down for the game, and whose repeats and release are therefore not for anything else. */
  private readonly playedKeys = new Set<string>();
  /** Keys pressed before this time were meant for the player's work, so the arcade ignores them. */
  private ignoreKeysUntil = 0;
  /** What has been typed since a shortcut that may yet prove to end the break. */
  private typedAhead = '';
  private isForWork = false;
  /** The last letter that was typed into a paused game, and how long more of the text may follow it. */
  private stray = { code: '', until: 0 };
  private cancelHold?: () => void;

  constructor(
    private readonly navigation: Navigation,
    private readonly launcher: Launcher,
    private readonly host: Pick<HostLink, 'preferences' | 'listing' | 'post' | 'isInEditor'>,
    private readonly timing: Timing,
    private readonly leaveField: () => void,
    private readonly isHidden: () => boolean,
  ) {}

  readonly backToWork = (): void => {
    if (!this.host.isInEditor) return this.launcher.leaveRun();
    this.host.post({ type: 'command', name: 'backToWork' });
    this.handleLeaving(true);
  };

  /** `isForWork` is false where the arcade is only moving. */
  handleLeaving(isForWork: boolean): void {
    if (this.timing.now() >= this.ignoreKeysUntil) this.typedAhead = '';
    this.ignoreKeysUntil = this.timing.now() + LEAVING_MS;
    this.isForWork = isForWork;
    this.forwardTyping('');
  }

  /** Handles a key that belongs to the editor. It may end the break, so the keys right after it are held back. */
  handleShortcut({ code, on }: KeyPress): void {
    if (code === 'Tab') this.tabbed = true;
    else if (
      /^(F\d|Key|Digit)/.test(code) &&
      on !== 'field' &&
      this.host.isInEditor &&
      this.timing.now() >= this.ignoreKeysUntil
    ) {
      this.ignoreKeysUntil = this.timing.now() + SHORTCUT_MS;
      this.typedAhead = '';
      this.isForWork = false;
    }
  }

  /** Offers a key to the run, before any field or button sees it. */
  pressForRun({ code, repeat, text = '', on }: KeyPress): boolean {
    if (this.timing.now() < this.ignoreKeysUntil) {
      if (!repeat) this.forwardTyping(text);
      return true;
    }
    // A hidden page keeps the focus if nothing takes it, as happens in front of the editor's Welcome tab.
    if (this.isHidden()) return true;
    this.launcher.keysDown.add(code);
    if (!repeat) this.cancelHold?.();
    const run = this.navigation.liveRun.value;
    if (!run || code === 'Escape') return false;
    if (this.isStrayText(run, { code, repeat, text, on })) return true;
    if (run.phase.value !== 'playing') return this.isGuarded(run, { code, repeat, on });
    if (this.tabbed && on === 'button' && ['Enter', 'Space'].includes(code)) return false;
    if (!run.keys.uses(code)) return false;
    this.tabbed = false;
    this.playedKeys.add(code);
    run.keys.press(code, repeat);
    return true;
  }

  /** Offers a key to the shell, after nothing else has used it. */
  pressForShell({ code, repeat, on }: KeyPress): boolean {
    if (code === 'Escape') {
      if (!repeat) this.goBack(on === 'field');
      return true;
    }
    // A held Enter would press whatever button comes next, too.
    if (ENTER_KEYS.includes(code) && this.navigation.liveRun.value?.phase.value !== 'playing')
      return repeat || (on !== 'button' && this.navigation.doMain());
    const action = on === 'field' ? undefined : this.actionOf(code);
    if (!repeat) action?.();
    return action !== undefined;
  }

  /** A finger that is still tapping when a game stops keeps its buttons guarded, as a key does. */
  handleTap(): void {
    const run = this.navigation.liveRun.value;
    if (run?.guard.isUp.value && run.phase.value !== 'playing') run.guard.raise();
  }

  release(code: string): boolean {
    // A Mac reports no release of a key that goes up while Cmd is down.
    if (code.startsWith('Meta')) {
      this.navigation.liveRun.value?.keys.releaseAll();
      this.playedKeys.clear();
      this.launcher.keysDown.clear();
    }
    this.launcher.keysDown.delete(code);
    this.navigation.liveRun.value?.keys.release(code);
    return this.playedKeys.delete(code);
  }

  /** Forgets the held keys when the focus changes, since an unfocused page gets no key-up events. */
  forget(): void {
    this.playedKeys.clear();
    this.launcher.keysDown.clear();
    this.ignoreKeysUntil = 0;
  }

  /** Forwards typed text to the editor, since the focus takes a moment to leave and a fast typist does not wait. */
  private forwardTyping(text: string): void {
    this.typedAhead += text;
    if (!this.isForWork || !this.typedAhead) return;
    this.host.post({ type: 'typed', text: this.typedAhead });
    this.typedAhead = '';
  }

  /**
   * Whether the key is part of a text that was meant for the player's work. Its spaces, its Enter and its P would
   * resume a paused game, and the rest would play it.
   */
  private isStrayText(run: LiveRun, { code, repeat, text, on }: KeyPress): boolean {
    const { navigation, launcher, stray } = this;
    const isPaused = run.phase.value === 'paused';
    const hasJustResumed = run.phase.value === 'playing' && run.guard.hasJustResumed;
    if (on === 'field' || navigation.page.value || !(isPaused || hasJustResumed)) return false;
    const isLetter = Boolean(text?.trim()) && this.shellControl(code) === undefined;
    // Just after an interruption, the player is still pressing the game's keys, and those are not text.
    const isPlay = run.keys.uses(code) && (!isPaused || run.guard.isUp.value);
    if (isLetter && !isPlay) {
      if (!repeat) this.stray = { code, until: this.timing.now() + TYPING_MS };
      if (navigation.question.value?.isByKey) navigation.answer(false);
      run.pause();
      return true;
    }
    // A direction may be a letter, and is held down so that it acts when play resumes.
    const isSteering = run.keys.uses(stray.code) && launcher.keysDown.has(stray.code);
    const isText = Boolean(text) || ENTER_KEYS.includes(code);
    return isPaused && isText && !isSteering && this.timing.now() < stray.until;
  }

  /** A word may have the restart key in it any number of times, but never holds it down. */
  private restartIfHeld(code: string): void {
    const { navigation, launcher } = this;
    const asked = navigation.question.value;
    if (!asked?.isByKey) return;
    this.cancelHold = this.timing.after(HOLD_MS, () => {
      if (launcher.keysDown.has(code) && navigation.question.value === asked) navigation.answer(true);
    });
  }

  private isGuarded(run: LiveRun, { code, repeat, on }: KeyPress): boolean {
    if (repeat && this.playedKeys.has(code)) return true;
    if (!run.guard.isUp.value) return false;
    if (on === 'field' && !(ENTER_KEYS.includes(code) && run.keys.uses(code))) return false;
    if (run.keys.uses(code)) {
      this.playedKeys.add(code);
      run.guard.raise();
      return true;
    }
    // Where the name is about to be asked for, R may be its first letter.
    const asksName = needsName(this.host.listing.value, run.header.plan, run.outcome);
    return asksName || this.shellControl(code) === undefined;
  }

  private shellControl(code: string): string | undefined {
    return controlsFor(allBindingsOf(SHELL_KEYS, this.host.preferences.all.value), code)[0];
  }

  private actionOf(code: string): (() => void) | undefined {
    const { navigation, launcher } = this;
    const control = this.shellControl(code);
    const asked = navigation.question.value;
    if (asked?.isByKey && control === 'restart') return () => this.restartIfHeld(code);
    if (control === 'mute') return () => this.host.preferences.toggle(MUTE);
    const run = navigation.page.value || asked ? undefined : navigation.liveRun.value;
    if (control === 'restart' && run)
      return () => {
        launcher.restart(run, { isByKey: true });
        this.restartIfHeld(code);
      };
    if (run?.phase.value === 'over' && run.keys.uses(code, 'undo')) return () => void launcher.takeBack(run);
    if (control === 'pause' && run?.phase.value === 'playing') return () => run.pause();
    if (control === 'pause' && run?.phase.value === 'paused') return () => run.resume();
    return undefined;
  }

  private goBack(inField: boolean): void {
    const { navigation, launcher } = this;
    const shown = navigation.screen.value;
    if (navigation.question.value) navigation.answer(false);
    else if (navigation.page.value) navigation.closePage();
    else if (inField) this.leaveField();
    else if (!shown || shown.name === 'home') this.backToWork();
    else if (shown.name !== 'run') navigation.show({ name: 'home' });
    else if (shown.run.phase.value === 'playing') shown.run.pause();
    else if (shown.run.phase.value === 'paused') this.backToWork();
    else launcher.leaveRun();
  }
}
