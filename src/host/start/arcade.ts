import type * as vscode from 'vscode';
import { Arcade } from '../arcade/arcade';
import { createServices, type Services } from '../arcade/services';
import { showSuspendedRun } from '../arcade/status-bar';
import type { Commands } from '../commands';
import { breakCommands } from '../commands/breaks';
import { playCommands } from '../commands/play';
import { scoreCommands } from '../commands/scores';
import type { Origin } from '../surfaces/origin';

export interface Started {
  readonly services: Services;
  readonly arcade: Arcade;
  readonly commands: Commands;
}

/** All that it takes to play. */
export function startArcade(context: vscode.ExtensionContext, origin: Origin): Started {
  const services = createServices(context);
  const arcade = new Arcade(services, origin);
  context.subscriptions.push(arcade, showSuspendedRun(arcade, services));
  return {
    services,
    arcade,
    commands: {
      ...playCommands(arcade, services),
      ...breakCommands(arcade),
      ...scoreCommands(arcade, services),
    },
  };
}
