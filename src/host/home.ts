import * as vscode from 'vscode';

declare const process: { readonly platform: string; readonly env: Home['environment'] } | undefined;

const node = typeof process === 'undefined' ? undefined : process;
export const IS_NODE = node !== undefined;

export const REMOTE_SCHEME = 'vscode-remote';

/** A user's home folder, on the extension's own machine or on a remote. */
export interface Home {
  readonly uri: vscode.Uri;
  readonly isWindows: boolean;
  readonly environment: Readonly<Record<string, string | undefined>>;
  /** Where a path leads, or nothing if that is not there. The editor cannot tell. */
  realPathOf(uri: vscode.Uri): Promise<vscode.Uri | undefined>;
}

/** The home on the machine that runs the extension. A web worker has none. */
export function localHome(): Home | undefined {
  const isWindows = node?.platform === 'win32';
  const path = node?.env[isWindows ? 'USERPROFILE' : 'HOME'];
  if (!node || !path) return undefined;
  return { uri: vscode.Uri.file(path), isWindows, environment: node.env, realPathOf };
}

export function homeFolder(): vscode.Uri | undefined {
  return localHome()?.uri;
}

async function realPathOf(uri: vscode.Uri): Promise<vscode.Uri | undefined> {
  const { realpath } = await import('node:fs/promises');
  return realpath(uri.fsPath).then(
    (path) => vscode.Uri.file(path),
    () => undefined,
  );
}

/** Names the window's remote. Only its folders' addresses tell, so an empty window has nothing to go by. */
export function remoteAuthority(): string | undefined {
  return vscode.workspace.workspaceFolders?.find(({ uri }) => uri.scheme === REMOTE_SCHEME)?.uri.authority;
}

/** The address of an absolute path on the machine that `beside` is on. */
export function uriOn(beside: vscode.Uri, path: string): vscode.Uri {
  if (beside.scheme === 'file') return vscode.Uri.file(path);
  return beside.with({ path: /^[a-z]:/i.test(path) ? `/${path.replaceAll('\\', '/')}` : path });
}

/** A path as its own machine writes it. For a remote, `fsPath` would have this machine's separators. */
export function pathOf({ scheme, path, fsPath }: vscode.Uri): string {
  if (scheme === 'file') return fsPath;
  return /^\/[a-z]:/i.test(path) ? path.slice(1).replaceAll('/', '\\') : path;
}
