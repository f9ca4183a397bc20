import { isValidValue, type Setting, type Settings, valueOf } from '../contract/setting';
import { CATALOG } from '../games/catalog';
import { webAddress } from '../primitives/web-address';
import { sentences, t } from '../primitives/words';
import {
  BREAK_SETTINGS,
  IGNORED_COMMANDS,
  RESULT_SETTINGS,
  SHARE_URL,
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
    ...CATALOG.flatMap(({ settings }) => settings),
  ]),
];

export const KEY_OWNERS: readonly KeyOwner[] = [SHELL_KEYS, ...CATALOG];

export const SETTING_KEYS: readonly string[] = [
  ...ALL_SETTINGS.map(({ key }) => key),
  ...KEY_OWNERS.map(keysSetting),
];

function expectation(setting: Setting): string {
  switch (setting.kind) {
    case 'switch':
      return t('true or false');
    case 'number':
      return t('an integer from {least} to {most}', { least: setting.least, most: setting.most });
    case 'text':
      return t('a string of up to {longest} characters', { longest: setting.longest });
    case 'list':
      return t('an array of strings');
    case 'choice':
      return t('one of {choices}', { choices: Object.keys(setting.choices).join(', ') });
  }
}

/** Returns a sentence for each invalid setting. */
export function settingProblems(settings: Settings): string[] {
  const values = ALL_SETTINGS.filter(
    (setting) => settings[setting.key] !== undefined && !isValidValue(setting, settings[setting.key]),
  ).map((setting) =>
    t('breakArcade.{key} must be {expected}, not {value}. Using the default, {standard}.', {
      key: setting.key,
      expected: expectation(setting),
      value: JSON.stringify(settings[setting.key]),
      standard: String(setting.default) || t('none'),
    }),
  );
  const keys = KEY_OWNERS.flatMap((owner) =>
    checkKeys(owner, settings[keysSetting(owner)] ?? {}).faults.map((fault) =>
      sentences(fault, t('Using the default.')),
    ),
  );
  return [...values, ...shareUrlProblems(valueOf(settings, SHARE_URL)), ...keys];
}

function shareUrlProblems(address: string): string[] {
  if (!address.trim() || webAddress(address)) return [];
  return [
    t('breakArcade.shareUrl must be a URL that starts with https:// or http://, not {value}.', {
      value: JSON.stringify(address),
    }),
  ];
}
