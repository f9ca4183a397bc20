import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Setting } from '../../../src/contract/setting';
import { finished } from '../../../src/primitives/task';
import { t } from '../../../src/primitives/words';
import {
  BREAK_SETTINGS,
  IGNORED_COMMANDS,
  MUSIC,
  MUTE,
  PLAYER_NAME,
  RESULT_SETTINGS,
  SOUND,
  VOLUME,
} from '../../../src/settings/general';
import { SHELL_KEYS } from '../../../src/settings/keys';
import type { GameView } from '../../kit/game-view';
import { belongsToEditor, consume } from '../../kit/keyboard';
import { browserTiming } from '../../kit/timing';
import { CommandButton } from '../parts/Buttons';
import { PageFrame } from '../parts/Containers';
import { LiveRun } from '../run/live-run';
import { useShell } from '../state/hooks';
import { KeyBindings } from './KeyBindings';
import { SettingField } from './SettingField';
type PracticeProps = { readonly view: GameView } & NonNullable<GameView['practice']>;

/** A trial run that takes keys only while it has the focus, and is never reported to the host. */
function Practice({ view, setup, Board }: PracticeProps): JSX.Element {
  const { host } = useShell();
  const run = useMemo(() => {
    const plan = { game: view.descriptor.id, mode: 'practice', setup, trial: true as const };
    const { preferences, habits, runs } = host;
    const silentHost = {
      preferences,
      habits,
      runs,
      post: () => undefined,
      updateHabit: () => undefined,
      save: host.save.bind(host),
      watch: host.watch.bind(host),
    };
    return finished(LiveRun.begin(view, plan, { host: silentHost, timing: browserTiming }));
  }, [host, view, setup]);
  useLayoutEffect(() => () => run.close(), [run]);

  function onKeyDown(event: KeyboardEvent): void {
    if (belongsToEditor(event) || !run.keys.uses(event.code)) return;
    consume(event);
    run.keys.press(event.code, event.repeat);
  }

  return (
    <div
      class="practice"
      role="application"
      aria-label={t('Test your keys')}
      tabIndex={0}
      onFocus={() => run.play()}
      onBlur={() => run.pause()}
      onKeyDown={onKeyDown}
      onKeyUp={({ code }) => run.keys.release(code)}
    >
      <Board play={run} />
      <span class="muted">{t('Click or tab here to test how your keys feel.')}</span>
    </div>
  );
}

export function OptionsPage({ view }: { readonly view?: GameView }): JSX.Element {
  const { host } = useShell();
  const descriptor = view?.descriptor;
  return (
    <PageFrame title={t('Options')} forReading>
      {host.isInEditor && (
        <p class="muted">
          {t('These are also in the editor’s Settings, under “Break Arcade”.')}{' '}
          <CommandButton name="openManual" class="link">
            {t('Open Manual')}
          </CommandButton>
        </p>
      )}
      {descriptor && (
        <Section title={descriptor.title} settings={descriptor.settings} pictureOf={view.pictureOf} />
      )}
      {view?.practice && <Practice view={view} {...view.practice} />}
      <Sound />
      {descriptor && (
        <KeyBindings
          title={t('Keys for {title}', { title: descriptor.title })}
          owner={descriptor}
          game={descriptor}
        />
      )}
      <KeyBindings title={t('Keys for all games')} owner={SHELL_KEYS} game={descriptor} />
      <Section title={t('Results')} settings={host.hasTeamFolders.value ? RESULT_SETTINGS : [PLAYER_NAME]} />
      {host.isInEditor && <Breaks />}
      <YourData />
    </PageFrame>
  );
}

function Sound(): JSX.Element {
  const { preferences } = useShell().host;
  return (
    <section class="options">
      <h2>{t('Sound')}</h2>
      <label class="field switch">
        <input type="checkbox" checked={!preferences.get(MUTE)} onChange={() => preferences.toggle(MUTE)} />
        {t('Enable sound')}
      </label>
      <SettingField of={VOLUME} />
      <details>
        <summary>{t('More sound options')}</summary>
        <SettingField of={SOUND} />
        <SettingField of={MUSIC} />
      </details>
    </section>
  );
}

function Breaks(): JSX.Element {
  return (
    <>
      <Section title={t('Breaks')} settings={BREAK_SETTINGS} />
      <p>
        <CommandButton name="connectAgent">{t('Connect a Coding Agent…')}</CommandButton>
      </p>
      <Ignored />
    </>
  );
}

function YourData(): JSX.Element {
  const { isInEditor } = useShell().host;
  return (
    <section class="options">
      <h2>{t('Your data')}</h2>
      <p class="muted">
        {isInEditor
          ? t('Save your scores and packs to a file, or restore them from one.')
          : t(
              'Your scores are only stored in this browser. Use a backup to move them to another browser or the VS Code extension.',
            )}
      </p>
      <div class="actions">
        <CommandButton name="backUp">{isInEditor ? t('Back Up…') : t('Download Backup')}</CommandButton>
        <CommandButton name="restore">{t('Restore Backup…')}</CommandButton>
        <CommandButton name="openReplay">{t('Open Replay…')}</CommandButton>
      </div>
    </section>
  );
}

function Ignored(): JSX.Element | null {
  const { preferences, work } = useShell().host;
  const { ignored } = work.value;
  if (ignored.length === 0) return null;
  const unignore = (entry: string): void =>
    preferences.change(
      IGNORED_COMMANDS.key,
      ignored.map((other) => other.entry).filter((other) => other !== entry),
    );
  return (
    <section class="options">
      <h2>{t('Ignored commands')}</h2>
      <ul class="job-list">
        {ignored.map(({ entry, name }) => (
          <li key={entry}>
            <div>
              <bdi>{name}</bdi>
            </div>
            <button onClick={() => unignore(entry)}>{t('Unignore')}</button>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface SectionProps {
  readonly title: string;
  readonly settings: readonly Setting[];
  readonly pictureOf?: GameView['pictureOf'];
}

function Section({ title, settings, pictureOf }: SectionProps): JSX.Element | null {
  if (settings.length === 0) return null;
  return (
    <section class="options">
      <h2>{title}</h2>
      {settings.map((shown) => (
        <SettingField key={shown.key} of={shown} pictureOf={pictureOf} />
      ))}
    </section>
  );
}
