import type * as vscode from 'vscode';
import { Arcade } from './host/arcade/arcade';
import { createServices } from './host/arcade/services';
import { showSuspendedRun } from './host/arcade/status-bar';
import { backupCommands } from './host/commands/backup';
import { breakCommands } from './host/commands/breaks';
import { packCommands } from './host/commands/packs/commands';
import { playCommands } from './host/commands/play';
import { scoreCommands } from './host/commands/scores';
import { registerPackEditor } from './host/pack-editor/register';
import { registerCommands } from './host/register-commands';

export function activate(context: vscode.ExtensionContext): void {
  const services = createServices(context);
  const arcade = new Arcade(services);
  context.subscriptions.push(
    arcade,
    registerCommands({
      ...playCommands(arcade, services),
      ...breakCommands(arcade),
      ...scoreCommands(arcade, services),
      ...backupCommands(services),
      ...packCommands(arcade, services),
    }),
    registerPackEditor(arcade, services),
    showSuspendedRun(arcade, services),
  );
}
