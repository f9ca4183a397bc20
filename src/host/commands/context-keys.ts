import * as vscode from 'vscode';
import { HEADING } from '../../sharing/pasted-text';
import { countsOf } from '../../waiting/status';
import type { Breaks } from '../breaks/breaks';
import type { Services } from '../breaks/services';

/** Sets the context keys that the manifest uses to list a command only when it applies, and to check off the walkthrough. */
export function publishContextKeys(
  { surfaces }: Breaks,
  { records, router, work }: Services,
): vscode.Disposable {
  const published = new Map<string, boolean>();
  let hasShared = false;

  function update(): void {
    const keys = {
      'breakArcade.isShowing': surfaces.visible.length > 0,
      'breakArcade.hasAgents': work.own.hasAgents,
      'breakArcade.needsYou': countsOf(work.rows).needYou > 0,
      'breakArcade.hasPlayedDaily': Object.values(records.scores.dailies).some(
        ({ attempts }) => attempts.length > 0,
      ),
      'breakArcade.hasShared': hasShared,
    };
    for (const [key, value] of Object.entries(keys)) {
      if (published.get(key) === value) continue;
      published.set(key, value);
      void vscode.commands.executeCommand('setContext', key, value);
    }
  }

  update();
  return vscode.Disposable.from(
    router.onDidChangeSurface(update),
    work.onDidChange(update),
    records.onDidChange(update),
    router.onDidCopy((text) => {
      hasShared ||= text.includes(HEADING);
      update();
    }),
  );
}
