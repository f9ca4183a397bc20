import * as vscode from 'vscode';
import { connected, diffOf, disconnected, type Machine, OWN_FOLDER, scriptFor } from '../../connecting/edits';
import type { Hooks } from '../../connecting/hooks';
import type { Instructions } from '../../connecting/instructions';
import { messageOf } from '../../primitives/text';
import { t } from '../../primitives/words';
import { WATCH_WORK } from '../../settings/general';
import { AGENT_TITLES } from '../../waiting/agents';
import { SIGNALS_FOLDER } from '../../waiting/signals';
import { ForeignFolder } from '../foreign-folder';
import { folderIn, IS_WINDOWS } from '../home';
import { isIgnored, setting } from './work-watcher';

const COPY = '.before-break-arcade';

export interface Wish {
  readonly hooks: Hooks;
  readonly home: vscode.Uri;
  readonly goal: 'connected' | 'disconnected';
}

/** A file that is not there has no text. */
interface Change {
  readonly before?: string;
  readonly after?: string;
}

/** What would keep a signal from pausing a game. */
export function hindrancesTo(name: string): string[] {
  return [
    ...(setting(WATCH_WORK)
      ? []
      : [t('Pausing for work is switched off in Options, so no game will pause.')]),
    ...(isIgnored(name)
      ? [t('{name} is ignored, so it will pause no game. Options can bring it back.', { name })]
      : []),
  ];
}

function folderOf({ hooks: { folder, folderVariable }, home }: Wish): ForeignFolder {
  return new ForeignFolder(folderIn(folderVariable ?? '') ?? vscode.Uri.joinPath(home, folder));
}

/** Puts hooks into an agent's own settings and takes them out again, but only a change that has been shown. */
export class Connector {
  private shown?: Wish & Change;

  constructor(private readonly extensionUri: vscode.Uri) {}

  async propose(wish: Wish): Promise<Instructions> {
    const { hooks, goal } = wish;
    const name = AGENT_TITLES[hooks.agent];
    const machine = await this.machineOf(wish);
    const page = {
      name,
      title: goal === 'connected' ? t('Connect {name}', { name }) : t('Disconnect {name}', { name }),
      file: folderOf(wish).uriOf(hooks.file).fsPath,
      ...(goal === 'connected'
        ? { snippet: connected(hooks, '', machine), remark: hooks.remark, problems: hindrancesTo(name) }
        : { problems: [] }),
    };
    this.shown = undefined;
    // The script does nothing until a hook calls it, and one that is pasted by hand needs it too.
    if (goal === 'connected') await this.installScript(wish);
    try {
      const { before, after } = await this.changeFor(wish);
      if (before === after) return { ...page, step: goal };
      this.shown = { ...wish, before, after };
      return { ...page, step: 'change', diff: diffOf(before ?? '', after ?? '') };
    } catch (error) {
      return {
        ...page,
        step: 'copy',
        problems: [t('The file was left alone: {message}', { message: messageOf(error) }), ...page.problems],
      };
    }
  }

  async apply(): Promise<Instructions> {
    const { shown } = this;
    if (!shown) throw new Error(t('That change is no longer waiting. Run the command again.'));
    const [folder, { file }] = [folderOf(shown), shown.hooks];
    if ((await folder.read(file)) !== shown.before) {
      const page = await this.propose(shown);
      return {
        ...page,
        problems: [t('The file has changed in the meantime, so nothing was written.'), ...page.problems],
      };
    }
    if (shown.goal === 'connected' && shown.before !== undefined) await folder.copy(file, file + COPY);
    await (shown.after === undefined ? folder.remove(file) : folder.replace(file, shown.after));
    if (shown.goal === 'disconnected') await folder.remove(file + COPY);
    return this.propose(shown);
  }

  private async changeFor(wish: Wish): Promise<Change> {
    const { hooks, goal } = wish;
    const [folder, machine] = [folderOf(wish), await this.machineOf(wish)];
    const before = await folder.read(hooks.file);
    if (goal === 'connected') return { before, after: connected(hooks, before ?? '', machine) };
    return {
      before,
      after: before && disconnected(hooks, before, await folder.read(hooks.file + COPY), machine),
    };
  }

  private async installScript({ home }: Wish): Promise<void> {
    const script = scriptFor({ isWindows: IS_WINDOWS });
    await new ForeignFolder(vscode.Uri.joinPath(home, OWN_FOLDER)).replace(
      script,
      await this.shipped(script),
    );
    await vscode.workspace.fs.createDirectory(vscode.Uri.joinPath(home, SIGNALS_FOLDER));
  }

  private async machineOf({ home }: Wish): Promise<Machine> {
    return { home: home.fsPath, isWindows: IS_WINDOWS, plugin: await this.shipped('opencode.js') };
  }

  private async shipped(name: string): Promise<string> {
    const file = vscode.Uri.joinPath(this.extensionUri, 'media', 'hooks', name);
    return new TextDecoder().decode(await vscode.workspace.fs.readFile(file));
  }
}
