import * as vscode from 'vscode';
import { PACK_EXTENSION } from '../../packs/pack';
import { SCOPES, type Scope } from './stored-packs';

export const PACK_SCHEME = 'break-arcade';

/** A stored pack. It opens as "break-arcade:/global/Name.arcade.xml". */
export interface PackAddress {
  readonly scope: Scope;
  readonly name: string;
}

export function uriOf({ scope, name }: PackAddress): vscode.Uri {
  return vscode.Uri.from({ scheme: PACK_SCHEME, path: `/${scope}/${name}${PACK_EXTENSION}` });
}

export function addressOf({ scheme, path }: vscode.Uri): PackAddress | undefined {
  const [, folder, file, ...deeper] = path.split('/');
  const scope = SCOPES.find((known) => known === folder);
  if (scheme !== PACK_SCHEME || !scope || !file?.endsWith(PACK_EXTENSION) || deeper.length > 0)
    return undefined;
  return { scope, name: file.slice(0, -PACK_EXTENSION.length).normalize() };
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
