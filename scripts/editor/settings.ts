import fs from 'node:fs';
import path from 'node:path';

/** Nothing stands between opening the editor and playing. A folder stays untrusted, which the arcade allows. */
const QUIET_START = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'extensions.ignoreRecommendations': true,
  'security.workspace.trust.startupPrompt': 'never',
  'security.workspace.trust.banner': 'never',
};

export function settingsFile(home: string): string {
  return path.join(home, 'User', 'settings.json');
}

export function firstSettings(more: Readonly<Record<string, unknown>> = {}): Record<string, unknown> {
  return { ...QUIET_START, ...more };
}

/** Gives a code-server its first settings. Those of an earlier start are left alone. */
export function seedSettings(home: string, more: Readonly<Record<string, unknown>> = {}): void {
  const file = settingsFile(home);
  if (fs.existsSync(file)) return;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, JSON.stringify(firstSettings(more), null, 2));
}
