import * as vscode from 'vscode';
import { messageOf } from '../../primitives/text';
import { andList, t } from '../../primitives/words';
import { AGENT_TITLES } from '../../waiting/agents';
import type { Breaks } from '../breaks/breaks';
import type { Services } from '../breaks/services';
import { scriptIn } from '../connecting/installed';
import { statOf } from '../files';
import type { Home } from '../home';

/** In each home that has our script, notes whether an agent is connected, and upgrades what is installed. */
export function keepHooksCurrent(breaks: Breaks, { connector, reporter, work }: Services): vscode.Disposable {
  const log = (error: unknown): void => reporter.log(messageOf(error));

  async function check(home: Home): Promise<void> {
    if (!(await statOf(scriptIn(home)))) return;
    if (await connector.hasAgentsIn(home)) work.own.hasAgents = true;
    // Only the window that replaces the script makes the offer, so it is made once.
    if (await connector.installer.upgrade(home)) await offerChanges(home);
  }

  async function offerChanges(home: Home): Promise<void> {
    const all = (await connector.agentsIn(home)).filter(({ isOutdated }) => isOutdated);
    // The two Copilots share their hooks.
    const outdated = all.filter(({ connected }, place) => connected !== all[place - 1]?.connected);
    const [first] = outdated;
    if (!first) return;
    const names = andList(outdated.map(({ hooks }) => AGENT_TITLES[hooks.agent]));
    const message = t('New Break Arcade hooks are available for {names}. Your current ones still work.', {
      names,
    });
    if (!(await vscode.window.showInformationMessage(message, t('Review Changes')))) return;
    const picked =
      outdated.length > 1
        ? await vscode.window.showQuickPick(
            outdated.map(({ hooks }) => ({ label: AGENT_TITLES[hooks.agent], hooks })),
            { title: t('Review Changes') },
          )
        : first;
    if (!picked) return;
    const instructions = await connector.propose({ hooks: picked.hooks, home, goal: 'connected' });
    await breaks.moves.openBeside({ place: 'connect', instructions });
  }

  let isLooking = connector.homes.hasRemote;
  async function findRemote(): Promise<void> {
    if (!isLooking) return;
    isLooking = false;
    const home = await connector.homes.knownRemote();
    isLooking = !home;
    if (!home) return;
    connector.monitor(home);
    await check(home);
  }

  const { local } = connector.homes;
  if (local) check(local).catch(log);
  findRemote().catch(log);
  // Another window may have connected an agent on this remote.
  return vscode.window.onDidChangeWindowState(({ focused }) => focused && findRemote().catch(log));
}
