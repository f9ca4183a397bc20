import * as vscode from 'vscode';

const layout = async (): Promise<string> =>
  JSON.stringify(await vscode.commands.executeCommand('vscode.getEditorLayout'));
const turn = (): Thenable<unknown> =>
  vscode.commands.executeCommand('workbench.action.toggleEditorGroupLayout');

/** The editors' layout gives their size in one direction only. A lone group can be turned, unseen, to give the other. */
async function measure(mayTurn: boolean): Promise<{ along: string; across?: string }> {
  if (!mayTurn || vscode.window.tabGroups.all.length > 1) return { along: await layout() };
  const [along, , across] = await Promise.all([layout(), turn(), layout(), turn()]);
  return { along, across };
}

/** Notes the room that the editors have, which is the only sign of what else is open. The function tells whether they have it again. */
export function noteRoom(mayTurn: () => boolean): () => Promise<boolean> {
  const measuring = measure(mayTurn());
  return async () => {
    const [before, now] = [await measuring, await measure(mayTurn())];
    return before.along === now.along && (!before.across || !now.across || before.across === now.across);
  };
}
