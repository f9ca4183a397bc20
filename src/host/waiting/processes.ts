import type * as vscode from 'vscode';
import type { Origin } from '../../waiting/origin';
import { statOf } from '../files';
import { IS_NODE } from '../home';

declare const process: { readonly pid: number; kill(pid: number, signal: 0): void };

export const OWN_PID = IS_NODE ? process.pid : undefined;

export function isAlive(pid: number): boolean {
  try {
    // Signal 0 sends nothing.
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return (error as { code?: string }).code !== 'ESRCH';
  }
}

/** The processes of the machine that a home folder is on. */
export interface Processes {
  /** Whether an origin's ids can be compared with those of this window's terminals. */
  areBesideTerminals(origin: Origin): boolean;
  /** Whether this window's extension host started the agent. Nothing, where that cannot be found out. */
  startedHere(origin: Origin): boolean | undefined;
  /** Nothing, where that cannot be found out. */
  isRunning(origin: Origin): Promise<boolean | undefined>;
}

/** `isApart` says that the extension runs locally, in a window whose terminals are remote. */
export async function processesAt(home: vscode.Uri, isApart: boolean): Promise<Processes> {
  return home.scheme === 'file' ? localProcesses(isApart) : remoteProcesses(home);
}

async function localProcesses(isApart: boolean): Promise<Processes> {
  const { readlink } = await import('node:fs/promises');
  const ownNamespace = await readlink('/proc/self/ns/pid').catch(() => undefined);
  // A container that shares the home folder has ids of its own.
  const isVisible = ({ pidNamespace = ownNamespace }: Origin): boolean => pidNamespace === ownNamespace;
  return {
    areBesideTerminals: (origin) => !isApart && isVisible(origin),
    startedHere: (origin) => isVisible(origin) && origin.parentPid === OWN_PID,
    isRunning: (origin) =>
      Promise.resolve(origin.pid !== undefined && isVisible(origin) ? isAlive(origin.pid) : undefined),
  };
}

/** A remote machine's processes can be seen only as files, which Linux has. */
function remoteProcesses(home: vscode.Uri): Processes {
  const exists = async (name: string | number): Promise<boolean> =>
    (await statOf(home.with({ path: `/proc/${name}` }))) !== undefined;
  return {
    areBesideTerminals: () => true,
    startedHere: () => undefined,
    async isRunning({ pid }) {
      if (pid === undefined) return undefined;
      if (await exists(pid)) return true;
      // Another system, or a lost connection, shows no process at all.
      return (await exists('self')) ? exists(pid) : undefined;
    },
  };
}
