import * as vscode from 'vscode';
import { gameCalled } from '../../games/catalog';
import { t } from '../../primitives/words';
import { homeGameOf } from '../../runs/plan';
import { OFFER_BREAK } from '../../settings/general';
import { offerFor } from '../../waiting/offer';
import type { Services } from './services';

const MENTIONED_KEY = 'offerMentioned';
const COUNTDOWN_MS = 2000;
const MENTION_MS = 20_000;

/** Offers a game in the status bar while long work runs, for those who switch it on. It never takes the focus. */
export function offerBreaks({ router, work, runs, settings, globalState }: Services): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('breakArcade.offer', vscode.StatusBarAlignment.Right);
  item.name = t('Break Arcade: Break Suggestion');

  let countdown: ReturnType<typeof setTimeout> | undefined;

  function update(): void {
    const isOn = settings.get(OFFER_BREAK);
    if (isOn) void runs.load();
    else mentionOnce();
    const paused = runs.paused[0] && homeGameOf(runs.paused[0].plan);
    const offer =
      isOn && !work.isPlayerOnBreak ? offerFor(work.own.work.jobs, paused, work.own.clock.now()) : undefined;
    clearTimeout(countdown);
    if (!offer) return item.hide();
    countdown = setTimeout(update, COUNTDOWN_MS);
    const { title } = gameCalled(offer.game).descriptor;
    const { minutes } = offer;
    const question = paused
      ? t('~{minutes} min wait: resume {game}?', { minutes, game: title })
      : t('~{minutes} min wait: play {game}?', { minutes, game: title });
    item.text = `$(coffee) ${question}`;
    item.tooltip = t('The game pauses when your work is done');
    item.command = { title: t('Play'), command: 'breakArcade.play', arguments: [offer.game] };
    item.show();
  }

  /** Mentions the setting once, after work has first paused a game. */
  function mentionOnce(): void {
    if (globalState.get(MENTIONED_KEY) || work.shown.notices.every(({ kind }) => kind === 'time-up')) return;
    void globalState.update(MENTIONED_KEY, true);
    vscode.window.setStatusBarMessage(
      `$(coffee) ${t('Break Arcade can suggest a game during long waits. See Options.')}`,
      MENTION_MS,
    );
  }

  update();
  return vscode.Disposable.from(
    item,
    new vscode.Disposable(() => clearTimeout(countdown)),
    work.onDidChange(update),
    runs.onDidChange(update),
    settings.onDidChange(update),
    router.onDidChangeSurface(update),
  );
}
