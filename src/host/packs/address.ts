import * as vscode from 'vscode';
import { PACK_EXTENSION } from '../../packs/pack';
import { SCOPES, type Scope } from './stored-packs';

export const PACK_SCHEME = 'break-arcade';
export const PACK_FOLDERS = ['built-in', ...SCOPES] as const;

/** A pack that is not a file of the user's. It opens as "break-arcade:/global/Name.arcade.xml". */
export interface PackAddress {
  readonly source: Scope | 'built-in';
  readonly name: string;
}

export function uriOf({ source, name }: PackAddress): vscode.Uri {
  return vscode.Uri.from({ scheme: PACK_SCHEME, path: `/${source}/${name}${PACK_EXTENSION}` });
}

export function addressOf({ scheme, path }: vscode.Uri): PackAddress | undefined {
  const [, folder, file, ...deeper] = path.split('/');
  const source = PACK_FOLDERS.find((known) => known === folder);
  if (scheme !== PACK_SCHEME || !source || !file?.endsWith(PACK_EXTENSION) || deeper.length > 0)
    return undefined;
  return { source, name: file.slice(0, -PACK_EXTENSION.length).normalize() };
}

export function fileNameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** A pack is named after its file. */
export function packNameOf(uri: vscode.Uri): string {
  return fileNameOf(uri)
    .replace(/(\.arcade)?\.xml$/i, '')
    .normalize();
}
