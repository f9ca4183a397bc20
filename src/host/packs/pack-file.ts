import * as vscode from 'vscode';
import { decodePack, type Decoded } from '../../packs/encoding';
import { MAX_FILE_BYTES, tooLarge } from '../../packs/xml/limits';
import { errorAt } from '../../packs/xml/problems';
import { bytesOf } from '../files';

/** A file past the limit is refused unread. */
export async function readPackFile(uri: vscode.Uri): Promise<Decoded> {
  const stat = await vscode.workspace.fs.stat(uri);
  if (stat.size > MAX_FILE_BYTES) return { problem: errorAt('', 0, tooLarge()) };
  return decodePack(await bytesOf(uri, stat));
}
