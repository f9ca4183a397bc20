import * as vscode from 'vscode';
import { type Setting, type Settings, valueOf } from '../../contract/setting';
import { Emitter } from '../../primitives/emitter';
import { t } from '../../primitives/words';
import { SETTING_KEYS, settingProblems } from '../../settings/all';
import { MUTE, SOUND_SETTINGS, WORKSPACE_SETTINGS } from '../../settings/general';
import type { EditorReporter } from './reporter';

const SECTION = 'breakArcade';

/** The editor's settings for the arcade. An invalid value is reported once, and otherwise ignored. */
export class ArcadeSettings implements vscode.Disposable {
  private cache?: Settings;
  private reported: readonly string[] = [];
  private readonly changed = new Emitter();
  private readonly watcher = vscode.workspace.onDidChangeConfiguration((event) => {
    if (!event.affectsConfiguration(SECTION)) return;
    this.cache = undefined;
    this.changed.fire();
  });

  readonly onDidChange = this.changed.event;

  constructor(private readonly reporter: EditorReporter) {}

  get all(): Settings {
    return (this.cache ??= this.read());
  }

  get<Asked extends Setting>(setting: Asked): Asked['default'] {
    return valueOf(this.all, setting);
  }

  /** Only the user's own settings are written: a workspace's file may be shared, or a link. */
  async change(key: string, value: unknown): Promise<void> {
    const configuration = vscode.workspace.getConfiguration(SECTION);
    await configuration.update(key, value, vscode.ConfigurationTarget.Global);
    if (
      WORKSPACE_SETTINGS.some((setting) => setting.key === key) &&
      configuration.inspect(key)?.workspaceValue !== undefined
    )
      this.reporter.inform(
        t('Saved for your other workspaces. This workspace overrides {section}.{key} in its settings.', {
          section: SECTION,
          key,
        }),
      );
  }

  dispose(): void {
    this.watcher.dispose();
  }

  private read(): Settings {
    const configuration = vscode.workspace.getConfiguration(SECTION);
    const settings = Object.fromEntries(SETTING_KEYS.map((key) => [key, configuration.get(key)]));
    const problems = settingProblems(settings);
    for (const problem of problems) if (!this.reported.includes(problem)) this.reporter.warn(problem);
    this.reported = problems;
    return settings;
  }
}

/** Synced, so that a choice which is made later on one machine does not unmute the next. */
export const SOUND_UPGRADED_KEY = 'soundUpgraded';

/** Earlier releases were not muted by default. Whoever had tuned their sound goes on hearing it. */
export async function keepChosenSound(globalState: vscode.Memento): Promise<void> {
  if (globalState.get(SOUND_UPGRADED_KEY)) return;
  const configuration = vscode.workspace.getConfiguration('breakArcade');
  const chosen = SOUND_SETTINGS.filter(({ key }) => configuration.inspect(key)?.globalValue !== undefined);
  if (chosen.length > 0 && !chosen.includes(MUTE))
    await configuration.update(MUTE.key, false, vscode.ConfigurationTarget.Global);
  await globalState.update(SOUND_UPGRADED_KEY, true);
}
