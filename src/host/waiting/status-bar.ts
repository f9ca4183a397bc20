import * as vscode from 'vscode';
import { plural, t } from '../../primitives/words';
import { WORK_STATUS } from '../../settings/general';
import type { JobState } from '../../waiting/jobs';
import { isWorthShowing } from '../../waiting/rows';
import { jobTitle, STATE_WORDS } from '../../waiting/shown';
import { countedRows, countsOf } from '../../waiting/status';
import { plainLabel } from '../adapters/plain-text';
import { LIST_WORK } from '../ids';
import type { WorkBoard } from './work-board';
import { setting } from './work-watcher';

const ICONS: Readonly<Record<JobState, string>> = {
  waiting: 'bell-dot',
  failed: 'error',
  working: 'sync',
  stopped: 'terminal',
  done: 'pass',
  idle: 'terminal',
};

/** Counts the machine's work in the status bar, which shows nothing while all is idle. */
export function showWorkStatus(board: WorkBoard): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('breakArcade.work', vscode.StatusBarAlignment.Left);
  item.name = t('Break Arcade: Work Status');
  item.command = LIST_WORK;

  function update(): void {
    const rows = countedRows(board.rows, setting(WORK_STATUS), board.own.hasAgents);
    const { needYou, working } = countsOf(rows);
    if (needYou + working === 0) return item.hide();
    const label = [
      needYou > 0 && plural(needYou, '{count} needs you', '{count} need you'),
      working > 0 && t('{count} working', { count: working }),
    ]
      .filter(Boolean)
      .join(' · ');
    item.text = `$(${needYou > 0 ? ICONS.waiting : 'hubot'}) ${label}`;
    item.accessibilityInformation = { label };
    item.tooltip = rows
      .map((row) => `${jobTitle(board.shownJob(row))}: ${STATE_WORDS[row.lead.state]}`)
      .join('\n');
    item.backgroundColor = needYou > 0 ? new vscode.ThemeColor('statusBarItem.warningBackground') : undefined;
    item.show();
  }

  update();
  return vscode.Disposable.from(
    item,
    board.onDidChange(update),
    vscode.workspace.onDidChangeConfiguration(update),
  );
}

/** A picker that follows the work while it is open. */
export function listWork(board: WorkBoard): void {
  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { readonly id: string }>();
  picker.title = t('Your Work');
  picker.placeholder = t('Select an item to go to it');
  picker.keepScrollPosition = true;
  const buttons = [{ iconPath: new vscode.ThemeIcon('close'), tooltip: t('Dismiss') }];

  function update(): void {
    const items = board.rows.filter(isWorthShowing).map((row) => ({
      id: row.lead.id,
      label: `$(${ICONS[row.lead.state]}) ${plainLabel(jobTitle(board.shownJob(row)))}`,
      description: row.lead.isUnheard ? t('not monitored') : STATE_WORDS[row.lead.state],
      buttons,
    }));
    if (JSON.stringify(items) === JSON.stringify(picker.items)) return;
    // Enter must go to the row that was chosen, wherever a change has moved it.
    const active = picker.activeItems[0]?.id;
    picker.items = items;
    if (active) picker.activeItems = items.filter(({ id }) => id === active);
  }

  const following = board.onDidChange(update);
  picker.onDidTriggerItemButton(({ item }) => board.dismissJob(item.id));
  picker.onDidAccept(() => {
    const [chosen] = picker.selectedItems;
    picker.hide();
    if (chosen) void board.showJob(chosen.id);
  });
  picker.onDidHide(() => {
    following.dispose();
    picker.dispose();
  });
  update();
  picker.show();
}
