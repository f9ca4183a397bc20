import fs from 'node:fs';
import path from 'node:path';
import { ROOT, runScript, VSIX_NAME, writeVsix } from './project';

runScript(async () => {
  for (const old of fs.readdirSync(ROOT).filter((name) => /^break-arcade-.*\.vsix$/.test(name))) {
    fs.rmSync(path.join(ROOT, old));
  }
  await writeVsix(path.join(ROOT, VSIX_NAME));
});
