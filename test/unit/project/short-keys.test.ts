import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../../scripts/project';
import { expanded, shortened } from '../../../src/primitives/short-keys';

const FOLDER = path.join(ROOT, 'l10n');

describe('the built translations', () => {
  for (const file of fs.readdirSync(FOLDER).filter((name) => /^bundle\.l10n\..+\.json$/.test(name))) {
    it(`find every text of ${file} by its English, and no other`, () => {
      const bundle: Record<string, string> = JSON.parse(fs.readFileSync(path.join(FOLDER, file), 'utf8'));
      const lookedUp = expanded({ tag: file, bundle: shortened(bundle) }).bundle;
      for (const [english, text] of Object.entries(bundle)) assert.equal(lookedUp[english], text);
      assert.equal(lookedUp['A name from the player’s own pack'], undefined);
    });
  }
});
