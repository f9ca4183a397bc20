import * as vscode from 'vscode';
import { HOOKS, type Hooks } from '../../connecting/hooks';
import type { Instructions } from '../../connecting/instructions';
import { projectSnippet, SCRIPT_REMARK, scriptSnippet } from '../../connecting/snippets';
import { messageOf } from '../../primitives/text';
import { t } from '../../primitives/words';
import { AGENT_TITLES } from '../../waiting/agents';
import { readSignalArgument, SIGNALS_FOLDER } from '../../waiting/signals';
import type { Breaks } from '../breaks/breaks';
import type { Services } from '../breaks/services';
import { hindrancesTo } from '../connecting/connector';
import { agentsIn } from '../connecting/installed';
import { ForeignFolder } from '../foreign-folder';
import { type Home, pathOf } from '../home';
import type { Commands } from '../ids';

interface AgentItem extends vscode.QuickPickItem {
  readonly hooks: Hooks;
}

export function waitingCommands(breaks: Breaks, { connector, reporter, work }: Services): Commands {
  const open = (instructions: Instructions): Promise<void> =>
    breaks.moves.openBeside({ place: 'connect', instructions });

  /** Nothing where the agents' home is out of reach. Hooks then go in the project. */
  async function agentsHome(): Promise<Home | undefined> {
    const { homes } = connector;
    if (!homes.hasRemote) return homes.local;
    const progress = {
      location: vscode.ProgressLocation.Window,
      title: t('Finding the remote home folder'),
    };
    try {
      return await vscode.window.withProgress(progress, () => homes.ofTerminals());
    } catch (error) {
      reporter.warn(t('Couldn’t find the remote home folder: {message}', { message: messageOf(error) }));
      return undefined;
    }
  }

  /** Those that are installed come first. */
  async function agentItems(home: Home): Promise<AgentItem[]> {
    const agents = await connector.agentsIn(home);
    return agents
      .toSorted((first, second) => Number(second.isInstalled) - Number(first.isInstalled))
      .map(({ hooks, isInstalled, connected, isOutdated }) => {
        if (isOutdated) return itemFor(hooks, t('Connected, update available'));
        if (connected) return itemFor(hooks, t('Connected'));
        return itemFor(hooks, isInstalled ? t('Installed') : undefined);
      });
  }

  return {
    signal(given) {
      const signal = readSignalArgument(given);
      work.own.report({ ...signal, id: `${work.own.id} ${signal.name}` });
    },
    async connectAgent() {
      const home = await agentsHome();
      if (!home && !vscode.workspace.workspaceFolders?.length)
        return reporter.inform(
          t('Open a folder first. In this environment, agents signal through a file in that folder.'),
        );
      const items = home
        ? await agentItems(home)
        : HOOKS.filter(({ format }) => typeof format === 'object').map((hooks) => itemFor(hooks));
      const picked = await vscode.window.showQuickPick(
        [...items, { label: t('Any script'), hooks: undefined }],
        {
          title: t('Connect a Coding Agent'),
          placeHolder: t('Which agent should pause your game when it needs you?'),
        },
      );
      if (!picked) return;
      const { hooks } = picked;
      const instructions = await (home && hooks
        ? connector.propose({ hooks, home, goal: 'connected' })
        : manualInstructions(hooks, home?.uri));
      // With no folder open, a script's signals go in the home folder.
      if (home && !hooks) connector.monitor(home);
      work.awaitSignal();
      if (instructions) await open(instructions);
    },
    async disconnectAgent() {
      const home = await agentsHome();
      if (!home)
        return reporter.inform(
          t(
            'In this environment, agent hooks are stored in the project. Remove them from the file you added them to.',
          ),
        );
      const agents = (await agentsIn(home)).filter(({ connected }) => connected);
      if (agents.length === 0) return reporter.inform(t('No coding agent is connected here.'));
      const items = agents.map(({ hooks }) => itemFor(hooks));
      const picked = await vscode.window.showQuickPick(items, {
        title: t('Disconnect a Coding Agent'),
      });
      if (picked) await open(await connector.propose({ hooks: picked.hooks, home, goal: 'disconnected' }));
    },
  };
}

function itemFor(hooks: Hooks, description?: string): AgentItem {
  return { label: AGENT_TITLES[hooks.agent], description, hooks };
}

/** A snippet that writes straight to a signal file: in the workspace, unless only the home folder is there. */
async function manualInstructions(
  hooks: Hooks | undefined,
  home: vscode.Uri | undefined,
): Promise<Instructions | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  const chosen =
    folders.length > 1 ? await vscode.window.showWorkspaceFolderPick({ ignoreFocusOut: true }) : folders[0];
  const root = folders.length > 0 ? chosen?.uri : home;
  if (!root) return undefined;

  const workspace = new ForeignFolder(root);
  // The hook would write through a link too.
  await workspace.has(`${SIGNALS_FOLDER}/${hooks?.agent ?? 'script'}`);
  await workspace.create(`${SIGNALS_FOLDER}/.gitignore`, '*\n');
  const folder = pathOf(workspace.uriOf(SIGNALS_FOLDER));
  const name = hooks ? AGENT_TITLES[hooks.agent] : 'script';
  const page = {
    name,
    title: hooks ? t('Connect {name}', { name }) : t('Connect any script'),
    step: 'copy',
    problems: hindrancesTo(name),
  } as const;
  if (typeof hooks?.format !== 'object')
    return { ...page, snippet: scriptSnippet(folder), remark: SCRIPT_REMARK };
  return {
    ...page,
    snippet: projectSnippet(hooks.agent, hooks.format, folder),
    file: hooks.format.projectFile,
    remark: t('It contains a machine-specific path, so don’t commit it. {remark}', {
      remark: hooks.remark ?? '',
    }),
  };
}
