import * as vscode from 'vscode';
import { parseJson, readStored } from '../../contract/format';
import { dayOf } from '../../primitives/dates';
import { counted, messageOf } from '../../primitives/text';
import {
  backUp,
  BACKUP,
  restoredName,
  restoreScores,
  type BackedUpPack,
  type Backup,
} from '../../records/backup';
import type { Services } from '../arcade/services';
import { SCOPES } from '../packs/stored-packs';
import type { Commands } from '../register-commands';

const FILTERS = { 'Break Arcade backup': ['json'] };

/** Each takes the file as an optional argument. */
export function backupCommands(services: Services): Commands {
  return {
    async backUp(given) {
      const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
      const defaultUri = folder && vscode.Uri.joinPath(folder, `break-arcade-${dayOf(new Date())}.json`);
      const file =
        given instanceof vscode.Uri
          ? given
          : await vscode.window.showSaveDialog({
              title: 'Back Up Scores and Packs',
              defaultUri,
              filters: FILTERS,
            });
      if (file) await writeBackup(file, services);
    },
    async restore(given) {
      const [file] =
        given instanceof vscode.Uri
          ? [given]
          : ((await vscode.window.showOpenDialog({ title: 'Restore Scores and Packs', filters: FILTERS })) ??
            []);
      if (file) await restoreBackup(file, services);
    },
  };
}

function summary({ results, solved, packs }: Backup): string {
  const levels = Object.values(solved).flatMap((game) => Object.keys(game));
  const entries = Object.values(results).flat();
  return `${counted(entries.length, 'result')}, ${counted(levels.length, 'solved level')} and ${counted(packs.length, 'pack')}`;
}

async function writeBackup(file: vscode.Uri, { records, storedPacks, reporter }: Services): Promise<void> {
  const { scores } = await records.refresh();
  const packs = SCOPES.flatMap((scope) =>
    storedPacks.list(scope).map(({ name, text }) => ({ scope, name, lines: text.split('\n') })),
  );
  const backup = backUp(scores, packs);
  await vscode.workspace.fs.writeFile(file, new TextEncoder().encode(`${JSON.stringify(backup, null, 2)}\n`));
  reporter.inform(`Backed up ${summary(backup)} to ${file.fsPath}.`);
}

async function restoreBackup(file: vscode.Uri, services: Services): Promise<void> {
  const { records, reporter } = services;
  const text = new TextDecoder().decode(await vscode.workspace.fs.readFile(file));
  const stored = parseJson(text);
  const reading = readStored(BACKUP, stored);
  if (reading.kind === 'newer') {
    return reporter.warn(`A newer version wrote ${file.fsPath}. Update the extension to restore it.`);
  }
  if (reading.kind === 'unreadable') {
    const cause = stored === text ? 'it is not complete JSON' : reading.cause;
    return reporter.warn(`${file.fsPath} is not a backup that can be read (${cause}). Nothing was changed.`);
  }

  const backup = reading.value;
  await records.changeScores((scores) => restoreScores(scores, backup));
  const packs: BackedUpPack[] = [];
  for (const pack of backup.packs) {
    try {
      await restorePack(pack, services);
      packs.push(pack);
    } catch (error) {
      reporter.warn(`The pack "${pack.name}" was not restored. ${messageOf(error)}`);
    }
  }
  reporter.inform(`Merged in ${summary({ ...backup, packs })}. Nothing was deleted.`);
}

async function restorePack({ scope, name, lines }: BackedUpPack, { storedPacks }: Services): Promise<void> {
  const text = lines.join('\n');
  // A pack's name is also a file name.
  const free = restoredName(name.normalize().replace(/[/\\]/g, '-'), text, storedPacks.list(scope));
  if (free !== undefined) await storedPacks.save(scope, free, text);
}
