import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { isRemoteCommand, programAt, runProgram } from '../../../scripts/editor/desktop';
import { build, installedReadme, ROOT, scratchFolder } from '../../../scripts/project';

describe('starting on other machines', () => {
  it('finds the Mac’s program under either name', () => {
    const folder = path.join(scratchFolder('mac'), 'Visual Studio Code.app', 'Contents', 'MacOS');
    const named = path.join(folder, 'Electron');
    assert.equal(programAt(named), path.join(folder, 'Code'));
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(named, '');
    assert.equal(programAt(named), named);
  });

  it('passes a path with a space as one argument', async () => {
    assert.equal(
      await runProgram(process.execPath, ['-e', 'process.exit(process.argv[1].length)', 'a b']),
      3,
    );
  });

  it('takes no remote `code` for an editor', () => {
    assert.deepEqual(
      [
        isRemoteCommand('/home/a/.vscode-server/bin/1/bin/remote-cli/code', {}),
        isRemoteCommand('/mnt/c/Program Files/Microsoft VS Code/bin/code', { WSL_DISTRO_NAME: 'Debian' }),
        isRemoteCommand('/usr/bin/code', { WSL_DISTRO_NAME: 'Debian' }),
      ],
      [true, true, false],
    );
  });

  it('packages a README with its pictures and links only when there is a repository to show them from', () => {
    const written = fs.readFileSync(path.join(ROOT, 'README.md'), 'utf8');
    const [alone, published] = [false, true].map((hasRepository) => installedReadme(written, hasRepository));
    assert.match(alone, /Bug Invaders/);
    assert.doesNotMatch(alone, /\]\(|npm ci/);
    assert.deepEqual([published.includes('](docs/pictures/'), published.includes('npm ci')], [true, false]);
  });

  it('gives Safari the prefix that it needs', () => {
    build();
    assert.match(fs.readFileSync(path.join(ROOT, 'dist', 'pages.js'), 'utf8'), /-webkit-user-select/);
  });
});
