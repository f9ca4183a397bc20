import { accepts, type Setting, type Settings } from '../contract/setting';
import { CATALOGUE } from '../games/catalogue';
import {
  BREAK_SETTINGS,
  IGNORED_COMMANDS,
  RESULT_SETTINGS,
  SOUND_SETTINGS,
  WATCHED_COMMANDS,
} from './general';
import { checkKeys, type KeyOwner, keysSetting, SHELL_KEYS } from './keys';

export const ALL_SETTINGS: readonly Setting[] = [
  ...new Set([
    ...RESULT_SETTINGS,
    WATCHED_COMMANDS,
    IGNORED_COMMANDS,
    ...BREAK_SETTINGS,
    ...SOUND_SETTINGS,
    ...CATALOGUE.flatMap(({ settings }) => settings),
  ]),
];

export const KEY_OWNERS: readonly KeyOwner[] = [SHELL_KEYS, ...CATALOGUE];

export const SETTING_KEYS: readonly string[] = [
  ...ALL_SETTINGS.map(({ key }) => key),
  ...KEY_OWNERS.map(keysSetting),
];

function expectation(setting: Setting): string {
  switch (setting.kind) {
    case 'switch':
      return 'true or false';
    case 'number':
      return `a whole number from ${setting.least} to ${setting.most}`;
    case 'text':
      return `a text of at most ${setting.longest} characters`;
    case 'list':
      return 'a list of texts';
    case 'choice':
      return `one of ${Object.keys(setting.choices).join(', ')}`;
  }
}

/** A sentence for each value that is nonsense. */
export function settingProblems(settings: Settings): string[] {
  const values = ALL_SETTINGS.filter(
    (setting) => settings[setting.key] !== undefined && !accepts(setting, settings[setting.key]),
  ).map(
    (setting) =>
      `breakArcade.${setting.key} must be ${expectation(setting)}, not ${JSON.stringify(settings[setting.key])}. ` +
      `Its default, ${String(setting.default) || 'none'}, is used.`,
  );
  const keys = KEY_OWNERS.flatMap((owner) =>
    checkKeys(owner, settings[keysSetting(owner)] ?? {}).faults.map(
      (fault) => `breakArcade.${keysSetting(owner)} ${fault}. The default is used.`,
    ),
  );
  return [...values, ...keys];
}
