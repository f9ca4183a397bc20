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

/** The editor's page for an extension shows no local picture and follows no local link. */
export function installedReadme(readme: string): string {
  return readme
    .replace(/<!-- checkout -->[^]*?<!-- \/checkout -->\n*/g, '')
    .replace(/^!\[.*\n+/gm, '')
    .replace(/\[([^\]]+)\]\((?!https:)[^)]*\)/g, '$1');
}

function writeInstalledReadme(): string {
  fs.writeFileSync(
    path.join(ROOT, 'dist', 'README.md'),
    installedReadme(fs.readFileSync(path.join(ROOT, 'README.md'), 'utf8')),
  );
  return 'dist/README.md';
}

/** Returns what the packager says: the files that went in, and their sizes. */
export function writeVsix(file: string, root = ROOT): string {
  build(root);
  const readme = root === ROOT ? ['--readme-path', writeInstalledReadme()] : [];
  const vsce = require.resolve('@vscode/vsce/vsce');
  const flags = ['--no-dependencies', '--allow-missing-repository', '--no-rewrite-relative-links'];
  return execFileSync(process.execPath, [vsce, 'package', ...flags, ...readme, '--out', file], {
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

/** The package of an earlier release, built from its commit with today's tools. */
export function releasedVsix(commit: string): string {
  const root = scratchFolder('release');
  execFileSync('tar', ['-x', '-C', root], {
    input: execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: Infinity }),
  });
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'));
  writeVsix(path.join(root, 'released.vsix'), root);
  return path.join(root, 'released.vsix');
}
