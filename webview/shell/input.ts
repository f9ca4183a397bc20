import { MUTE } from '../../src/settings/general';
import { bindingsOf, controlsFor, SHELL_KEYS } from '../../src/settings/keys';
import { belongsToEditor, consume, focusWithin } from '../kit/focus';
import { backToWork, settings, toggleSetting } from './host';
import { leaveRun, liveRun, page, playPlan, question, resumeRun, screen, show, startRun } from './navigation';
import { guardAgainstHammering, hammering } from './run/hammering';
import type { LiveRun } from './run/live-run';

/** After Tab, Enter and Space press the button that was reached, even in play. */
let tabbed = false;
/** Keys that went down for the game, and whose repeats and release are therefore not for anything else. */
const playedKeys = new Set<string>();

export function listenToKeys(): void {
  // Capturing, so that a hammered key reaches no field or button.
  document.addEventListener('keydown', handledBy(keyForRun), { capture: true });
  document.addEventListener('keydown', handledBy(keyForShell));
  document.addEventListener('keyup', (event) => {
    if (!playedKeys.delete(event.code)) return;
    liveRun.value?.keys.release(event.code);
    consume(event);
  });
  document.addEventListener('pointerdown', () => (tabbed = false));
  addEventListener('blur', () => playedKeys.clear());
}

function handledBy(handle: (event: KeyboardEvent) => boolean): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.code === 'Tab') tabbed = true;
    if (!belongsToEditor(event) && !event.isComposing && handle(event)) consume(event);
  };
}

function keyForRun({ code, repeat, target }: KeyboardEvent): boolean {
  const run = liveRun.value;
  if (!run || code === 'Escape') return false;
  if (run.phase.value !== 'playing') return isHammered(run, code, repeat);
  if (tabbed && target instanceof HTMLButtonElement && ['Enter', 'Space'].includes(code)) return false;
  if (!run.keys.uses(code)) return false;
  tabbed = false;
  playedKeys.add(code);
  run.keys.press(code, repeat);
  return true;
}

function isHammered(run: LiveRun, code: string, repeat: boolean): boolean {
  if (repeat && playedKeys.has(code)) return true;
  if (!hammering.value) return false;
  // Where a name is about to be asked for, R may be its first letter.
  if (!run.keys.uses(code)) return shellControl(code) === undefined || run.ending?.rank !== undefined;
  playedKeys.add(code);
  guardAgainstHammering();
  return true;
}

function shellControl(code: string): string | undefined {
  return controlsFor(bindingsOf(SHELL_KEYS, settings.value), code)[0];
}

function keyForShell({ code, key, repeat, target }: KeyboardEvent): boolean {
  const inField =
    target instanceof Element && target.matches('input:not([type=checkbox], [type=range]), select');
  if (code === 'Escape') {
    if (!repeat) goBack(inField);
    return true;
  }
  // A held Enter would press whatever button comes next, too.
  if (key === 'Enter' && liveRun.value?.phase.value !== 'playing')
    return repeat || (!(target instanceof HTMLButtonElement) && pressPrimary());

  const control = inField ? undefined : shellControl(code);
  const run = page.value || question.value ? undefined : liveRun.value;
  const action = control === 'mute' ? () => toggleSetting(MUTE) : run && actionOn(run, control);
  if (!repeat) action?.();
  return action !== undefined;
}

function actionOn(run: LiveRun, control: string | undefined): (() => void) | undefined {
  const phase = run.phase.value;
  if (control === 'pause' && phase === 'playing') return () => run.pause();
  if (control === 'pause' && phase === 'paused') return () => resumeRun(run);
  if (control === 'restart' && phase === 'paused') return () => startRun(run.header.plan);
  if (control === 'restart' && phase === 'over') return () => playPlan(run.header.plan);
  return undefined;
}

function pressPrimary(): boolean {
  const primary = [...document.querySelectorAll<HTMLElement>('main .primary')].findLast(
    (button) => button.offsetParent && !button.closest('[inert]'),
  );
  primary?.click();
  return primary !== undefined;
}

function goBack(inField: boolean): void {
  const shown = screen.value;
  if (question.value) question.value = undefined;
  else if (page.value) page.value = undefined;
  else if (inField) focusWithin(document.querySelector('main .actions'));
  else if (shown.name === 'home') backToWork();
  else if (shown.name !== 'run') show({ name: 'home' });
  else if (shown.run.phase.value === 'playing') shown.run.pause();
  else if (shown.run.phase.value === 'paused') backToWork();
  else leaveRun();
}
