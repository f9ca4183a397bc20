import * as vscode from 'vscode';
import {
  ANSWER_VARIABLE,
  linkQuery,
  type Query,
  variablesIn,
  variablesQuery,
} from '../../connecting/remote-queries';
import { t, verbatim } from '../../primitives/words';
import { statOf, unlessMissing } from '../files';
import { type Home, pathOf, REMOTE_SCHEME, remoteAuthority, uriOn } from '../home';

/** What a remote's terminal said. It is stored, so it contains only folders. */
export interface RemoteFacts {
  readonly path: string;
  readonly isWindows: boolean;
  readonly environment: Home['environment'];
}

const ANSWER_WITHIN_MS = 15_000;

/** A window has one remote, which takes any address of this scheme for its own, even one with no authority. */
function remoteUri(path: string): vscode.Uri {
  return uriOn(vscode.Uri.from({ scheme: REMOTE_SCHEME, authority: remoteAuthority(), path: '/' }), path);
}

/** Resolves when the terminal's program has ended, or has taken too long. */
function runHidden(options: vscode.TerminalOptions): Promise<void> {
  const terminal = vscode.window.createTerminal({ ...options, hideFromUser: true, isTransient: true });
  return new Promise((resolve) => {
    const timer = setTimeout(finish, ANSWER_WITHIN_MS);
    const closing = vscode.window.onDidCloseTerminal((closed) => closed === terminal && finish());
    function finish(): void {
      clearTimeout(timer);
      closing.dispose();
      terminal.dispose();
      resolve();
    }
  });
}

/** The answer comes through a file, since reading a terminal takes shell integration, which may be off. */
async function ask(query: Query, isWindows: boolean): Promise<string> {
  const file = remoteUri(`${isWindows ? 'C:/Windows/Temp' : '/tmp'}/break-arcade-${crypto.randomUUID()}`);
  const env = { ...query.env, [ANSWER_VARIABLE]: pathOf(file) };
  await runHidden({ ...query, env, name: verbatim('Break Arcade') });
  const bytes = await unlessMissing(vscode.workspace.fs.readFile(file));
  if (!bytes) throw new Error(t('the remote terminal didn’t respond'));
  await vscode.workspace.fs.delete(file);
  return new TextDecoder().decode(bytes);
}

/** Starts a hidden terminal, and throws if it does not answer. */
export async function askRemote(variables: readonly string[]): Promise<RemoteFacts> {
  const isWindows = !(await statOf(remoteUri('/bin/sh')));
  const homeVariable = isWindows ? 'USERPROFILE' : 'HOME';
  const answer = await ask(
    variablesQuery([homeVariable, ...variables], isWindows, vscode.env.shell),
    isWindows,
  );
  const folders = Object.entries(variablesIn(answer)).filter(([, value]) => /^(\/|[a-z]:)/i.test(value));
  const { [homeVariable]: path, ...environment } = Object.fromEntries(folders);
  if (!path)
    throw new Error(t('{variable} isn’t an absolute path on the remote', { variable: homeVariable }));
  return { path, isWindows, environment };
}

export function remoteHome({ path, isWindows, environment }: RemoteFacts): Home {
  const home = remoteUri(path);

  /** Only a link below the home folder takes a terminal. */
  async function realPathOf(uri: vscode.Uri): Promise<vscode.Uri | undefined> {
    const type = (await statOf(uri))?.type ?? vscode.FileType.Unknown;
    if (type === vscode.FileType.Unknown || type === vscode.FileType.SymbolicLink) return undefined;
    const link = await lastLinkIn(uri, home);
    if (!link) return uri;
    const answer = await ask(linkQuery(pathOf(link), isWindows), isWindows);
    const target = answer.replace(/\r?\n$/, '');
    if (!target) throw new Error(t('the remote terminal didn’t respond'));
    return realPathOf(vscode.Uri.joinPath(uriOn(home, target), uri.path.slice(link.path.length)));
  }

  return { uri: home, isWindows, environment, realPathOf };
}

async function lastLinkIn(uri: vscode.Uri, home: vscode.Uri): Promise<vscode.Uri | undefined> {
  const parent = vscode.Uri.joinPath(uri, '..');
  if (uri.path === home.path || uri.path === parent.path) return undefined;
  const isLink = ((await statOf(uri))?.type ?? 0) & vscode.FileType.SymbolicLink;
  return isLink ? uri : lastLinkIn(parent, home);
}
