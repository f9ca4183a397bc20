import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT, scratchFolder, writeFiles } from '../../../scripts/project';

const DRIVER = `import { BreakArcade } from './plugin.mjs';
const plugin = await BreakArcade({ directory: '/app' });
for (const [type, properties] of JSON.parse(process.argv[2])) await plugin.event({ event: { type, properties } });
await plugin.dispose();`;

(process.platform === 'win32' ? () => {} : describe)('the plugin for opencode', () => {
  it('waits until every question is answered, a subagent’s too', () => {
    const home = scratchFolder('hooks');
    writeFiles(home, {
      'plugin.mjs': fs.readFileSync(path.join(ROOT, 'media/hooks/opencode.js')),
      'driver.mjs': DRIVER,
      '.break-arcade/hook.sh': 'echo $2 >>~/states',
    });
    const events = [
      ['session.status', { sessionID: 'main', status: { type: 'busy' } }],
      ['session.created', { info: { id: 'helper', parentID: 'main' } }],
      ['permission.asked', { sessionID: 'main', id: 'first' }],
      ['question.asked', { sessionID: 'helper', id: 'second' }],
      ['question.replied', { sessionID: 'helper', requestID: 'second' }],
      ['session.idle', { sessionID: 'helper' }],
      ['session.error', { sessionID: 'main' }],
      ['session.idle', { sessionID: 'main' }],
    ];
    execFileSync(process.execPath, ['driver.mjs', JSON.stringify(events)], {
      cwd: home,
      env: { HOME: home, PATH: process.env.PATH },
    });
    assert.equal(fs.readFileSync(path.join(home, 'states'), 'utf8'), 'working\nwaiting\nfailed\nended\n');
  });
});
