import * as vscode from 'vscode';
import { countsOf } from '../../waiting/status';
import type { Breaks } from '../breaks/breaks';
import type { Services } from '../breaks/services';

/** Sets the context keys that the manifest uses to list a command in the Command Palette only when it applies. */
export function filterPalette({ surfaces }: Breaks, { router, work }: Services): vscode.Disposable {
  const published = new Map<string, boolean>();

  function update(): void {
    const keys = {
      'breakArcade.isShowing': surfaces.visible.length > 0,
      'breakArcade.hasAgents': work.own.hasAgents,
      'breakArcade.needsYou': countsOf(work.rows).needYou > 0,
    };
    for (const [key, value] of Object.entries(keys)) {
      if (published.get(key) === value) continue;
      published.set(key, value);
      void vscode.commands.executeCommand('setContext', key, value);
    }
  }

  update();
  return vscode.Disposable.from(router.onDidChangeSurface(update), work.onDidChange(update));
}
