import type * as vscode from 'vscode';
import { Arcade } from '../arcade/arcade';
import { createServices, type Services } from '../arcade/services';
import { showSuspendedRun } from '../arcade/status-bar';
import type { Commands } from '../commands';
import { breakCommands } from '../commands/breaks';
import { playCommands } from '../commands/play';
import { scoreCommands } from '../commands/scores';
import { waitingCommands } from '../commands/waiting';
import type { Origin } from '../surfaces/origin';
import { SignalFiles } from '../waiting/signal-files';
import type { WorkWatcher } from '../waiting/work-watcher';

export interface Started {
  readonly services: Services;
  readonly arcade: Arcade;
  readonly commands: Commands;
  showReplay(file: vscode.Uri, tab: vscode.WebviewPanel): Promise<void>;
}

/** All that it takes to play. */
export function startArcade(context: vscode.ExtensionContext, origin: Origin, work: WorkWatcher): Started {
  const services = createServices(context);
  const arcade = new Arcade(services, origin, work);
  const signals = new SignalFiles(work);
  context.subscriptions.push(
    arcade,
    signals,
    arcade.onDidChangePlay(() => (signals.poller.isOn = arcade.isPlaying)),
    showSuspendedRun(arcade, services),
  );
  return {
    services,
    arcade,
    async showReplay(file, tab) {
      arcade.surfaces.showInFileTab(tab, {
        place: 'replay',
        id: (await services.loadReplays()).noteOpened(file),
      });
    },
    commands: {
      ...playCommands(arcade, services),
      ...breakCommands(arcade),
      ...waitingCommands(arcade, services),
      ...scoreCommands(arcade, services),
    },
  };
}
