import path from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { messageOf } from '../../src/primitives/text';
import { CACHE } from './programs';

const RELEASES = 'https://update.code.visualstudio.com/api/releases/stable';
const PATIENCE_MS = 4000;

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
}

/** The path of a downloaded desktop VS Code; nothing, within seconds, where one cannot be had or shown. */
export async function downloadDesktop(): Promise<string | undefined> {
  try {
    if (!hasDisplay()) throw new Error('there is no display');
    // The downloader itself retries for minutes.
    const answer = await fetch(RELEASES, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!answer.ok) throw new Error(`its download site answers ${answer.status}`);
    return await downloadAndUnzipVSCode({ cachePath: path.join(CACHE, 'desktop') });
  } catch (error) {
    console.log(`Desktop VS Code cannot be had (${messageOf(error)}), so code-server stands in.`);
    return undefined;
  }
}
