import './kit/language';
import { effect } from '@preact/signals';
import { render } from 'preact';
// Before the games' styles, which build on these.
import './shell/styles/parts.css';
import './shell/styles/terms.css';
import './shell/styles/pages.css';
import './shell/styles/stage.css';
import { App } from './shell/App';
import { VIEWS } from './games/registry';
import { connect, replayInput, skipMenu } from './shell/browser';
import type { Shell } from './shell/state/shell';

function replacePicture(shell: Shell): void {
  const app = Object.assign(document.createElement('div'), { id: 'app' });
  document.getElementById('app')?.replaceWith(app);
  const input = skipMenu(shell, handover.takeInput());
  render(<App shell={shell} />, app);
  void replayInput(input);
}

function start(): void {
  const shell = connect(Object.values(VIEWS), handover);
  // The first picture stays until there is a screen to take its place.
  const stopWaiting = effect(() => {
    if (!shell.navigation.screen.value) return;
    queueMicrotask(() => {
      stopWaiting();
      replacePicture(shell);
    });
  });
}

// Posting a message notes its caller's line. Called from here, that would have the whole bundle parsed again.
queueMicrotask(start);
