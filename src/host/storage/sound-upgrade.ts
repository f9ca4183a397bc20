import * as vscode from 'vscode';
import { MUTE, SOUND_SETTINGS } from '../../settings/general';

/** Synced, so that a choice which is made later on one machine does not unmute the next. */
export const SOUND_UPGRADED_KEY = 'soundUpgraded';

/** Earlier releases were not muted by default. Whoever had tuned their sound goes on hearing it. */
export async function keepChosenSound(globalState: vscode.Memento): Promise<void> {
  if (globalState.get(SOUND_UPGRADED_KEY)) return;
  const configuration = vscode.workspace.getConfiguration('breakArcade');
  const chosen = SOUND_SETTINGS.filter(({ key }) => configuration.inspect(key)?.globalValue !== undefined);
  if (chosen.length > 0 && !chosen.includes(MUTE))
    await configuration.update(MUTE.key, false, vscode.ConfigurationTarget.Global);
  await globalState.update(SOUND_UPGRADED_KEY, true);
}
