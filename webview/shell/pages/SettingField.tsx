import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { accepts, type NumberSetting, type Setting } from '../../../src/contract/setting';
import { usePreferences } from '../../kit/preferences';

/** Shows one of the editor's settings, and writes it. */
export function SettingField({ of }: { readonly of: Setting }): JSX.Element {
  const preferences = usePreferences();
  switch (of.kind) {
    case 'switch':
      return (
        <label class="field switch">
          <input
            type="checkbox"
            checked={preferences.get(of)}
            onChange={({ currentTarget }) => preferences.change(of.key, currentTarget.checked)}
          />
          {of.label}
        </label>
      );
    case 'number':
      return <NumberField of={of} />;
    case 'choice':
      return (
        <label class="field">
          <span>{of.label}</span>
          <select
            value={preferences.get(of)}
            onChange={({ currentTarget }) => preferences.change(of.key, currentTarget.value)}
          >
            {Object.entries(of.choices).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
      );
  }
}

function NumberField({ of }: { readonly of: NumberSetting }): JSX.Element {
  const preferences = usePreferences();
  // What is being typed shows until the field is left, whatever the host says meanwhile.
  const [typed, setTyped] = useState<string>();
  const isAllowed = (text: string): boolean => text !== '' && accepts(of, Number(text));
  const refused = typed !== undefined && !isAllowed(typed);
  return (
    <label class="field">
      <span>
        {of.label}
        {of.unit && <span class="muted">, {of.unit}</span>}
      </span>
      <input
        type="number"
        min={of.least}
        max={of.most}
        value={typed ?? preferences.get(of)}
        aria-invalid={refused}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          if (isAllowed(value)) preferences.change(of.key, Number(value));
        }}
        onBlur={() => setTyped(undefined)}
      />
      {refused && (
        <span class="field-problem" role="alert">
          Give a whole number from {of.least} to {of.most}.
        </span>
      )}
    </label>
  );
}
