import * as vscode from 'vscode';
import { gameCalled } from '../../games/catalog';
import { t } from '../../primitives/words';
import { homeGameOf, titleOf } from '../../runs/plan';
import { STATUS_BAR } from '../../settings/general';
import { plainLabel } from '../adapters/plain-text';
import type { Breaks } from './breaks';
import type { Services } from './services';

/** Offers the latest paused run, for those who switch it on. */
export function showPausedRun(breaks: Breaks, { router, runs, settings }: Services): vscode.Disposable {
  let item: vscode.StatusBarItem | undefined;

  function update(): void {
    if (settings.get(STATUS_BAR)) void runs.load();
    const plan = settings.get(STATUS_BAR) && !breaks.isPlaying ? runs.paused[0]?.plan : undefined;
    if (!plan) return item?.hide();
    const home = gameCalled(homeGameOf(plan)).descriptor;
    const title = `${home.title}: ${titleOf(gameCalled(plan.game).descriptor, plan)}`;
    item ??= vscode.window.createStatusBarItem('breakArcade.suspended', vscode.StatusBarAlignment.Right);
    item.name = 'Break Arcade';
    item.text = `$(game) ${plainLabel(title)}`;
    item.tooltip = t('Return to this game');
    item.accessibilityInformation = { label: t('Return to {title}', { title }) };
    item.command = { title: t('Play'), command: 'breakArcade.play', arguments: [home.id] };
    item.show();
  }

  update();
  return vscode.Disposable.from(
    runs.onDidChange(update),
    settings.onDidChange(update),
    router.onDidChangeSurface(update),
    {
      dispose: () => item?.dispose(),
    },
  );
}
