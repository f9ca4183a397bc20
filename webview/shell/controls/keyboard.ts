import type { Element } from '../../../src/packs/xml/element';
import { verbatim } from '../../../src/primitives/words';
import { device } from '../../kit/controls/device';
import { addKeyLabels, revealsLabel } from '../../kit/controls/Keys';
import { belongsToEditor, consume } from '../../kit/keyboard';
import type { KeyPress } from '../state/input';
import { acceptsPaste } from '../state/pasting';
import type { Shell } from '../state/shell';

const FIELDS = verbatim('input:not([type=checkbox], [type=range]), select, textarea');

export function listenToKeys({ input, host }: Shell): void {
  function learnKey(event: KeyboardEvent): void {
    if (event.isTrusted) device.value = 'keys';
    if (!revealsLabel(event)) return;
    addKeyLabels({ [event.code]: event.key });
    host.post({ type: 'keyLabel', code: event.code, label: event.key });
  }
  const offeredTo = (uses: (press: KeyPress) => boolean) => (event: KeyboardEvent) => {
    if (!belongsToEditor(event) && !event.isComposing && uses(pressOf(event))) consume(event);
  };
  document.addEventListener(
    'keydown',
    (event) => {
      if (belongsToEditor(event)) input.handleShortcut(pressOf(event));
      else learnKey(event);
    },
    { capture: true },
  );
  // This listener captures, so that a key still being mashed for the game reaches no field or button.
  document.addEventListener(
    'keydown',
    offeredTo((press) => input.pressForRun(press)),
    { capture: true },
  );
  document.addEventListener(
    'keydown',
    offeredTo((press) => input.pressForShell(press)),
  );
  document.addEventListener('keyup', (event) => {
    if (input.release(event.code)) consume(event);
  });
}

/** The editor turns Ctrl+V into this event too, so the page needs no permission to read the clipboard. */
export function listenToPaste(shell: Shell): void {
  document.addEventListener('paste', ({ target, clipboardData }) => {
    const isInField = target instanceof Element && target.matches(FIELDS);
    if (!isInField && acceptsPaste(shell.navigation))
      shell.go({ place: 'paste', text: clipboardData?.getData('text/plain') ?? '' });
  });
}

function pressOf({ code, key, repeat, target }: KeyboardEvent): KeyPress {
  const isIn = (selector: string): boolean => target instanceof Element && target.matches(selector);
  const inField = isIn(FIELDS);
  return {
    code,
    repeat,
    text: /^.$/u.test(key) ? key : undefined,
    on: inField ? 'field' : isIn('button') ? 'button' : 'other',
  };
}
