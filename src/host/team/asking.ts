import * as vscode from 'vscode';
import { oneLine } from '../../primitives/text';
import { t } from '../../primitives/words';
import { PLAYER_NAME, TEAM_PLACE } from '../../settings/general';
import type { ArcadeSettings } from '../settings';

export async function askName(settings: ArcadeSettings): Promise<string> {
  const typed = await vscode.window.showInputBox({
    title: t('Post to Team'),
    prompt: t('Your name, as the team knows it'),
    ignoreFocusOut: true,
  });
  const name = oneLine(typed ?? '', PLAYER_NAME.longest);
  if (name) await settings.change(PLAYER_NAME.key, name);
  return name;
}

export async function chooseTeamFolder(settings: ArcadeSettings): Promise<void> {
  const [folder] =
    (await vscode.window.showOpenDialog({
      title: t('Choose the Team’s Folder'),
      canSelectFiles: false,
      canSelectFolders: true,
    })) ?? [];
  if (folder)
    await settings.change(TEAM_PLACE.key, folder.scheme === 'file' ? folder.fsPath : folder.toString());
}
