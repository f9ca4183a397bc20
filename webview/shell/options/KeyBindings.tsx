import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { andList, t } from '../../../src/primitives/words';
import {
  BINDABLE_KEY,
  bindingsOf,
  keyConflicts,
  type KeyOwner,
  keysSetting,
  rebind,
  shellKeysIn,
} from '../../../src/settings/keys';
import { announce } from '../../kit/announcer';
import { KeyCaps, keyLabel } from '../../kit/controls/Keys';
import { Icon } from '../../kit/Icon';
import { belongsToEditor, consume } from '../../kit/keyboard';
import { usePreferences } from '../../kit/preferences';

interface Props {
  readonly title: string;
  readonly owner: KeyOwner;
  /** The game whose options are showing. */
  readonly game?: KeyOwner;
}

export function KeyBindings({ title, owner, game }: Props): JSX.Element {
  const [listening, listenFor] = useState<string>();
  const preferences = usePreferences();
  const settings = preferences.all.value;
  const bindings = game && owner !== game ? shellKeysIn(game, settings) : bindingsOf(owner, settings);
  const [swapMessage, setSwapMessage] = useState<string>();
  const remarks = [
    ...(swapMessage ? [swapMessage] : []),
    ...(owner === game ? keyConflicts(game, settings) : []),
  ];

  function capture(event: KeyboardEvent, control: string, label: string): void {
    if (listening !== control || belongsToEditor(event)) return;
    consume(event);
    if (event.repeat) return;
    if (BINDABLE_KEY.test(event.code)) {
      const { chosen, displaced } = rebind(owner, settings, control, event.code);
      preferences.change(keysSetting(owner), chosen);
      setSwapMessage(
        displaced &&
          t('{key} was bound to “{control}”, which now uses {keys}.', {
            key: keyLabel(event.code),
            control: owner.controls[displaced]?.label ?? '',
            keys: andList((chosen[displaced] ?? []).map(keyLabel)) || t('no key'),
          }),
      );
      announce(`${label}: ${keyLabel(event.code)}`);
    } else if (event.code !== 'Escape') {
      return announce(t('That key can’t be used'));
    }
    listenFor(undefined);
  }

  return (
    <section class="options">
      <h2>{title}</h2>
      {Object.entries(owner.controls).map(([control, { label }]) => (
        <button
          key={control}
          class="quiet binding"
          onClick={() => listenFor(control)}
          onKeyDown={(event) => capture(event, control, label)}
          onBlur={() => listenFor(undefined)}
        >
          <span>{label}</span>
          {listening === control ? (
            <em>{t('Press a key…')}</em>
          ) : (
            <BoundKeys codes={bindings[control] ?? []} />
          )}
        </button>
      ))}
      <div role="status">
        {remarks.map((remark) => (
          <p key={remark} class="conflict">
            <Icon name="warning" />
            {remark}
          </p>
        ))}
      </div>
      <button
        onClick={() => {
          setSwapMessage(undefined);
          preferences.change(keysSetting(owner), undefined);
        }}
      >
        {t('Reset Keys')}
      </button>
    </section>
  );
}

function BoundKeys({ codes }: { readonly codes: readonly string[] }): JSX.Element {
  return codes.length > 0 ? <KeyCaps codes={codes} /> : <em>{t('No key')}</em>;
}
