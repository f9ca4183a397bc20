import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { accepts, type NumberSetting, type Setting, type TextSetting } from '../../../src/contract/setting';
import { usePreferences } from '../../kit/preferences';
import { useTyping } from '../../kit/use-typing';

/** Shows one of the editor's settings, and writes it. */
export function SettingField({ of }: { readonly of: Setting }): JSX.Element | null {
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
    case 'text':
      return <TypedSetting of={of} />;
    case 'list':
      return null;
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

function TypedSetting({ of }: { readonly of: NumberSetting | TextSetting }): JSX.Element {
  const preferences = usePreferences();
  const [refused, refuse] = useState<string>();
  const { typed, handlers } = useTyping((text) => {
    const value = of.kind === 'text' ? text.trim() : text === '' ? NaN : Number(text);
    refuse(accepts(of, value) ? undefined : text);
    if (accepts(of, value)) preferences.change(of.key, value);
  });
  const limits =
    of.kind === 'text'
      ? { type: 'text' as const, maxLength: of.longest }
      : { type: 'number' as const, min: of.least, max: of.most };
  return (
    <label class="field">
      <span>
        {of.label}
        {'unit' in of && <span class="muted">, {of.unit}</span>}
      </span>
      <input
        {...limits}
        {...handlers}
        value={typed ?? preferences.get(of)}
        aria-invalid={refused !== undefined}
      />
      {refused !== undefined && of.kind === 'number' && (
        <span class="field-problem" role="alert">
          {refused || 'That'} is not a whole number from {of.least} to {of.most}, so it stays{' '}
          {preferences.get(of)}.
        </span>
      )}
    </label>
  );
}
