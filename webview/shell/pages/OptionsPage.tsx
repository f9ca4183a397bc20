import type { JSX } from 'preact';
import type { Setting } from '../../../src/contract/setting';
import { BREAK_SETTINGS, PLAYER_NAME, SOUND_SETTINGS } from '../../../src/settings/general';
import { SHELL_KEYS } from '../../../src/settings/keys';
import type { GameView } from '../../kit/game-view';
import { useShell } from '../state/context';
import { KeyBindings } from './KeyBindings';
import { PageFrame } from './PageFrame';
import { Practice } from './Practice';
import { SettingField } from './SettingField';

export function OptionsPage({ view }: { readonly view?: GameView }): JSX.Element {
  const { host } = useShell();
  const descriptor = view?.descriptor;
  return (
    <PageFrame title="Options" forReading>
      <p class="muted">These are the editor’s own settings, under “Break Arcade”.</p>
      {descriptor && (
        <Section title={descriptor.title} settings={descriptor.settings} pictureOf={view.pictureOf} />
      )}
      {view?.practice && <Practice view={view} {...view.practice} />}
      <Section title="Sound" settings={SOUND_SETTINGS} />
      {descriptor && (
        <KeyBindings title={`Keys for ${descriptor.title}`} owner={descriptor} game={descriptor} />
      )}
      <KeyBindings title="Keys for every game" owner={SHELL_KEYS} game={descriptor} />
      <Section title="Results" settings={[PLAYER_NAME]} />
      <Section title="Breaks" settings={BREAK_SETTINGS} />
      <p>
        <button onClick={() => host.post({ type: 'command', name: 'connectAgent' })}>
          Connect a Coding Agent…
        </button>
      </p>
    </PageFrame>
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
