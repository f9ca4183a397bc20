import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { readSignalFile, type Signal } from '../../src/waiting/signals';
import { scratchFolder, writeFiles } from '../project';
import { HOOK_FILES } from './recording';

export interface Shell {
  readonly script: string;
  /** The command that runs the script, whose path is in SCRIPT. */
  readonly command: string;
}

export const SH: Shell = { script: 'hook.sh', command: 'sh "$SCRIPT"' };
export const POWERSHELL: Shell = {
  script: 'hook.ps1',
  command: `pwsh -NoProfile -File "${path.join(__dirname, 'like-windows.ps1')}"`,
};
const QUIET = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };

/** A temporary home folder with a hook script in it, to which this process is the agent. */
export class HookHome {
  readonly folder = scratchFolder('home');

  constructor(private readonly shell: Shell) {
    const { script } = shell;
    writeFiles(this.folder, {
      [script]: fs.readFileSync(path.join(HOOK_FILES, script)),
      'started-here/file': '',
    });
  }

  /** Throws unless the hook reads all its input, prints nothing and succeeds. */
  run(call: string, input: string): void {
    const { error, status, stdout, stderr } = spawnSync('sh', this.argumentsFor(call), {
      ...this.options,
      input,
      encoding: 'utf8',
    });
    assert.deepEqual([error, status, stdout + stderr], [undefined, 0, '']);
  }

  /** Starts a hook in the background. It waits for its input, so the caller decides when it finishes. */
  start(call: string, input: string): { finish(): Promise<unknown>; kill(): Promise<unknown> } {
    const hook = spawn('sh', this.argumentsFor(call), {
      ...this.options,
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    const exit = once(hook, 'exit');
    return {
      finish() {
        hook.stdin.end(input);
        return exit;
      },
      kill() {
        if (hook.pid) process.kill(-hook.pid, 'SIGKILL');
        return exit;
      },
    };
  }

  signals(): [file: string, signal: Signal][] {
    const folder = path.join(this.folder, 'signals');
    return (fs.existsSync(folder) ? fs.readdirSync(folder) : []).flatMap((file) => {
      const signal = readSignalFile(file, fs.readFileSync(path.join(folder, file), 'utf8'));
      return signal ? [[file, signal]] : [];
    });
  }

  private get options(): { cwd: string; env: NodeJS.ProcessEnv } {
    const SCRIPT = path.join(this.folder, this.shell.script);
    return {
      cwd: path.join(this.folder, 'started-here'),
      env: { ...QUIET, SCRIPT, HOME: this.folder, PATH: process.env['PATH'], LANG: 'C.UTF-8' },
    };
  }

  /** As with a real agent, a shell stays between this process and the script. */
  private argumentsFor(call: string): string[] {
    return ['-c', `${this.shell.command} ${call} || exit`];
  }
}
