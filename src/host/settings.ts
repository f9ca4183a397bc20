import * as vscode from 'vscode';
import { t } from '../primitives/words';
import { SETTING_KEYS, settingProblems } from '../settings/all';
import { valueOf, type Setting, type Settings } from '../contract/setting';
import { Emitter } from '../primitives/emitter';
import { WORKSPACE_SETTINGS } from '../settings/general';
import type { Reporter } from './reporter';

const SECTION = 'breakArcade';

/** The editor's settings for the arcade. Nonsense in them is reported once, and otherwise ignored. */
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

  constructor(private readonly reporter: Reporter) {}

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
        t('That is saved for your other workspaces. This one sets {section}.{key} in its own settings.', {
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
