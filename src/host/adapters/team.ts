import * as vscode from 'vscode';
import type { TeamFolder, TeamFolders } from '../../arcade/platform/team-folder';
import { messageOf, oneLine } from '../../primitives/text';
import { t } from '../../primitives/words';
import { PLAYER_NAME, TEAM_FOLDER_SETTING } from '../../settings/general';
import { REPLAY_FILE } from '../../sharing/replay-file';
import { TEAM_FOLDER } from '../../team/entry';
import { isNotFound, unlessMissing } from '../files';
import { ForeignFolder } from '../foreign-folder';
import { homeFolder, REMOTE_SCHEME, remoteAuthority } from '../home';
import { readJson } from './replay-files';
import type { ArcadeSettings } from './settings';

export async function askName(settings: ArcadeSettings): Promise<string> {
  const typed = await vscode.window.showInputBox({
    title: t('Post to Team'),
    prompt: t('The name your team knows you by'),
    ignoreFocusOut: true,
  });
  const name = oneLine(typed ?? '', PLAYER_NAME.longest);
  if (name) await settings.change(PLAYER_NAME.key, name);
  return name;
}

export async function chooseTeamFolder(settings: ArcadeSettings): Promise<void> {
  const [folder] =
    (await vscode.window.showOpenDialog({
      title: t('Select Team Folder'),
      canSelectFiles: false,
      canSelectFolders: true,
    })) ?? [];
  if (!folder) return;
  await settings.change(
    TEAM_FOLDER_SETTING.key,
    folder.scheme === 'file' ? folder.fsPath : folder.toString(),
  );
  if (folder.scheme === REMOTE_SCHEME)
    void vscode.window.showInformationMessage(
      t('That folder is only available in windows connected to this remote.'),
    );
}

/** A window sends any remote address to its own remote, where the same path may be another folder. */
function isOnAnotherRemote({ scheme, authority }: vscode.Uri): boolean {
  // A server that is reached by its host's name has that name for its authority.
  const own = remoteAuthority() ?? vscode.env.remoteName;
  return scheme === REMOTE_SCHEME && authority.toLowerCase() !== own?.toLowerCase();
}

const { fs } = vscode.workspace;

function unreachable(folder: string, error: unknown): Error {
  return new Error(
    isNotFound(error)
      ? t('The team folder {folder} wasn’t found.', { folder })
      : t('Couldn’t read the team folder {folder} ({cause}).', { folder, cause: messageOf(error) }),
  );
}

/** The subfolder `within` is created when it is first written to. The root never is, as it may be a drive that is not mounted. */
function folderAt(root: vscode.Uri, within: string, label: string): TeamFolder {
  const folder = new ForeignFolder(root);
  const pathOf = (name: string): string => (within ? `${within}/${name}` : name);
  const uriOf = (name: string): vscode.Uri => folder.uriOf(pathOf(name));
  return {
    id: folder.uriOf(within).toString(),
    label,
    isInRepository: within !== '',
    async list() {
      try {
        return (await fs.readDirectory(folder.uriOf(within))).map(([name]) => name);
      } catch (error) {
        if (within && isNotFound(error)) return [];
        throw unreachable(label, error);
      }
    },
    idOf: (name) => uriOf(name).toString(),
    stampOf: (name) =>
      unlessMissing(fs.stat(uriOf(name))).then((stat) => stat && `${stat.size} ${stat.mtime}`),
    read: (name) => readJson(REPLAY_FILE, uriOf(name)),
    has: (name) => folder.has(pathOf(name)),
    async write(name, text) {
      await fs.stat(root).then(undefined, (error: unknown) => Promise.reject(unreachable(label, error)));
      await folder.replace(pathOf(name), text);
    },
  };
}

/** The setting may be an absolute path, a path that starts with "~", or a URI. */
function uriOfSetting(place: string): vscode.Uri | undefined {
  if (/^[a-z][\w+.-]+:\//i.test(place)) return vscode.Uri.parse(place);
  if (/^([\\/]|[a-z]:)/i.test(place)) return vscode.Uri.file(place);
  const home = /^~([\\/]|$)/.test(place) ? homeFolder() : undefined;
  return home && vscode.Uri.joinPath(home, place.slice(1).replaceAll('\\', '/'));
}

const folderInWorkspace = ({ uri }: vscode.WorkspaceFolder): TeamFolder =>
  folderAt(uri, TEAM_FOLDER, TEAM_FOLDER);

/** A workspace that has the team's folder is used without a question. No other is written to unless it is chosen. */
async function askWhereToPost(): Promise<vscode.WorkspaceFolder | 'elsewhere' | undefined> {
  const all = vscode.workspace.workspaceFolders ?? [];
  const found = await Promise.allSettled(
    all.map(({ uri }) => fs.stat(vscode.Uri.joinPath(uri, TEAM_FOLDER))),
  );
  const inUse = all.filter((_, index) => found[index]?.status === 'fulfilled');
  if (inUse.length === 1) return inUse[0];
  const picked = await vscode.window.showQuickPick(
    [
      {
        label: t('Select Folder…'),
        detail: t('Use a shared drive or a separate repo to keep game files out of your project.'),
        place: 'elsewhere' as const,
      },
      ...(inUse.length > 0 ? inUse : all).map((place) => ({
        label: t('This Workspace'),
        description: `${place.name}/${TEAM_FOLDER}`,
        detail: t('Results are saved as files in this repo, for you to commit.'),
        place,
      })),
    ],
    {
      title: t('Post to Team'),
      placeHolder: t('Where do you want to post your results?'),
      ignoreFocusOut: true,
    },
  );
  return picked?.place;
}

export function editorTeamFolders(settings: ArcadeSettings): TeamFolders {
  return {
    async chosen() {
      // A file manager's "Copy as path" adds the quotes.
      const place = settings
        .get(TEAM_FOLDER_SETTING)
        .trim()
        .replace(/^"(.*)"$/, '$1');
      if (!place) return [];
      const root = uriOfSetting(place);
      if (!root)
        throw new Error(t('The team folder must be an absolute path, not “{folder}”.', { folder: place }));
      if (isOnAnotherRemote(root))
        throw new Error(
          t('The team folder is on a remote. Open a folder on that remote, or select a local team folder.'),
        );
      const own = folderAt(root, '', place);
      const inClone = folderAt(root, TEAM_FOLDER, `${place}/${TEAM_FOLDER}`);
      // If a failure passed for "not a clone", results would go into the clone's root.
      const isClone = await unlessMissing(fs.stat(vscode.Uri.joinPath(root, TEAM_FOLDER))).catch(
        (error: unknown) => Promise.reject(unreachable(place, error)),
      );
      return isClone ? [inClone, own] : [own];
    },
    inWorkspace: () => vscode.workspace.workspaceFolders?.map(folderInWorkspace) ?? [],
    async pick() {
      const place = await askWhereToPost();
      if (place !== 'elsewhere') return place && folderInWorkspace(place);
      await chooseTeamFolder(settings);
      return (await this.chosen())[0];
    },
  };
}
