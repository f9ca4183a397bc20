import * as vscode from 'vscode';

export type Commands = Readonly<Record<string, (argument?: unknown) => unknown>>;

/** Registers each handler under "breakArcade." and its name. */
export function registerCommands(commands: Commands): vscode.Disposable {
  return vscode.Disposable.from(
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`breakArcade.${name}`, run),
    ),
  );
}
