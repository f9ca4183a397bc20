import type {
  ChoiceSetting,
  ListSetting,
  NumberSetting,
  SwitchSetting,
  TextSetting,
} from '../contract/setting';
import { t } from '../primitives/words';

export const OPEN_IN: ChoiceSetting<'editor' | 'beside' | 'sideBar'> = {
  kind: 'choice',
  key: 'openIn',
  label: t('Open games in'),
  choices: { editor: t('Editor'), beside: t('Split editor'), sideBar: t('Side bar') },
  default: 'editor',
};

export const PLAYER_NAME: TextSetting = {
  kind: 'text',
  key: 'playerName',
  label: t('Display name'),
  longest: 80,
  default: '',
};

export const SOUND: SwitchSetting = {
  kind: 'switch',
  key: 'sound',
  label: t('Sound effects'),
  default: true,
};
export const MUSIC: SwitchSetting = { kind: 'switch', key: 'music', label: t('Music'), default: true };
export const MUTE: SwitchSetting = {
  kind: 'switch',
  key: 'mute',
  label: t('Mute all'),
  default: true,
};

export const VOLUME: NumberSetting = {
  kind: 'number',
  key: 'volume',
  label: t('Volume'),
  unit: '%',
  least: 0,
  most: 100,
  default: 50,
};

export const PAUSE_WHEN_WORK_ENDS: SwitchSetting = {
  kind: 'switch',
  key: 'pauseWhenWorkEnds',
  label: t('Pause when my work needs me'),
  default: true,
};

export const ON_SUCCESS: ChoiceSetting<'pause' | 'naturalPoint' | 'banner'> = {
  kind: 'choice',
  key: 'whenWorkSucceeds',
  label: t('When work succeeds'),
  choices: { pause: t('Pause'), naturalPoint: t('Pause at a stopping point'), banner: t('Show a banner') },
  default: 'pause',
};

export const WATCHED_COMMANDS: ListSetting = {
  kind: 'list',
  key: 'watchedCommands',
  label: t('Monitor the output of'),
  default: [
    'tsc',
    'vitest',
    'jest',
    'watch',
    'test',
    'dev',
    'vite',
    'nodemon',
    'ptw',
    'concurrently',
    'claude',
    'codex',
    'gemini',
  ],
};

export const IGNORED_COMMANDS: ListSetting = {
  kind: 'list',
  key: 'ignoredCommands',
  label: t('Commands to ignore'),
  default: [],
};

export const BREAK_MINUTES: NumberSetting = {
  kind: 'number',
  key: 'breakMinutes',
  label: t('Break length (0 = no limit)'),
  unit: t('min'),
  least: 0,
  most: 120,
  default: 0,
};

export const STATUS_BAR: SwitchSetting = {
  kind: 'switch',
  key: 'statusBar',
  label: t('Show paused game in status bar'),
  default: false,
};

export const WORK_STATUS: ChoiceSetting<'agents' | 'all' | 'off'> = {
  kind: 'choice',
  key: 'workStatus',
  label: t('Show work in status bar'),
  choices: { agents: t('Agents'), all: t('All'), off: t('Off') },
  default: 'agents',
};

export const OFFER_BREAK: SwitchSetting = {
  kind: 'switch',
  key: 'offerBreak',
  label: t('Suggest a game during long-running work'),
  default: false,
};

export const OPEN_WHILE_WAITING: NumberSetting = {
  kind: 'number',
  key: 'openWhileWaiting',
  label: t('Show a game when an agent works this long (0 = never)'),
  unit: t('sec'),
  least: 0,
  most: 600,
  default: 0,
};

export const TEAM_FOLDER_SETTING: TextSetting = {
  kind: 'text',
  key: 'teamFolder',
  label: t('Team folder'),
  longest: 1000,
  default: '',
};

export const SHARE_URL: TextSetting = {
  kind: 'text',
  key: 'shareUrl',
  label: t('Web page for shared links'),
  longest: 1000,
  default: '',
};

export const POST_DAILIES: SwitchSetting = {
  kind: 'switch',
  key: 'postDailies',
  label: t('Auto-post my dailies'),
  default: false,
};

export const RESULT_SETTINGS = [PLAYER_NAME, SHARE_URL, TEAM_FOLDER_SETTING, POST_DAILIES];
export const SOUND_SETTINGS = [SOUND, MUSIC, MUTE, VOLUME];
export const BREAK_SETTINGS = [
  OPEN_IN,
  PAUSE_WHEN_WORK_ENDS,
  ON_SUCCESS,
  BREAK_MINUTES,
  WORK_STATUS,
  STATUS_BAR,
  OFFER_BREAK,
  OPEN_WHILE_WAITING,
];

/** These are about the work, so a workspace may set them. All others are the player's own. */
export const WORKSPACE_SETTINGS = [
  OPEN_IN,
  PAUSE_WHEN_WORK_ENDS,
  ON_SUCCESS,
  WATCHED_COMMANDS,
  IGNORED_COMMANDS,
];
