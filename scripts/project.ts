import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import manifest from '../package.json';

export const ROOT = path.resolve(__dirname, '..');
export const EXTENSION_ID = `${manifest.publisher}.${manifest.name}`;
export const VSIX_NAME = `${manifest.name}-${manifest.version}.vsix`;

export function build(root = ROOT): void {
  execFileSync(process.execPath, ['esbuild.js'], { cwd: root, stdio: 'inherit' });
}

/** The editor shows only pictures and links that are on the web, and the packager finds those through `repository`. */
export function installedReadme(readme: string, hasRepository: boolean): string {
  const forPlayers = readme.replace(/<!-- checkout -->[^]*?<!-- \/checkout -->\n*/g, '');
  return hasRepository
    ? forPlayers
    : forPlayers.replace(/^!\[.*\n+/gm, '').replace(/\[([^\]]+)\]\((?!https:)[^)]*\)/g, '$1');
}

function manifestIn(root: string): object {
  return JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8')) as object;
}

/** Returns what the packager says: the files that went in, and their sizes. */
export function writeVsix(file: string, root = ROOT): string {
  build(root);
  const hasRepository = 'repository' in manifestIn(root);
  writeFiles(root, {
    'dist/README.md': installedReadme(fs.readFileSync(path.join(root, 'README.md'), 'utf8'), hasRepository),
  });
  const vsce = require.resolve('@vscode/vsce/vsce');
  const flags = [
    '--no-dependencies',
    // It would take a daily's number, as in "Trace #18", for an issue's.
    '--no-gitHubIssueLinking',
    ...(hasRepository ? [] : ['--allow-missing-repository', '--no-rewrite-relative-links']),
    ...(root === ROOT ? ['--readme-path', 'dist/README.md'] : []),
  ];
  return execFileSync(process.execPath, [vsce, 'package', ...flags, '--out', file], {
    cwd: root,
    encoding: 'utf8',
  });
}

let scratchRoot: string | undefined;

/** A new folder, which goes when this process ends. */
export function scratchFolder(name: string): string {
  if (scratchRoot === undefined) {
    const root = (scratchRoot = fs.mkdtempSync(path.join(os.tmpdir(), 'break-arcade-')));
    process.on('exit', () => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  }
  return fs.mkdtempSync(path.join(scratchRoot, `${name}-`));
}

export type Files = Readonly<Record<string, string | Uint8Array>>;

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

/** Runs a script's work, and turns a failure into its message and exit code. */
export function runScript(work: () => Promise<void>): void {
  work().catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  });
}

/** The package of an earlier release, built from its commit with today's tools, under today's id. */
export function releasedVsix(commit: string): string {
  const root = scratchFolder('release');
  execFileSync('tar', ['-x', '-C', root], {
    input: execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: Infinity }),
  });
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'));
  writeFiles(root, {
    'package.json': JSON.stringify({ ...manifestIn(root), publisher: manifest.publisher }),
  });
  writeVsix(path.join(root, 'released.vsix'), root);
  return path.join(root, 'released.vsix');
}
