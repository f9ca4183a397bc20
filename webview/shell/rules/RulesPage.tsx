import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mapValues } from '../../../src/primitives/lists';
import { t } from '../../../src/primitives/words';
import { Device } from '../../../src/protocol/habits';
import {
  type Bindings,
  bindingsOf,
  type KeyOwner,
  SHELL_KEYS,
  shellKeysIn,
} from '../../../src/settings/keys';
import { Choices } from '../../kit/Choices';
import { device } from '../../kit/controls/device';
import { HintList } from '../../kit/controls/Hints';
import { KeyCaps, keyLabel } from '../../kit/controls/Keys';
import type { GameView } from '../../kit/game-view';
import { usePreferences } from '../../kit/preferences';
import { PageFrame } from '../parts/Containers';
import { useShell } from '../state/hooks';
import './keyboard-picture.css';

const letters = (row: string, left: number, y: number): Key[] =>
  Array.from(row, (letter, x) => [`Key${letter}`, left + x, y, 1]);

/** A key's position and width, measured in key widths. */
type Key = readonly [code: string, x: number, y: number, width: number];

const KEYS: readonly Key[] = [
  ...letters('QWERTYUIOP', 0, 0),
  ...letters('ASDFGHJKL', 0.3, 1),
  ...letters('ZXCVBNM', 0.8, 2),
  ['Enter', 9.3, 1, 2.2],
  ['Space', 2, 3, 5.5],
  ['ArrowUp', 9.5, 2, 1],
  ['ArrowLeft', 8.5, 3, 1],
  ['ArrowDown', 9.5, 3, 1],
  ['ArrowRight', 10.5, 3, 1],
];

/** The keys of each group in its color. The list under it says the same in words. */
function KeyboardPicture({ groups }: { readonly groups: readonly (readonly string[])[] }): JSX.Element {
  return (
    <svg class="keyboard-picture" viewBox="0 0 230 80" aria-hidden="true">
      {KEYS.map(([code, x, y, width]) => {
        const group = groups.findIndex((codes) => codes.includes(code));
        return (
          <g
            key={code}
            class={group < 0 ? undefined : 'lit'}
            style={{ '--tint': `var(--group-${group + 1})` }}
          >
            <rect x={20 * x + 1} y={20 * y + 1} width={20 * width - 2} height={18} rx={3} />
            {group >= 0 && (
              <text x={20 * x + 10 * width} y={20 * y + 13}>
                {keyLabel(code)}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

const DEVICES: Readonly<Record<Device, string>> = {
  keys: t('Keys'),
  mouse: t('Mouse'),
  touch: t('Touch'),
  pad: t('Gamepad'),
};

const padBindings = ({ controls }: KeyOwner): Bindings =>
  mapValues(controls, ({ pad = [] }) => pad.slice(0, 1));

export function RulesPage({ view }: { readonly view: GameView }): JSX.Element {
  const { descriptor, Rules } = view;
  const settings = usePreferences().all.value;
  const [on, show] = useState<Device>(device.peek() === 'mouse' ? 'keys' : device.peek());
  const hints = view.hints();
  const own = on === 'pad' ? padBindings(descriptor) : bindingsOf(descriptor, settings);
  const shell = on === 'pad' ? padBindings(SHELL_KEYS) : shellKeysIn(descriptor, settings);
  const { isInEditor } = useShell().host;
  const escape = on === 'keys' ? ['Escape'] : [];
  const shown = hints.flatMap(({ hands }) => hands.flat());
  const rest = [
    ...Object.entries(descriptor.controls)
      .filter(([name]) => !shown.includes(name) || (own[name] ?? []).length > 1)
      .map(([name, { label }]) => ({ label, codes: own[name] })),
    ...Object.entries(SHELL_KEYS.controls).map(([name, { label }]) => ({
      label,
      codes: name === 'pause' && !isInEditor ? [...(shell[name] ?? []), ...escape] : shell[name],
    })),
    { label: t('Pause (press again to go back to work)'), codes: isInEditor ? escape : [] },
  ].filter(({ codes }) => codes?.length);

  return (
    <PageFrame title={descriptor.title} forReading>
      <Choices
        class="tabs"
        label={t('Controls')}
        tabsOf="controls"
        items={Device.options.map((id) => ({ id, content: DEVICES[id] }))}
        chosen={on}
        choose={(id) => show(id as Device)}
      />
      <div id="controls" class="card" role="tabpanel" aria-label={DEVICES[on]}>
        {on === 'keys' && (
          <KeyboardPicture
            groups={hints.map(({ hands }) => hands.flat().flatMap((name) => own[name] ?? []))}
          />
        )}
        <HintList class={on === 'keys' ? 'tiles colored' : 'tiles'} game={descriptor} hints={hints} on={on} />
        {(on === 'keys' || on === 'pad') && (
          <dl class="controls">
            {rest.map(({ label, codes = [] }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  <KeyCaps codes={codes} />
                </dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      <h2>{t('Rules')}</h2>
      <div class="rules">
        <Rules />
      </div>
    </PageFrame>
  );
}
