import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

function networkOf(id: number | string): string | undefined {
  try {
    return fs.readlinkSync(`/proc/${id}/ns/net`);
  } catch {
    return undefined;
  }
}

function inThisNetwork(): number[] {
  const ids = fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  return ids.map(Number).filter((id) => networkOf(id) === networkOf('self'));
}

/**
 * Makes ready the new network namespace that this process was started in. Whatever comes to run in it was
 * started from here, even a daemon that has left its parent, and is ended with this process.
 */
export function takeNamespace(): void {
  const links = execFileSync('ip', ['-o', 'link', 'show', 'up'], { encoding: 'utf8' });
  if (links !== '') throw new Error('Agents run only in a new network namespace: use scripts/agents.ts.');
  execFileSync('ip', ['link', 'set', 'lo', 'up']);
  const before = inThisNetwork();
  process.on('SIGINT', () => process.exit(1)).on('SIGTERM', () => process.exit(1));
  process.on('exit', () => {
    for (const id of inThisNetwork().filter((found) => !before.includes(found))) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It went with its parent.
      }
    }
  });
}
