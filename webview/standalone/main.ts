import { t } from '../../src/primitives/words';
import { followSystem } from './system';

// The HTML lists each game's files. Asking for a link's now saves waiting for the rest of the page to name them.
const linked = /^#([a-z-]+)/.exec(location.hash)?.[1];
for (const link of document.querySelectorAll<HTMLLinkElement>('link[data-view]'))
  if (link.dataset.view === (linked ?? link.dataset.view)) link.rel = 'modulepreload';

function showFailure(): void {
  const message = Object.assign(document.createElement('p'), { className: 'warning-strip', role: 'alert' });
  message.textContent = t('Couldn’t download the arcade. Check your connection, then reload the page.');
  document.body.prepend(message);
}

// Tables of words are filled as their modules load, so the rest waits for the language.
void followSystem()
  .then(() => import('./start'))
  .then(({ startPage }) => void startPage(), showFailure);
