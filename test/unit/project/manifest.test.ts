import assert from 'node:assert/strict';
import fs from 'node:fs';
import { englishManifest } from '../../../scripts/manifest';
import { CATALOG } from '../../../src/games/catalog';
import { ALL_SETTINGS, KEY_OWNERS, SETTING_KEYS } from '../../../src/settings/all';
import { WORKSPACE_SETTINGS } from '../../../src/settings/general';
import { BINDABLE_KEY, keysSetting } from '../../../src/settings/keys';
import released from '../../fixtures/manifest-0.3.0.json';

const manifest = englishManifest();
const { commands, configuration } = manifest.contributes;
const properties = Object.assign({}, ...configuration.map((section) => section.properties));

describe('the manifest', () => {
  it('has a Play command for each game', () => {
    for (const { command, title } of CATALOG) {
      assert.match(
        commands.find((listed) => listed.command === `breakArcade.${command}`)?.title,
        new RegExp(`^Play .*${title}`),
      );
    }
  });

  it('still has every command and setting of 0.3.0', () => {
    const ids = commands.map(({ command }) => command);
    assert.deepEqual(
      released.commands.filter((id) => !ids.includes(id)),
      [],
    );
    assert.deepEqual(
      released.settings.filter((key) => !(key in properties)),
      [],
    );
  });

  it('has the settings that the code has, with the same defaults and limits', () => {
    assert.deepEqual(Object.keys(properties).sort(), SETTING_KEYS.map((key) => `breakArcade.${key}`).sort());
    for (const setting of ALL_SETTINGS) {
      const { default: standard, minimum, maximum, enum: values } = properties[`breakArcade.${setting.key}`];
      const limits = setting.kind === 'number' ? [setting.least, setting.most] : [undefined, undefined];
      const choices = setting.kind === 'choice' ? Object.keys(setting.choices) : undefined;
      assert.deepEqual(
        [standard, minimum, maximum, values],
        [setting.default, ...limits, choices],
        setting.key,
      );
    }
  });

  it('lets a workspace set only what is about the work', () => {
    assert.deepEqual(
      Object.keys(properties).filter((key) => properties[key].scope !== 'application'),
      WORKSPACE_SETTINGS.map(({ key }) => `breakArcade.${key}`),
    );
  });

  it('names each control, whose default keys can be bound and are its own', () => {
    for (const owner of KEY_OWNERS) {
      const { markdownDescription } = properties[`breakArcade.${keysSetting(owner)}`];
      const keys = Object.values(owner.controls).flatMap((control) => control.keys);
      assert.deepEqual(
        Object.keys(owner.controls).filter((name) => !markdownDescription.includes(`\`${name}\``)),
        [],
      );
      assert.deepEqual(
        keys.filter((key, index) => !BINDABLE_KEY.test(key) || keys.indexOf(key) !== index),
        [],
      );
    }
  });

  it('has a license notice for each package that is bundled', () => {
    const notices = fs.readFileSync(require.resolve('../../../THIRD-PARTY-NOTICES.txt'), 'utf8');
    assert.deepEqual(
      Object.keys(manifest.dependencies).filter((name) => !notices.includes(`== ${name} ==`)),
      [],
    );
  });
});
