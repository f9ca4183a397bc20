import * as vscode from 'vscode';
import { ARCADE_FOLDER, type Machine, scriptFor } from '../../connecting/commands';
import type { Hooks } from '../../connecting/hooks';
import type { Instructions } from '../../connecting/instructions';
import { once } from '../../primitives/once';
import { messageOf } from '../../primitives/text';
import { t } from '../../primitives/words';
import { PAUSE_WHEN_WORK_ENDS } from '../../settings/general';
import { AGENT_TITLES } from '../../waiting/agents';
import { SIGNALS_FOLDER } from '../../waiting/signals';
import { folderIn, IS_WINDOWS } from '../home';
import { isIgnored, setting } from '../waiting/work-watcher';
import { HomeFile } from './home-file';

/** The parsers are set up when an agent is first connected, so that a window's first game does not wait for them. */
const loadEdits = (): Promise<typeof import('../../connecting/edits')> => import('../../connecting/edits');

export interface Wish {
  readonly hooks: Hooks;
  readonly home: vscode.Uri;
  readonly goal: 'connected' | 'disconnected';
}

/** A file that is not there has no text. */
interface Change {
  readonly file: HomeFile;
  readonly before?: string;
  readonly after?: string;
}

/** What would keep a signal from pausing a game. */
export function hindrancesTo(name: string): string[] {
  return [
    ...(setting(PAUSE_WHEN_WORK_ENDS)
      ? []
      : [t('Pausing for work is switched off in Options, so no game will pause.')]),
    ...(isIgnored(name)
      ? [t('{name} is ignored, so it will pause no game. Options can bring it back.', { name })]
      : []),
  ];
}

function uriOf({ hooks: { folder, folderVariable, file }, home }: Wish): vscode.Uri {
  return vscode.Uri.joinPath(folderIn(folderVariable ?? '') ?? vscode.Uri.joinPath(home, folder), file);
}

function withProblems(page: Instructions, ...problems: string[]): Instructions {
  return { ...page, problems: [...problems, ...page.problems] };
}

/** Puts hooks into an agent's own settings and takes them out again, but only a change that has been shown. */
export class Connector {
  /** However often it is called, it makes its change once and gives the same answer. */
  private applyShown?: () => Promise<Instructions>;
  private readonly connected = new vscode.EventEmitter<void>();
  /** Fires when Apply has connected an agent. */
  readonly onDidConnect = this.connected.event;

  constructor(private readonly extensionUri: vscode.Uri) {}

  propose(wish: Wish): Promise<Instructions> {
    this.applyShown = undefined;
    return this.pageFor(wish);
  }

  async apply(): Promise<Instructions> {
    if (!this.applyShown) throw new Error(t('That change is no longer waiting. Run the command again.'));
    return this.applyShown();
  }

  private async pageFor(wish: Wish): Promise<Instructions> {
    const { callsIn, addHooks, diffOf, removeHooks, emptyFileText, obstaclesIn } = await loadEdits();
    const { hooks, home, goal } = wish;
    const name = AGENT_TITLES[hooks.agent];
    const machine = await this.machineOf(wish);
    const isConnecting = goal === 'connected';
    let page: Instructions = {
      name,
      title: isConnecting ? t('Connect {name}', { name }) : t('Disconnect {name}', { name }),
      step: 'copy',
      file: uriOf(wish).fsPath,
      ...(isConnecting
        ? { snippet: addHooks(hooks, '', machine), remark: hooks.remark, problems: hindrancesTo(name) }
        : { problems: [] }),
    };
    try {
      // The script does nothing until a hook calls it, and one that is pasted by hand needs it too.
      if (isConnecting) await this.installScript(wish);
      const file = await HomeFile.at(uriOf(wish), home);
      if (file.isElsewhere) page = { ...page, target: file.target.fsPath };
      const before = await file.read();
      let after = isConnecting
        ? addHooks(hooks, before ?? '', machine)
        : before && removeHooks(hooks, before, await file.readCopy(), machine);
      // Deleting its target would leave the link broken.
      if (file.isLink) after ??= emptyFileText(hooks, machine);

      const problems = isConnecting
        ? obstaclesIn(hooks, after ?? '')
        : callsIn(hooks, after ?? '', machine).map((command) =>
            t('A command of your own runs Break Arcade’s script, and was kept: {command}', { command }),
          );
      const unfinished = isConnecting ? 'blocked' : 'copy';
      if (before === after)
        return withProblems({ ...page, step: problems.length > 0 ? unfinished : goal }, ...problems);
      this.applyShown = once(() => this.write(wish, { file, before, after }, page));
      return withProblems({ ...page, step: 'change', diff: diffOf(before ?? '', after ?? '') }, ...problems);
    } catch (error) {
      return withProblems(page, t('The file was left alone: {message}', { message: messageOf(error) }));
    }
  }

  /** `byHand` is the page for when the file cannot be written. */
  private async write(
    wish: Wish,
    { file, before, after }: Change,
    byHand: Instructions,
  ): Promise<Instructions> {
    try {
      const now = await HomeFile.at(uriOf(wish), wish.home);
      if (now.target.fsPath !== file.target.fsPath || (await now.read()) !== before) {
        const problem = t('The file has changed in the meantime, so nothing was written.');
        return withProblems(await this.pageFor(wish), problem);
      }
      if (wish.goal === 'connected' && before !== undefined) await file.keepCopy();
      await file.write(after);
      if (wish.goal === 'disconnected') await file.removeCopy();
    } catch (error) {
      return withProblems(
        byHand,
        t('The file could not be written: {message}', { message: messageOf(error) }),
      );
    }
    if (wish.goal === 'connected') this.connected.fire();
    return this.pageFor(wish);
  }

  private async installScript({ home }: Wish): Promise<void> {
    const name = scriptFor({ isWindows: IS_WINDOWS });
    const script = await HomeFile.at(vscode.Uri.joinPath(home, ARCADE_FOLDER, name), home);
    const text = await this.shipped(name);
    // A hook may be running it, or a dotfiles manager may have made it read-only.
    if ((await script.read().catch(() => undefined)) !== text) await script.write(text);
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
