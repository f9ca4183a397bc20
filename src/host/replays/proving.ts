import type * as vscode from 'vscode';
import type { Curve } from '../../runs/pace';
import { type Replay, REPLAY_FILE } from '../../sharing/replay-file';
import { readJson } from '../read-json';
import { checkInSlices } from './slices';

/** A replay that ends as it says, with the curve of its progress. */
export type Proven = { readonly replay: Replay; readonly curve: Curve } | { readonly refusal: string };

export async function prove(replay: Replay): Promise<Proven> {
  const verdict = await checkInSlices(replay);
  return 'refusal' in verdict ? verdict : { replay, curve: verdict.curve };
}

export async function readReplay(uri: vscode.Uri): Promise<Proven> {
  const reading = await readJson(REPLAY_FILE, uri);
  return 'value' in reading ? prove(reading.value) : reading;
}
