import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../../scripts/project';
import { builtKeys, builtTexts, expanded } from '../../../src/primitives/short-keys';

const FOLDER = path.join(ROOT, 'l10n');
const read = (file: string): Record<string, string> =>
  JSON.parse(fs.readFileSync(path.join(FOLDER, file), 'utf8'));
const ENGLISH = read('bundle.l10n.json');

const built = (bundle: Record<string, string>) =>
  expanded({ tag: 'es', keys: builtKeys(ENGLISH), texts: builtTexts(ENGLISH, bundle) }).bundle;

describe('the built translations', () => {
  for (const file of fs.readdirSync(FOLDER).filter((name) => /^bundle\.l10n\..+\.json$/.test(name))) {
    it(`find every text of ${file} by its English, and no other`, () => {
      const bundle = read(file);
      const lookedUp = built(bundle);
      for (const [english, text] of Object.entries(bundle)) assert.equal(lookedUp[english], text);
      assert.equal(lookedUp['A name from the player’s own pack'], undefined);
    });
  }

  it('have nothing for a text that has yet to be translated', () => {
    const lookedUp = built({ Reload: 'Recargar' });
    assert.deepEqual([lookedUp['Reload'], lookedUp['Dismiss']], ['Recargar', undefined]);
  });
});
