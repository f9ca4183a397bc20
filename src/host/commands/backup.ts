import * as vscode from 'vscode';
import { backupFileName, makeBackup, restoreFile } from '../../arcade/backups';
import { ANY_BACKUP_FILE } from '../../migrations/formats';
import { t } from '../../primitives/words';
import { readJson } from '../adapters/replay-files';
import type { Services } from '../breaks/services';
import { fileNameOf } from '../files';
import { writeChosen } from '../foreign-folder';
import type { Commands } from '../ids';

const FILTERS = { [t('Break Arcade backup')]: ['json'] };

/** The backup and restore commands. Each takes a file as an optional argument. */
export function backupCommands(services: Services): Commands {
  return {
    async backUp(given) {
      const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
      const defaultUri = folder && vscode.Uri.joinPath(folder, backupFileName(new Date()));
      const file =
        given instanceof vscode.Uri
          ? given
          : await vscode.window.showSaveDialog({
              title: t('Back Up Scores and Packs'),
              defaultUri,
              filters: FILTERS,
            });
      if (file) await writeBackup(file, services);
    },
    async restore(given) {
      const file =
        given instanceof vscode.Uri
          ? given
          : (
              await vscode.window.showOpenDialog({ title: t('Restore Scores and Packs'), filters: FILTERS })
            )?.[0];
      if (file) await restore(file, services);
    },
  };
}

async function writeBackup(file: vscode.Uri, services: Services): Promise<void> {
  const { text, contents, leftOut } = await makeBackup(services);
  await writeChosen(file, text);
  services.reporter.inform(
    t(
      'Backed up {contents} to {fsPath}. Paused games, .arcade.xml files, and other workspaces’ packs aren’t included.',
      { contents: contents || t('nothing'), fsPath: file.fsPath },
    ),
  );
  if (leftOut) services.reporter.warn(leftOut);
}

async function restore(file: vscode.Uri, services: Services): Promise<void> {
  const { reporter } = services;
  const reading = await readJson(ANY_BACKUP_FILE, file);
  const hasFolder = Boolean(vscode.workspace.workspaceFolders?.length);
  const { done, failures } = await restoreFile(services, fileNameOf(file), reading, hasFolder);
  for (const failure of failures) reporter.warn(failure);
  if (done) reporter.inform(done);
}
