import fs from 'node:fs';
import path from 'node:path';
import { ROOT, VSIX_NAME, writeVsix } from './project';

for (const old of fs.readdirSync(ROOT).filter((name) => /^break-arcade-.*\.vsix$/.test(name))) {
  fs.rmSync(path.join(ROOT, old));
}
console.log(writeVsix(path.join(ROOT, VSIX_NAME)));
