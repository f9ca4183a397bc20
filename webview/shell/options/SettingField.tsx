import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  isValidValue,
  type NumberSetting,
  type Setting,
  type TextSetting,
} from '../../../src/contract/setting';
import { t } from '../../../src/primitives/words';
import { Choices } from '../../kit/Choices';
import type { GameView } from '../../kit/game-view';
import { usePreferences } from '../../kit/preferences';
import { useTyping } from '../../kit/use-typing';

interface Props {
  readonly of: Setting;
  readonly pictureOf?: GameView['pictureOf'];
  /** Called when the player flips a switch here. */
  readonly onSwitch?: (isOn: boolean) => void;
}

/** Shows one of the editor's settings, and writes it. */
export function SettingField({ of, pictureOf, onSwitch }: Props): JSX.Element | null {
  const preferences = usePreferences();
  if (pictureOf?.(of, of.default)) return <PicturedSetting of={of} pictureOf={pictureOf} />;
  switch (of.kind) {
    case 'switch':
      return (
        <label class="field switch">
          <input
            type="checkbox"
            checked={preferences.get(of)}
            onChange={({ currentTarget }) => {
              preferences.change(of.key, currentTarget.checked);
              onSwitch?.(currentTarget.checked);
            }}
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

function PicturedSetting({ of, pictureOf }: Props): JSX.Element {
  const preferences = usePreferences();
  const values: [unknown, string][] =
    of.kind === 'choice'
      ? Object.entries(of.choices)
      : [
          [true, t('On')],
          [false, t('Off')],
        ];
  return (
    <div class="pictured">
      {of.label}
      <Choices
        label={of.label}
        items={values.map(([value, label]) => ({
          id: String(value),
          label,
          content: (
            <>
              {label}
              {pictureOf?.(of, value)}
            </>
          ),
        }))}
        chosen={String(preferences.get(of))}
        choose={(id) => preferences.change(of.key, values.find(([value]) => String(value) === id)?.[0])}
      />
    </div>
  );
}

interface SliderProps {
  readonly of: NumberSetting;
  readonly stops: readonly number[];
  /** Called with the value during a drag. The setting is written only when the drag ends. */
  readonly preview: (value?: number) => void;
  readonly value: number;
}

function Slider({ of, stops, value, preview }: SliderProps): JSX.Element {
  const preferences = usePreferences();
  return (
    <input
      type="range"
      aria-label={of.label}
      aria-valuetext={`${value} ${of.unit ?? ''}`}
      max={stops.length - 1}
      value={stops.findLastIndex((stop) => stop <= value)}
      onInput={({ currentTarget }) => preview(stops[currentTarget.valueAsNumber])}
      onChange={({ currentTarget }) => {
        preferences.change(of.key, stops[currentTarget.valueAsNumber]);
        preview(undefined);
      }}
    />
  );
}

function TypedSetting({ of }: { readonly of: NumberSetting | TextSetting }): JSX.Element {
  const preferences = usePreferences();
  const [isInvalid, setInvalid] = useState(false);
  const [dragged, setDragged] = useState<number>();
  const { typed, handlers } = useTyping((text) => {
    const value = of.kind === 'text' ? text.trim() : text === '' ? NaN : Number(text);
    setInvalid(!isValidValue(of, value));
    if (isValidValue(of, value)) preferences.change(of.key, value);
  });
  const limits =
    of.kind === 'text'
      ? { type: 'text' as const, maxLength: of.longest }
      : { type: 'number' as const, min: of.least, max: of.most };
  return (
    <>
      <label class={`field ${of.kind}`}>
        <span>{of.label}</span>
        <input
          {...limits}
          {...handlers}
          value={dragged ?? typed ?? preferences.get(of)}
          aria-invalid={isInvalid}
        />
        {of.kind === 'number' && of.unit && <span class="muted">{of.unit}</span>}
        {isInvalid && of.kind === 'number' && (
          <span class="field-problem" role="alert">
            {t('Enter an integer from {least} to {most}. Keeping {value}.', {
              least: of.least,
              most: of.most,
              value: preferences.get(of),
            })}
          </span>
        )}
      </label>
      {of.kind === 'number' && of.stops && (
        <Slider of={of} stops={of.stops} value={dragged ?? preferences.get(of)} preview={setDragged} />
      )}
    </>
  );
}
