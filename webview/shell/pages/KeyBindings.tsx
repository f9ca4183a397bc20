import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BINDABLE_KEY, chosenKeys, keysSetting, rebound, type KeyOwner } from '../../../src/settings/keys';
import { announce } from '../../kit/announcer';
import { belongsToEditor, consume } from '../../kit/focus';
import { KeyCaps, keyLabel, useBindings } from '../../kit/Keys';
import { usePreferences } from '../../kit/preferences';

export function KeyBindings({
  title,
  owner,
}: {
  readonly title: string;
  readonly owner: KeyOwner;
}): JSX.Element {
  const [listening, listenFor] = useState<string>();
  const preferences = usePreferences();
  const bindings = useBindings(owner);
  const chosen = chosenKeys(owner, preferences.all.value);

  function capture(event: KeyboardEvent, control: string, label: string): void {
    if (listening !== control || belongsToEditor(event)) return;
    consume(event);
    if (event.repeat) return;
    if (BINDABLE_KEY.test(event.code)) {
      preferences.change(keysSetting(owner), rebound(chosen, control, event.code));
      announce(`${label}: ${keyLabel(event.code)}`);
    } else if (event.code !== 'Escape') {
      return announce('That key cannot be used');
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
          {listening === control ? <em>Press a key…</em> : <BoundKeys codes={bindings[control] ?? []} />}
        </button>
      ))}
      <button onClick={() => preferences.change(keysSetting(owner), undefined)}>Use the Default Keys</button>
    </section>
  );
}

function BoundKeys({ codes }: { readonly codes: readonly string[] }): JSX.Element {
  return codes.length > 0 ? <KeyCaps codes={codes} /> : <em>No key</em>;
}
