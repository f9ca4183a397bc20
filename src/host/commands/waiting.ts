import * as vscode from 'vscode';
import { AGENTS, instructionsFor } from '../../waiting/agents';
import { readSignalArgument, SIGNALS_FOLDER } from '../../waiting/signals';
import type { Arcade } from '../arcade/arcade';
import type { Services } from '../arcade/services';
import type { Commands } from '../commands';
import { ForeignFolder } from '../foreign-folder';

const TITLE = 'Connect a Coding Agent';

export function waitingCommands(arcade: Arcade, { reporter, work }: Services): Commands {
  return {
    signal(given) {
      const signal = readSignalArgument(given);
      work.report({ ...signal, id: `signal ${signal.name}`, kind: 'signal' });
    },
    async connectAgent() {
      const folders = vscode.workspace.workspaceFolders ?? [];
      if (folders.length === 0)
        return reporter.inform('Open a folder first: an agent signals through a file in it.');
      const offers = [
        ...AGENTS.map((agent) => ({ label: agent.title, agent })),
        { label: 'Any script', agent: undefined },
      ];
      const picked = await vscode.window.showQuickPick(offers, {
        title: TITLE,
        placeHolder: 'What should call you back?',
      });
      const root =
        picked &&
        (folders.length > 1
          ? await vscode.window.showWorkspaceFolderPick({ ignoreFocusOut: true })
          : folders[0]);
      if (!root) return;

      const workspace = new ForeignFolder(root.uri);
      // The hook would write through a link too.
      await workspace.has(`${SIGNALS_FOLDER}/${picked.agent?.id ?? 'script'}`);
      await workspace.create(`${SIGNALS_FOLDER}/.gitignore`, '*\n');
      const folder = workspace.uriOf(SIGNALS_FOLDER);
      // For a folder on another machine, `fsPath` would have this one's separators.
      const instructions = instructionsFor(
        picked.agent,
        folder.scheme === 'file' ? folder.fsPath : folder.path.replace(/^\/(?=[a-z]:)/i, ''),
      );
      work.awaitSignal(instructions.name);
      await arcade.moves.openBeside({ place: 'connect', instructions });
    },
  };
}
