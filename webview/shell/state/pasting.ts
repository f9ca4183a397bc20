// Where a paste leads: to a start screen or to the league, and never into a run.

import { GAME_IDS } from '../../../src/games/catalog';
import { t } from '../../../src/primitives/words';
import type { Destination } from '../../../src/protocol/destination';
import { finishedAttempt } from '../../../src/records/daily';
import { readChat, readShared } from '../../../src/sharing/pasted-text';
import type { HostLink } from '../link/host-link';
import type { Navigation } from './navigation';

/** Somewhere to go, something to say, or both. */
export interface PasteAnswer {
  readonly destination?: Destination;
  readonly note?: string;
}

/** Ctrl+V is left alone in a run, and wherever the player is in the middle of something else. */
export function acceptsPaste({ screen, page, question }: Navigation): boolean {
  if (question.value) return false;
  if (page.value) return page.value.name === 'team';
  return ['home', 'menu', 'plan', 'learn', 'lacking'].includes(screen.value?.name ?? '');
}

/** Adds any daily results to the league on the way. */
export async function answerPaste(host: HostLink, text: string, isOnTeamPage: boolean): Promise<PasteAnswer> {
  const chat = readChat(text, GAME_IDS);
  if ('refusal' in chat) return { note: chat.refusal };
  const daily = chat.results.find(({ day }) => day !== undefined);
  if (!daily?.day) return startScreenFor(text);

  const report = await host.requests.ask('pasteResults', { text });
  const isAlone = chat.results.length + chat.unread.length === 1;
  const isFinished = finishedAttempt(host.scores.value.dailies[daily.game], daily.day) !== undefined;
  if (!isAlone || isFinished || isOnTeamPage) return { destination: { place: 'team', report } };
  return {
    note: report?.added ? t('Their result was added to your league.') : undefined,
    ...startScreenFor(text),
  };
}

function startScreenFor(text: string): PasteAnswer {
  if (!text.trim()) return { note: t('The clipboard has no text. Copy a shared result first.') };
  const shared = readShared(text, GAME_IDS);
  if (!shared)
    return {
      note: t(
        'No result or challenge found in what you pasted. Copy the entire message, including its link.',
      ),
    };
  return 'refusal' in shared ? { note: shared.refusal } : { destination: { place: 'challenge', ...shared } };
}
