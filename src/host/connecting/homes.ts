import * as vscode from 'vscode';
import { FOLDER_VARIABLES } from '../../connecting/hooks';
import { statOf } from '../files';
import { type Home, localHome, remoteAuthority } from '../home';
import { scriptIn } from './installed';
import { askRemote, type RemoteFacts, remoteHome } from './remote-home';

const REMOTES_KEY = 'remoteHomes';
const MAX_REMOTES = 30;

/** Finds the home folders that this window can reach: the extension's own, and that of a remote. */
export class Homes {
  readonly local = localHome();
  private asking?: Promise<Home>;

  constructor(
    private readonly state: vscode.Memento,
    /** Whether terminals run on another machine than the extension. */
    readonly hasRemote: boolean,
  ) {}

  /**
   * The home of the agents in this window's terminals. A remote is asked once in each window that changes its hooks,
   * since what is remembered may be out of date. It throws if the remote does not answer.
   */
  async ofTerminals(): Promise<Home | undefined> {
    if (!this.hasRemote) return this.local;
    this.asking ??= this.askAndRemember();
    return this.asking.catch((error: unknown) => {
      this.asking = undefined;
      throw error;
    });
  }

  /** The remote's home, if it is remembered or an agent has been connected there. */
  async knownRemote(): Promise<Home | undefined> {
    if (!this.hasRemote) return undefined;
    const remembered = this.remembered;
    const facts = remembered.get(remoteAuthority() ?? '');
    if (facts) return remoteHome(facts);
    // Starting a terminal would ask for trust.
    if (!vscode.workspace.isTrusted) return undefined;
    // An empty window cannot tell which remote it is on. Our script is a reason to ask, but may be another user's.
    const scripts = await Promise.all(
      [...remembered.values()].map((each) => statOf(scriptIn(remoteHome(each)))),
    );
    return scripts.some(Boolean) ? this.ofTerminals() : undefined;
  }

  /** By the remote's authority or, if an empty window asked, by the home's path. The latest is last. */
  private get remembered(): Map<string, RemoteFacts> {
    return new Map(this.state.get<[string, RemoteFacts][]>(REMOTES_KEY, []));
  }

  private async askAndRemember(): Promise<Home> {
    const facts = await askRemote(FOLDER_VARIABLES);
    const key = remoteAuthority() ?? facts.path;
    const others = [...this.remembered].filter(([other]) => other !== key);
    await this.state.update(REMOTES_KEY, [...others, [key, facts]].slice(-MAX_REMOTES));
    return remoteHome(facts);
  }
}
