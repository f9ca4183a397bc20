import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import type * as vscode from 'vscode';

/** The folder of a small extension that runs functions for a test. */
export const COMPANION = path.join(__dirname, 'companion');

/** It travels as source text, so it may use nothing but its arguments. */
export type HostFunction<Argument, Value> = (
  api: typeof vscode,
  argument: Argument,
) => Value | Thenable<Value>;

export function socketFor(sockets: string, folder: string): string {
  return path.join(sockets, `${path.basename(path.dirname(folder))}.sock`);
}

export async function runInHost<Argument, Value>(
  socketPath: string,
  run: HostFunction<Argument, Value>,
  argument?: Argument,
): Promise<Value> {
  const request = http.request({ socketPath, method: 'POST', agent: false });
  request.end(JSON.stringify({ source: run.toString(), argument }));
  const [response] = (await once(request, 'response')) as [http.IncomingMessage];
  const { value, error } = (await json(response)) as { value: Value; error?: string };
  if (error !== undefined) throw new Error(error);
  return value;
}
