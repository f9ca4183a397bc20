import extensionId from 'site:extension-id';
import packs from 'site:packs';
import { type Arcade, createArcade } from '../../src/arcade/arcade';
import type { Surface } from '../../src/arcade/link/surface';
import { builtInPacksOnly } from '../../src/arcade/platform/pack-files';
import type { Platform } from '../../src/arcade/platform/platform';
import { parseJson } from '../../src/contract/format';
import { GAME_IDS } from '../../src/games/catalog';
import { Emitter } from '../../src/primitives/emitter';
import { editorPrefix, readLink } from '../../src/sharing/links';
import { VIEWS } from '../games/registry';
import { startShell } from '../shell/start';
import { Views } from '../shell/state/views';
import { BrowserFiles } from './files';
import { Messages } from './Messages';
import { openBrowserStorage } from './storage';

const DESTINATION_KEY = 'destination';

/** Runs the arcade and its one page side by side. `more` adds to the browser's platform. */
export async function startPage(more: Partial<Platform> = {}): Promise<{ arcade: Arcade; surface: Surface }> {
  const messages = new Messages();
  const { storage, pageStorage, session, settings } = await openBrowserStorage(messages);
  const files = new BrowserFiles(messages);
  const arcade: Arcade = createArcade({
    storage,
    settings,
    reporter: messages,
    packFiles: builtInPacksOnly((name) => packs[name] ?? ''),
    replayFiles: files,
    commands: {
      backUp: () => files.backUp(arcade),
      restore: () => files.restore(arcade),
      openReplay: () => files.pickReplay((id) => surface.go({ place: 'replay', id })),
    },
    clipboard: {
      writeText: (text) => navigator.clipboard.writeText(text),
      readText: () => navigator.clipboard.readText(),
    },
    links: () => ({
      prefix: `${location.origin}${location.pathname}#`,
      editorPrefix: editorPrefix('vscode', extensionId),
    }),
    ...more,
  });

  const toHost = new Emitter<[unknown]>();
  const toPage = new Emitter<[unknown]>();
  const surface = arcade.router.connect('editor', {
    visible: true,
    webview: { postMessage: sendingTo(toPage), onDidReceiveMessage: toHost.event },
  });
  await arcade.start();

  function openLink(): void {
    const code = location.hash.slice(1);
    if (!code) return;
    // A reload goes back to where the player was, and not to the link.
    history.replaceState(null, '', location.pathname + location.search);
    // This undoes a chat's escapes, and unlike decodeURIComponent it does not throw on a stray "%".
    const shared = readLink(new URLSearchParams(`code=${code}`).get('code') ?? '', GAME_IDS);
    if ('refusal' in shared) messages.warn(shared.refusal);
    else surface.go({ place: 'challenge', ...shared });
  }
  openLink();
  addEventListener('hashchange', openLink);
  // The player may have played in another tab.
  addEventListener('focus', () => void arcade.refresh());

  const post = sendingTo(toHost);
  const views = new Views(VIEWS, () => import('../shell/LateScreen'));
  startShell(views, {
    post,
    listen: toPage.event,
    pageStorage,
    remembered: parseJson(session.getItem(DESTINATION_KEY) ?? ''),
    remember: (destination) => session.setItem(DESTINATION_KEY, JSON.stringify(destination)),
    takeInput: () => [],
  });
  post({ type: 'ready' });
  return { arcade, surface };
}

/** Each message is copied, and arrives in a task of its own, as it does between a webview and its host. */
function sendingTo(receiver: Emitter<[unknown]>): (message: unknown) => void {
  const { port1, port2 } = new MessageChannel();
  port2.onmessage = ({ data }: MessageEvent<string>) => receiver.fire(JSON.parse(data));
  return (message) => port1.postMessage(JSON.stringify(message));
}
