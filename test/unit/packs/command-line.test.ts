import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { GARDEN, ORIGINAL, packOf } from './samples';

describe('the packs script', () => {
  let folder;

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'packs-'));
    const entryPoints = [join(__dirname, '../../../scripts/packs.ts')];
    buildSync({ entryPoints, bundle: true, platform: 'node', outfile: join(folder, 'packs.js') });
  });
  after(() => rmSync(folder, { recursive: true }));

  function run(command, text, file = 'a.xml') {
    writeFileSync(join(folder, 'a.xml'), text);
    const options = { env: { ...process.env, INIT_CWD: folder }, encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [join(folder, 'packs.js'), command, file],
      options,
    );
    return { status, stdout, stderr };
  }

  it('passes a sound pack in silence', () => {
    assert.deepEqual(run('check', GARDEN), { status: 0, stdout: '', stderr: '' });
  });

  it('prints problems as a compiler does, and no pack after an error', () => {
    assert.deepEqual(run('format', packOf('<tetris name="A"/>')), {
      status: 1,
      stdout: '',
      stderr: 'a.xml:2:2: error: The game "A" has no levels. Add at least one.\n',
    });
  });

  it("formats the original program's file as a pack, which formatting then leaves alone", () => {
    const { stdout } = run('format', ORIGINAL);
    assert.match(stdout, /<result game="Vježba" player="Drugi" level="1" score="-4"\/>/);
    assert.deepEqual(run('format', stdout), { status: 0, stdout, stderr: '' });
  });

  it('names a file that is missing, and explains a wrong call', () => {
    assert.equal(run('check', '', 'b.xml').stderr, 'b.xml:1:1: error: There is no such file.\n');
    const { status, stderr } = run('repair', '');
    assert.deepEqual([status, stderr.split('\n')[0]], [2, 'Usage:']);
  });
});
