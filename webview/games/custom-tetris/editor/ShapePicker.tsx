import type { JSX } from 'preact';
import { STANDARD_SHAPES } from '../../../../src/games/blocks/model/shapes';
import type { LevelDraft, ShapeDraft } from '../../../../src/games/custom-tetris/pack/draft';
import { trimmed } from '../../../../src/games/custom-tetris/pack/drawing';
import { setShapes, shapesInPlay } from '../../../../src/games/custom-tetris/pack/edit-games';
import { addShape, newShapeName } from '../../../../src/games/custom-tetris/pack/edit-shapes';
import { SHAPE_KIND } from '../../../../src/games/custom-tetris/pack/kinds';
import { byName, nameKey } from '../../../../src/packs/names';
import { namesOf } from '../../../../src/packs/source';
import { t } from '../../../../src/primitives/words';
import { announce } from '../../../kit/announcer';
import { type Editing, focusName } from '../../../kit/editing/editing';
import { navigateButtons } from '../../../kit/focus';
import { Icon } from '../../../kit/Icon';
import { colorOf, markOf } from '../../blocks/drawing/looks';
import { ShapePicture } from '../../blocks/panels/ShapePicture';

interface DrawnShapeProps {
  readonly shape: Pick<ShapeDraft, 'color' | 'drawing'>;
  /** The shape's index in its pack. */
  readonly shapeIndex: number;
}

export function drawnColor({ shape, shapeIndex }: DrawnShapeProps): string {
  return colorOf(shape, STANDARD_SHAPES.length + shapeIndex);
}

export function DrawnShape({ shape, shapeIndex }: DrawnShapeProps): JSX.Element {
  return (
    <span class="drawn-shape">
      <ShapePicture
        rows={trimmed(shape.drawing)}
        color={drawnColor({ shape, shapeIndex })}
        mark={markOf(STANDARD_SHAPES.length + shapeIndex)}
      />
    </span>
  );
}

interface Props {
  readonly source: Editing;
  readonly level: LevelDraft;
}

interface Offer {
  readonly name: string;
  readonly picture: JSX.Element;
}

/** The standard shapes that no drawn one hides, the drawn ones, and whatever else the level names. */
function offersFor({ source: { draft }, level }: Props): Offer[] {
  const drawn = byName(draft.shapes, ({ name }) => name);
  const offers = [
    ...STANDARD_SHAPES.map((shape, number) => ({
      name: shape.name,
      picture: <ShapePicture rows={shape.rows} color={colorOf(shape, number)} mark={markOf(number)} />,
    })).filter(({ name }) => !drawn.has(nameKey(name))),
    ...draft.shapes.map((shape, shapeIndex) => ({
      name: shape.name,
      picture: <DrawnShape shape={shape} shapeIndex={shapeIndex} />,
    })),
    ...level.pieces.map(({ name }) => ({
      name,
      picture: (
        <span class="error">
          <Icon name="error" />
        </span>
      ),
    })),
  ].filter(({ name }) => name);
  const firsts = byName(offers, ({ name }) => name);
  return offers.filter((offer) => firsts.get(nameKey(offer.name)) === offer);
}

export function ShapePicker({ source, level }: Props): JSX.Element {
  const { shapes } = source.draft;
  const isStandard = level.pieces.length === 0;
  // In a level without pieces, "T" is the standard T even if the pack draws one of its own.
  const hidden = new Set(isStandard ? namesOf(shapes).map(nameKey) : []);
  const inPlay = shapesInPlay(level).filter((name) => name && !hidden.has(nameKey(name)));
  const chosen = new Set(inPlay.map(nameKey));

  function toggle(name: string): void {
    const others = inPlay.filter((other) => nameKey(other) !== nameKey(name));
    const next = chosen.has(nameKey(name)) ? others : [...others, name];
    source.edit(setShapes(source, level, next));
    if (next.length === 0) announce(t('With none selected, the level uses the standard seven'));
  }

  function drawNew(): void {
    source.edit([...addShape(source), ...setShapes(source, level, [...inPlay, newShapeName(source.draft)])]);
    source.select(SHAPE_KIND, shapes.length);
    focusName();
  }

  return (
    <div class="entry">
      <span class="caption">{t('Shapes')}</span>
      <div class="picker" role="group" aria-label={t('Shapes in this level')} onKeyDown={navigateButtons}>
        {offersFor({ source, level }).map(({ name, picture }) => (
          <button
            key={nameKey(name)}
            title={name}
            aria-pressed={chosen.has(nameKey(name))}
            onClick={() => toggle(name)}
          >
            <span class="picker-picture">{picture}</span>
            <span class="picker-name">{name}</span>
            {chosen.has(nameKey(name)) && <Icon name="check" />}
          </button>
        ))}
        <button class="picker-new" onClick={drawNew}>
          <span class="picker-picture">
            <Icon name="add" />
          </span>
          <span class="picker-name">{t('New shape')}</span>
        </button>
      </div>
      <span class="muted">
        {isStandard
          ? t('Using the standard seven. Select shapes to add or remove them.')
          : t('{count} selected. With none, the level uses the standard seven.', { count: chosen.size })}
      </span>
    </div>
  );
}
