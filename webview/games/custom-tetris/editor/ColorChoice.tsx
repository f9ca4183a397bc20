import type { JSX } from 'preact';
import { SHAPE_COLORS } from '../../../../src/games/custom-tetris/pack/edit-shapes';
import { t } from '../../../../src/primitives/words';
import { Choices } from '../../../kit/Choices';

const AUTOMATIC = 'automatic';

const ITEMS = [
  ...Object.entries(SHAPE_COLORS).map(([id, label]) => ({
    id,
    label,
    content: <span class="swatch" title={label} style={{ background: id }} />,
  })),
  { id: AUTOMATIC, content: t('Automatic') },
];

interface Props {
  readonly color: string | undefined;
  readonly change: (color: string | undefined) => void;
}

export function ColorChoice({ color, change }: Props): JSX.Element {
  return (
    <div class="entry">
      <span class="caption">{t('Colour')}</span>
      <div class="colors">
        <Choices
          label={t('Colour')}
          class="colors"
          items={ITEMS}
          chosen={color ?? AUTOMATIC}
          choose={(id) => change(id === AUTOMATIC ? undefined : id)}
        />
        <label class="switch">
          <input
            type="color"
            value={color ?? ITEMS[0]?.id}
            onChange={({ currentTarget }) => change(currentTarget.value)}
          />
          {t('Any other')}
        </label>
      </div>
    </div>
  );
}
