// Where a shared link leads, and what it opens. A link is one of these prefixes and then a code.

import { webAddress } from '../primitives/web-address';
import { t } from '../primitives/words';
import { readShared, type Refusal, type SharedGame } from './pasted-text';

/** The path of the editor's address that opens a challenge. */
export const PLAY_PATH = '/play';

/** The code goes after "#", so it never reaches a server. */
export function pagePrefix(address: string): string | undefined {
  const page = webAddress(address);
  return page && `${page}#`;
}

export function editorPrefix(scheme: string, extensionId: string): string {
  return `${scheme}://${extensionId}${PLAY_PATH}?code=`;
}

export function readLink(code: string, games: readonly string[]): SharedGame | Refusal {
  return (
    readShared(code, games) ?? { refusal: t('This link doesn’t contain a game. It may have been cut off.') }
  );
}
