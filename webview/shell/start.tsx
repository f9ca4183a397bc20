import { effect } from '@preact/signals';
import { render } from 'preact';
// Before the games' styles, which build on these.
import './styles/parts.css';
import './styles/terms.css';
import './styles/pages.css';
import './styles/stage.css';
import { App } from './App';
import { menuOf } from '../../src/menus/menu';
import { planOf } from '../../src/runs/plan';
import { focusWithin, restoreFocus } from '../kit/focus';
import type { Handover } from '../bridge/handover';
import { addKeyLabels } from '../kit/controls/Keys';
import { browserTiming } from '../kit/timing';
import { warnIfUnanswered } from '../bridge/Warning';
import { listenToGamepads } from './controls/gamepad';
import { listenToKeys, listenToPaste } from './controls/keyboard';
import { listenToPointer } from './controls/pointer';
import { Shell } from './state/shell';
import type { Views } from './state/views';

/** The keys that were pressed on the first picture, and the labels of the buttons that were clicked there. */
type EarlyInput = readonly (KeyboardEvent | string)[];

/** Shows the arcade in the element `#app`. */
export function startShell(views: Views, handover: Handover): void {
  const shell = connect(views, handover);
  // The first picture stays until there is a screen to take its place.
  const stopWaiting = effect(() => {
    if (!shell.navigation.screen.value) return;
    queueMicrotask(() => {
      stopWaiting();
      const app = Object.assign(document.createElement('div'), { id: 'app' });
      document.getElementById('app')?.replaceWith(app);
      const input = skipMenu(shell, handover.takeInput());
      render(<App shell={shell} />, app);
      void replayInput(input);
    });
  });
}

/** Makes a shell, and has the browser tell it of messages, keys and the focus. */
function connect(views: Views, handover: Handover): Shell {
  const shell = new Shell(views, {
    post: handover.post,
    remembered: handover.remembered,
    remember: handover.remember,
    timing: browserTiming,
    pageStorage: handover.pageStorage,
    hasFocus: () => document.hasFocus(),
    takeFocus: () => document.hasFocus() || window.focus(),
    isHidden: () => innerWidth === 0,
    isWide: () => innerWidth > innerHeight,
    leaveField: () => focusWithin(document.querySelector('main .actions')),
  });
  const noteAnswer = warnIfUnanswered();
  handover.listen((message) => {
    noteAnswer();
    shell.receive(message);
  });
  addEventListener('error', ({ error }) => {
    // The browser reports a postponed resize in the same way, with no error.
    if (error) shell.crash(error);
  });
  addEventListener('blur', () => shell.setFocused(false));
  addEventListener('focus', () => {
    restoreFocus();
    shell.setFocused(true);
  });
  // A page that loads in a new window can get the focus with no event.
  addEventListener('keydown', () => shell.isFocused || shell.setFocused(true), { capture: true });
  document.addEventListener('visibilitychange', () => shell.launcher.pause());
  shell.host.keyLabels.subscribe(addKeyLabels);
  listenToKeys(shell);
  listenToPaste(shell);
  listenToPointer(shell);
  listenToGamepads(shell);
  return shell;
}

/** Enter at the picture of a menu starts the game, so the real menu need never be drawn. Gives the input that is left. */
function skipMenu({ navigation, launcher, host }: Shell, input: EarlyInput): EarlyInput {
  // The Enter that ran the command may have come up here.
  const first = input.findIndex((action) => typeof action === 'string' || action.type === 'keydown');
  const event = input[first];
  const screen = navigation.screen.peek();
  const listing = host.listing.peek();
  if (typeof event !== 'object' || event.key !== 'Enter' || screen?.name !== 'menu' || navigation.page.peek())
    return input;
  const { descriptor } = screen.view;
  const menu = menuOf(descriptor, listing, host.runs.peek(), screen.mode);
  if (!menu) return input;
  launcher.playPlan(screen.view, planOf(descriptor, menu.chosen));
  return input.slice(first + 1);
}

/** Does to the real screen what was done to its picture. */
async function replayInput(input: EarlyInput): Promise<void> {
  for (const action of input) {
    // Each may lead to another screen, which must be drawn first.
    await new Promise<void>(queueMicrotask);
    const target = document.activeElement ?? document.body;
    if (typeof action === 'string')
      [...document.querySelectorAll('button')].find(({ textContent }) => textContent === action)?.click();
    else {
      const isUnused = target.dispatchEvent(new KeyboardEvent(action.type, action));
      // The browser presses a button only for a real key.
      if (
        isUnused &&
        action.type === 'keydown' &&
        ['Enter', ' '].includes(action.key) &&
        target instanceof HTMLButtonElement
      )
        target.click();
    }
  }
}
