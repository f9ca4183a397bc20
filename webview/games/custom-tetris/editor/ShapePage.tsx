import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SHAPE_SIDE } from '../../../../src/games/custom-tetris/limits';
import type { ShapeDraft } from '../../../../src/games/custom-tetris/pack/draft';
import { type Drawing, turned } from '../../../../src/games/custom-tetris/pack/drawing';
import {
  deleteShape,
  problemWithName,
  redrawShape,
  renameShape,
  SHAPE_COLORS,
  type ShapeUse,
  usesOf,
} from '../../../../src/games/custom-tetris/pack/edit-shapes';
import { GAME_KIND, SHAPE_KIND } from '../../../../src/games/custom-tetris/pack/kinds';
import { setAttribute } from '../../../../src/packs/xml/edits';
import { groupBy, itemAt } from '../../../../src/primitives/lists';
import { commaList, plural, t } from '../../../../src/primitives/words';
import { Choices } from '../../../kit/Choices';
import { Action } from '../../../kit/editing/Buttons';
import type { Editing, PageProps } from '../../../kit/editing/editing';
import { deletePart, PartHeader } from '../../../kit/editing/PartHeader';
import { Problems, problemsIn } from '../../../kit/editing/Problems';
import { focusNext } from '../../../kit/focus';
import { CellGrid } from './CellGrid';
import { drawnColor, DrawnShape } from './ShapePicker';
import './shape.css';

const AUTOMATIC = 'automatic';

const ITEMS = [
  ...Object.entries(SHAPE_COLORS).map(([id, label]) => ({
    id,
    label,
    content: <span class="swatch" title={label} style={{ background: id }} />,
  })),
  { id: AUTOMATIC, content: t('Automatic') },
];

interface ColorChoiceProps {
  readonly color: string | undefined;
  readonly change: (color: string | undefined) => void;
}

function ColorChoice({ color, change }: ColorChoiceProps): JSX.Element {
  return (
    <div class="entry">
      <span class="caption">{t('Color')}</span>
      <div class="colors">
        <Choices
          label={t('Color')}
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
          {t('Custom')}
        </label>
      </div>
    </div>
  );
}

export function ShapePage({ source, part: shape }: PageProps<ShapeDraft>): JSX.Element {
  const { text, draft } = source;
  const [dragged, setDragged] = useState<Drawing>();
  const [asking, setAsking] = useState(false);
  const drawing = dragged ?? shape.drawing;
  const turns = [drawing, turned(drawing), turned(turned(drawing)), turned(turned(turned(drawing)))];
  const shapeIndex = draft.shapes.indexOf(shape);
  const uses = usesOf(draft, shape);

  function ask(now: boolean): void {
    setAsking(now);
    focusNext('.question .plain', `[aria-label="${SHAPE_KIND.words.remove}"]`);
  }

  function remove(): void {
    setAsking(false);
    deletePart(source, shape, deleteShape(source, shape));
  }

  return (
    <>
      <PartHeader
        source={source}
        kind={SHAPE_KIND}
        part={shape}
        rename={(name) => renameShape(source, shape, name)}
        checkName={(name) => problemWithName(draft, shape, name)}
        askToDelete={uses.length > 0 ? () => ask(true) : remove}
      />
      {asking && (
        <div
          class="question"
          role="alertdialog"
          aria-label={t('Delete a shape that’s in use')}
          aria-describedby="question"
        >
          <div id="question">
            <p>
              {plural(
                uses.length,
                'Deleting this shape also removes it from {count} level:',
                'Deleting this shape also removes it from {count} levels:',
              )}
            </p>
            <Uses source={source} uses={uses} />
          </div>
          <div class="actions">
            <Action look="primary" label={t('Delete Anyway')} run={remove} />
            <Action look="plain" label={t('Keep Shape')} run={() => ask(false)} />
          </div>
        </div>
      )}
      <div class="shape">
        <div class="entry">
          <span class="caption">{t('Cells')}</span>
          <CellGrid
            label={t('Shape cells')}
            size={{ rows: MAX_SHAPE_SIDE, columns: MAX_SHAPE_SIDE }}
            drawing={drawing}
            color={drawnColor({ shape, shapeIndex })}
            preview={setDragged}
            commit={(drawn) => source.edit(redrawShape(source, shape, drawn))}
          />
          <span class="muted">{t('Click, drag, or use the arrow keys and Space.')}</span>
        </div>
        <div class="shape-details">
          <div class="entry">
            <span class="caption">{t('Rotations')}</span>
            <div class="shape-turns" role="img" aria-label={t('The shape’s four rotations')}>
              {turns.map((turn, quarter) => (
                <DrawnShape
                  key={quarter}
                  shape={{ color: shape.color, drawing: turn }}
                  shapeIndex={shapeIndex}
                />
              ))}
            </div>
          </div>
          <ColorChoice
            color={shape.color}
            change={(color) => source.edit(setAttribute(text, shape.element, 'color', color))}
          />
          <div class="entry">
            <span class="caption">{t('Used in')}</span>
            {uses.length > 0 ? (
              <Uses source={source} uses={uses} />
            ) : (
              <span class="muted">{t('No levels yet. Open a game and add this shape to a level.')}</span>
            )}
          </div>
        </div>
      </div>
      <Problems reveal={source.reveal} problems={problemsIn(source, shape)} />
    </>
  );
}

/** A link for each game, to the first of its levels that uses the shape. */
function Uses({
  source,
  uses,
}: {
  readonly source: Editing;
  readonly uses: readonly ShapeUse[];
}): JSX.Element {
  const byGame = groupBy(uses, ({ game }) => String(game.element.start));
  return (
    <ul class="shape-uses">
      {[...byGame].map(([key, inGame]) => {
        const { game } = itemAt(inGame, 0);
        const levels = inGame.map(({ level }) => game.levels.indexOf(level));
        const open = (): void => {
          source.select(GAME_KIND, source.draft.games.indexOf(game), levels[0]);
          focusNext('.level-tabs [aria-selected="true"]');
        };
        return (
          <li key={key}>
            <button class="link" onClick={open}>
              {plural(levels.length, '{game}, level {levels}', '{game}, levels {levels}', {
                game: game.name,
                levels: commaList(levels.map((level) => String(level + 1))),
              })}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
