import * as vscode from 'vscode';
import { HOOKS, type Hooks } from '../../connecting/hooks';
import type { Instructions } from '../../connecting/instructions';
import { projectSnippet, SCRIPT_REMARK, scriptSnippet } from '../../connecting/snippets';
import { t } from '../../primitives/words';
import { AGENT_TITLES } from '../../waiting/agents';
import { readSignalArgument, SIGNALS_FOLDER } from '../../waiting/signals';
import type { Breaks } from '../breaks/breaks';
import type { Services } from '../breaks/services';
import { hindrancesTo } from '../connecting/connector';
import { ForeignFolder } from '../foreign-folder';
import { homeFolder } from '../home';
import type { Commands } from '../ids';

export function waitingCommands(breaks: Breaks, { connector, reporter, work }: Services): Commands {
  const open = (instructions: Instructions): Promise<void> =>
    breaks.moves.openBeside({ place: 'connect', instructions });
  return {
    signal(given) {
      const signal = readSignalArgument(given);
      work.own.report({ ...signal, id: `${work.own.id} ${signal.name}` });
    },
    async connectAgent() {
      const home = agentsHome();
      if (!home && !vscode.workspace.workspaceFolders?.length)
        return reporter.inform(t('Open a folder first: here an agent signals through a file in it.'));
      const items = agentItems(HOOKS.filter(({ format }) => home ?? typeof format === 'object'));
      const picked = await vscode.window.showQuickPick(
        [...items, { label: t('Any script'), hooks: undefined }],
        {
          title: t('Connect a Coding Agent'),
          placeHolder: t('What should call you back?'),
        },
      );
      if (!picked) return;
      const { hooks } = picked;
      const instructions = await (home && hooks
        ? connector.propose({ hooks, home, goal: 'connected' })
        : manualInstructions(hooks, home));
      work.awaitSignal();
      if (instructions) await open(instructions);
    },
    async disconnectAgent() {
      const home = agentsHome();
      if (!home)
        return reporter.inform(
          t('Here an agent’s hooks are in the project. Take them out of the file that you put them in.'),
        );
      const picked = await vscode.window.showQuickPick(agentItems(HOOKS), {
        title: t('Disconnect a Coding Agent'),
      });
      if (picked) await open(await connector.propose({ hooks: picked.hooks, home, goal: 'disconnected' }));
    },
  };
}

function agentItems(all: readonly Hooks[]): { readonly label: string; readonly hooks: Hooks }[] {
  return all.map((hooks) => ({ label: AGENT_TITLES[hooks.agent], hooks }));
}

/** A remote window's agents run on another machine than the extension. */
function agentsHome(): vscode.Uri | undefined {
  const isLocal = (vscode.workspace.workspaceFolders ?? []).every(({ uri }) => uri.scheme === 'file');
  return isLocal ? homeFolder() : undefined;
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
  const uri = workspace.uriOf(SIGNALS_FOLDER);
  // For a folder on another machine, `fsPath` would have this one's separators.
  const folder = uri.scheme === 'file' ? uri.fsPath : uri.path.replace(/^\/(?=[a-z]:)/i, '');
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
    remark: t('It holds a path on that machine, so keep it out of git. {remark}', {
      remark: hooks.remark ?? '',
    }),
  };
}
