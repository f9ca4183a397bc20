import * as vscode from 'vscode';
import type { Hooks } from '../../connecting/hooks';
import type { Instructions } from '../../connecting/instructions';
import { tryOrUndefined } from '../../connecting/settings-file';
import { once } from '../../primitives/once';
import { messageOf } from '../../primitives/text';
import { t } from '../../primitives/words';
import { PAUSE_WHEN_WORK_ENDS } from '../../settings/general';
import { AGENT_TITLES } from '../../waiting/agents';
import { type Home, pathOf } from '../home';
import { isIgnored, setting, type WorkWatcher } from '../waiting/work-watcher';
import { HomeFile } from './home-file';
import { Homes } from './homes';
import { type Agent, agentsIn, Installer, settingsFileOf } from './installed';

/** The parsers are set up when an agent is first connected, so that a window's first game does not wait for them. */
const loadEdits = (): Promise<typeof import('../../connecting/edits')> => import('../../connecting/edits');

export interface Wish {
  readonly hooks: Hooks;
  readonly home: Home;
  readonly goal: 'connected' | 'disconnected';
}

/** A file that is not there has no text. */
interface Change {
  readonly file: HomeFile;
  readonly before?: string;
  readonly after?: string;
  readonly needsCopy: boolean;
}

/** What would keep a signal from pausing a game. */
export function hindrancesTo(name: string): string[] {
  return [
    ...(setting(PAUSE_WHEN_WORK_ENDS)
      ? []
      : [t('Games won’t pause, because “Pause when my work needs me” is off in Options.')]),
    ...(isIgnored(name)
      ? [t('{name} is ignored, so it won’t pause games. You can change this in Options.', { name })]
      : []),
  ];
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
  private readonly found = new vscode.EventEmitter<vscode.Uri>();
  /** Fires for a home whose signals should be monitored from now on, and again when its folder has been created. */
  readonly onDidFindHome = this.found.event;
  readonly homes: Homes;
  readonly installer: Installer;

  constructor(
    context: vscode.ExtensionContext,
    private readonly work: WorkWatcher,
  ) {
    this.homes = new Homes(context.globalState, work.isApartFromTerminals);
    this.installer = new Installer(context.extension);
  }

  monitor(home: Home): void {
    this.found.fire(home.uri);
  }

  async hasAgentsIn(home: Home): Promise<boolean> {
    return (await agentsIn(home)).some(({ connected }) => connected);
  }

  /** An agent is outdated if it is connected, and Connect would change its file. */
  async agentsIn(home: Home): Promise<(Agent & { readonly isOutdated: boolean })[]> {
    const [{ addHooks }, machine, agents] = await Promise.all([
      loadEdits(),
      this.installer.machineOf(home),
      agentsIn(home),
    ]);
    return agents.map((agent) => {
      const { hooks, connected } = agent;
      const after = connected && tryOrUndefined(() => addHooks(hooks, connected, machine));
      return { ...agent, isOutdated: after !== undefined && after !== connected };
    });
  }

  propose(wish: Wish): Promise<Instructions> {
    this.applyShown = undefined;
    return this.pageFor(wish);
  }

  async apply(): Promise<Instructions> {
    if (!this.applyShown) throw new Error(t('That change is no longer pending. Run the command again.'));
    return this.applyShown();
  }

  private async pageFor(wish: Wish): Promise<Instructions> {
    const { callsIn, addHooks, diffOf, removeHooks, emptyFileText, obstaclesIn } = await loadEdits();
    const { hooks, home, goal } = wish;
    const name = AGENT_TITLES[hooks.agent];
    const machine = await this.installer.machineOf(home);
    const uri = settingsFileOf(hooks, home);
    const isConnecting = goal === 'connected';
    let page: Instructions = {
      name,
      title: isConnecting ? t('Connect {name}', { name }) : t('Disconnect {name}', { name }),
      step: 'copy',
      file: pathOf(uri),
      ...(isConnecting
        ? { snippet: addHooks(hooks, '', machine), remark: hooks.remark, problems: hindrancesTo(name) }
        : { problems: [] }),
    };
    try {
      // The script does nothing until a hook calls it, and one that is pasted by hand needs it too.
      if (isConnecting) {
        await this.installer.install(home);
        this.monitor(home);
      }
      const file = await HomeFile.at(uri, home);
      if (file.isElsewhere) page = { ...page, target: pathOf(file.target) };
      const before = await file.read();
      let after = isConnecting
        ? addHooks(hooks, before ?? '', machine)
        : before && removeHooks(hooks, before, await file.readCopy(), machine);
      // Deleting its target would leave the link broken.
      if (file.isLink) after ??= emptyFileText(hooks, machine);

      const problems = isConnecting
        ? obstaclesIn(hooks, after ?? '')
        : callsIn(hooks, after ?? '', machine).map((command) =>
            t('Kept a custom command that runs the Break Arcade script: {command}', { command }),
          );
      const unfinished = isConnecting ? 'blocked' : 'copy';
      if (before === after)
        return withProblems({ ...page, step: problems.length > 0 ? unfinished : goal }, ...problems);
      // Given a copy of a file that we created, Disconnect would take it for the user's and leave it behind.
      const isAllOurs = (text: string): boolean =>
        hooks.format !== 'plugin' &&
        tryOrUndefined(() => removeHooks(hooks, text, undefined, machine) === undefined) === true;
      const needsCopy = isConnecting && before !== undefined && !isAllOurs(before);
      this.applyShown = once(() => this.write(wish, { file, before, after, needsCopy }, page));
      return withProblems({ ...page, step: 'change', diff: diffOf(before ?? '', after ?? '') }, ...problems);
    } catch (error) {
      return withProblems(page, t('The file wasn’t changed: {message}', { message: messageOf(error) }));
    }
  }

  /** `byHand` is the page for when the file cannot be written. */
  private async write(
    wish: Wish,
    { file, before, after, needsCopy }: Change,
    byHand: Instructions,
  ): Promise<Instructions> {
    try {
      const now = await HomeFile.at(settingsFileOf(wish.hooks, wish.home), wish.home);
      if (now.target.fsPath !== file.target.fsPath || (await now.read()) !== before) {
        const problem = t('Nothing was written because the file has changed since the preview.');
        return withProblems(await this.pageFor(wish), problem);
      }
      if (needsCopy) await file.keepCopy();
      await file.write(after);
      if (wish.goal === 'disconnected') await file.removeCopy();
    } catch (error) {
      return withProblems(byHand, t('Couldn’t write the file: {message}', { message: messageOf(error) }));
    }
    const homes = [wish.home, this.homes.local].filter((home) => home !== undefined);
    this.work.hasAgents = (await Promise.all(homes.map((home) => this.hasAgentsIn(home)))).includes(true);
    if (wish.goal === 'connected') this.connected.fire();
    return this.pageFor(wish);
  }
}
