// What is installed in a home folder: our script, and the hooks in each agent's settings.

import * as vscode from 'vscode';
import { ARCADE_FOLDER, callsScript, type Machine, scriptFor } from '../../connecting/commands';
import { HOOKS, type Hooks, settingsPathOf } from '../../connecting/hooks';
import { compareRelease, isUnedited, stamped, withoutStamp } from '../../connecting/stamps';
import { SIGNALS_FOLDER } from '../../waiting/signals';
import { readOwnFile } from '../adapters/own-files';
import { statOf } from '../files';
import { type Home, pathOf, uriOn } from '../home';
import { HomeFile, peekAt } from './home-file';

export interface Agent {
  readonly hooks: Hooks;
  readonly isInstalled: boolean;
  /** The text of its settings, if they have our hooks. */
  readonly connected?: string;
}

export function scriptIn(home: Home): vscode.Uri {
  return vscode.Uri.joinPath(home.uri, ARCADE_FOLDER, scriptFor(home));
}

export function settingsFileOf(hooks: Hooks, home: Home): vscode.Uri {
  return uriOn(home.uri, settingsPathOf(hooks, pathOf(home.uri), home.environment));
}

async function agentIn(home: Home, hooks: Hooks): Promise<Agent> {
  const file = settingsFileOf(hooks, home);
  const folder = vscode.Uri.joinPath(file, hooks.file.replace(/[^/]+/g, '..'));
  // Aider's settings are in the home folder itself, beside a folder of its name.
  const own = hooks.folder === '.' ? vscode.Uri.joinPath(folder, `.${hooks.agent}`) : folder;
  const [text, stat] = await Promise.all([peekAt(file), statOf(own)]);
  const isConnected = hooks.format === 'plugin' ? Boolean(text) : callsScript(text);
  return { hooks, isInstalled: Boolean(stat ?? text), connected: isConnected ? text : undefined };
}

/** Every agent that can be connected, installed or not. */
export function agentsIn(home: Home): Promise<Agent[]> {
  return Promise.all(HOOKS.map((hooks) => agentIn(home, hooks)));
}

async function replace(uri: vscode.Uri, home: Home, text: string): Promise<void> {
  await (await HomeFile.at(uri, home)).swap(text);
}

/** Installs the files that ship with this release. */
export class Installer {
  private readonly release: string;

  constructor(private readonly extension: vscode.Extension<unknown>) {
    this.release = (extension.packageJSON as { version: string }).version;
  }

  async machineOf(home: Home): Promise<Machine> {
    return { home: pathOf(home.uri), isWindows: home.isWindows, plugin: await this.shipped('opencode.js') };
  }

  /** For Connect. A later release's script stays, since its hooks may need it. */
  async install(home: Home): Promise<void> {
    const installed = (await peekAt(scriptIn(home))) ?? '';
    const text = await this.shipped(scriptFor(home));
    // A dotfiles manager may have made it read-only, so a stamp alone is no reason to write.
    if (withoutStamp(installed) !== withoutStamp(text) && compareRelease(installed, this.release) <= 0)
      await replace(scriptIn(home), home, text);
    await vscode.workspace.fs.createDirectory(vscode.Uri.joinPath(home.uri, SIGNALS_FOLDER));
  }

  /** Replaces what an earlier release installed, and resolves to whether there was any. It creates nothing new. */
  async upgrade(home: Home): Promise<boolean> {
    const isOld = (text?: string): text is string =>
      text !== undefined && compareRelease(text, this.release) < 0;
    if (!isOld(await peekAt(scriptIn(home)))) return false;
    await replace(scriptIn(home), home, await this.shipped(scriptFor(home)));
    for (const { hooks, connected } of await agentsIn(home)) {
      if (hooks.format !== 'plugin' || !isOld(connected) || !isUnedited(connected)) continue;
      await replace(settingsFileOf(hooks, home), home, await this.shipped('opencode.js'));
    }
    return true;
  }

  private async shipped(name: string): Promise<string> {
    const file = vscode.Uri.joinPath(this.extension.extensionUri, 'media', 'hooks', name);
    return stamped(name, new TextDecoder().decode(await readOwnFile(file)), this.release);
  }
}
