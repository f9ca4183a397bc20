// Borrows the side bar and gives it back, while the user may be typing anywhere.
import * as vscode from 'vscode';

/**
 * No API reads a context key. So the manifest has a hidden view whose `when` clause answers the question that is in
 * the key of the same name: the editor registers a view's `toggleVisibility` command only while its clause holds.
 */
const PROBE = 'breakArcade.probe';

/** The containers that can be brought back without the focus, and the views that do so. An absent view does nothing. */
const CONTAINERS = {
  'workbench.view.explorer': ['workbench.explorer.fileView', 'workbench.explorer.emptyView'],
  'workbench.view.scm': ['workbench.scm'],
  'workbench.view.search': ['workbench.view.search'],
  'workbench.view.debug': ['workbench.debug.welcome', 'workbench.debug.variablesView'],
};
type Container = keyof typeof CONTAINERS;
const EXPLORER = 'workbench.view.explorer';

export type SideBarState = Container | 'closed';

/**
 * A list asks whether one of those containers is showing. Every answer is no while the side bar has the focus, while
 * a picker is open, in Zen Mode, or if the arcade's view has been moved to where it could cover a terminal or a chat.
 */
async function holds(question: 'closed' | readonly Container[]): Promise<boolean> {
  await vscode.commands.executeCommand('setContext', PROBE, question);
  const commands = await vscode.commands.getCommands(true);
  void vscode.commands.executeCommand('setContext', PROBE, undefined);
  return commands.includes(`${PROBE}.toggleVisibility`);
}

/** What the side bar shows, if it is safe to replace. Another extension's view is not: it may have the focus unseen. */
export async function replaceableSideBar(): Promise<SideBarState | undefined> {
  if (await holds('closed')) return 'closed';
  for (const container of Object.keys(CONTAINERS) as Container[])
    if (await holds([container])) return container;
  return undefined;
}

export async function showWithoutFocus(view: string): Promise<void> {
  await vscode.commands.executeCommand(`${view}.focus`, { preserveFocus: true });
}

/** Even a side bar that is to be closed gets the Explorer, so that it does not show a game when it is next opened. */
export async function showContainer(state: SideBarState = EXPLORER): Promise<void> {
  await Promise.allSettled(CONTAINERS[state === 'closed' ? EXPLORER : state].map(showWithoutFocus));
}

/**
 * Closing the side bar moves the focus to the file or the terminal, out of a find box or a chat. Only a key in a
 * file proves that it is there already, so this waits for one. Disposing of the result cancels it.
 */
export function closeAtNextKey(): vscode.Disposable {
  const waiting = vscode.Disposable.from(
    vscode.window.onDidChangeTextEditorSelection(async ({ kind, textEditor }) => {
      // An editor with no column is part of something else, such as the Output panel.
      if (kind !== vscode.TextEditorSelectionChangeKind.Keyboard || !textEditor.viewColumn) return;
      waiting.dispose();
      if (await holds([EXPLORER])) await vscode.commands.executeCommand('workbench.action.closeSidebar');
    }),
    // The user may have put the Explorer to use.
    vscode.window.onDidChangeActiveTextEditor(() => void waiting.dispose()),
  );
  return waiting;
}
