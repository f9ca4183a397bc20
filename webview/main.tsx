import { effect } from '@preact/signals';
import { render } from 'preact';
import { VIEWS } from './games/registry';
import { App } from './shell/App';
import { connect, replayInput, skipMenu } from './shell/browser';

const shell = connect(Object.values(VIEWS), handover);
const app = document.createElement('div');

// The first picture stays until there is a screen to take its place.
const stopWaiting = effect(() => {
  if (!shell.navigation.screen.value) return;
  queueMicrotask(() => {
    stopWaiting();
    document.getElementById('app')?.replaceWith(Object.assign(app, { id: 'app' }));
    const input = skipMenu(shell, handover.takeInput());
    render(<App shell={shell} />, app);
    void replayInput(input);
  });
});
