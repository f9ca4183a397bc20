import * as vscode from 'vscode';
import type { ReplayFiles } from '../../arcade/platform/platform';
import { t } from '../../primitives/words';
import {
  type FileKind,
  type FileReading,
  readJsonFile,
  refusalOfSize,
  unreadable,
} from '../../sharing/json-file';
import { REPLAY_EXTENSION, REPLAY_FILE } from '../../sharing/replay-file';
import { bytesOf, fileNameOf } from '../files';
import { writeChosen } from '../foreign-folder';
import type { EditorReporter } from './reporter';

/** A file past its kind's limit is refused unread. */
export async function readJson<Value>(kind: FileKind<Value>, file: vscode.Uri): Promise<FileReading<Value>> {
  try {
    const stat = await vscode.workspace.fs.stat(file);
    const refusal = refusalOfSize(kind, stat.size);
    return refusal === undefined ? readJsonFile(kind, await bytesOf(file, stat)) : { refusal };
  } catch (error) {
    return unreadable(error);
  }
}

export function editorReplayFiles(reporter: EditorReporter): ReplayFiles {
  return {
    async read(id) {
      const uri = vscode.Uri.parse(id);
      return { name: fileNameOf(uri), reading: await readJson(REPLAY_FILE, uri) };
    },
    async save(suggestedName, text) {
      const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
      const file = await vscode.window.showSaveDialog({
        title: t('Save Replay'),
        defaultUri: folder && vscode.Uri.joinPath(folder, suggestedName),
        filters: { [t('Break Arcade replay')]: [REPLAY_EXTENSION.slice(1)] },
      });
      if (file)
        reporter.inform(t('Saved the replay to {path}.', { path: (await writeChosen(file, text)).fsPath }));
    },
  };
}
