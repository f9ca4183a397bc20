import * as vscode from 'vscode';
import { messageOf } from '../primitives/text';
import { t } from '../primitives/words';
import { type FileKind, type FileReading, readJsonFile, refusalOfSize } from '../sharing/json-file';
import { bytesOf } from './files';

/** A file past its kind's limit is refused unread. */
export async function readJson<Value>(kind: FileKind<Value>, file: vscode.Uri): Promise<FileReading<Value>> {
  try {
    const stat = await vscode.workspace.fs.stat(file);
    const refusal = refusalOfSize(kind, stat.size);
    return refusal === undefined ? readJsonFile(kind, await bytesOf(file, stat)) : { refusal };
  } catch (error) {
    return { refusal: t('{file} could not be read ({message}).', { message: messageOf(error) }) };
  }
}
