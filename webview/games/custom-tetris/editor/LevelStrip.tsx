import type { JSX } from 'preact';
import type { Direction } from '../../../../src/games/blocks/model/definition';
import { quarterTurnsTo } from '../../../../src/games/blocks/model/screen';
import { MAX_LEVELS } from '../../../../src/games/custom-tetris/limits';
import type { GameDraft } from '../../../../src/games/custom-tetris/pack/draft';
import { addLevel } from '../../../../src/games/custom-tetris/pack/edit-games';
import { GAME_KIND } from '../../../../src/games/custom-tetris/pack/kinds';
import { copyElement, removeElements, swapElements, type TextEdit } from '../../../../src/packs/xml/edits';
import { t } from '../../../../src/primitives/words';
import { announce } from '../../../kit/announcer';
import { Choices } from '../../../kit/Choices';
import { Action } from '../../../kit/editing/Buttons';
import type { Editing } from '../../../kit/editing/editing';
import { hasError } from '../../../kit/editing/Problems';
import { Icon } from '../../../kit/Icon';
import { ARROW_PATH } from '../BoardPicture';

export function Arrow({ direction }: { readonly direction: Direction }): JSX.Element {
  return (
    <svg class="level-arrow" viewBox="-6 -6 12 12" aria-hidden="true">
      <path d={ARROW_PATH} transform={`rotate(${90 * quarterTurnsTo(direction)})`} />
    </svg>
  );
}

export const LEVEL_ID = 'level';

interface Props {
  readonly source: Editing;
  readonly game: GameDraft;
  /** The selected level's index. */
  readonly levelIndex: number;
}

export function LevelStrip({ source, game, levelIndex }: Props): JSX.Element {
  const { text, draft } = source;
  const { levels } = game;
  const element = levels[levelIndex]?.element;
  const full =
    levels.length >= MAX_LEVELS && t('A game can have at most {maxLevels} levels', { maxLevels: MAX_LEVELS });
  const show = (level: number): void => source.select(GAME_KIND, draft.games.indexOf(game), level);

  function change(edits: readonly TextEdit[], next: number, announcement: string): void {
    source.edit(edits);
    show(next);
    announce(announcement);
  }

  function moveTo(next: number): void {
    const other = levels[next]?.element;
    if (element && other)
      change(swapElements(text, element, other), next, t('Moved to level {next}', { next: next + 1 }));
  }

  const items = levels.map((level, index) => ({
    id: String(index),
    label: hasError(source, level)
      ? t('{name}, has an error', { name: t('Level {level}', { level: index + 1 }) })
      : t('Level {level}', { level: index + 1 }),
    content: (
      <>
        {index + 1}
        {hasError(source, level) ? (
          <span class="error">
            <Icon name="error" />
          </span>
        ) : (
          <Arrow direction={level.settings.direction} />
        )}
      </>
    ),
  }));

  return (
    <>
      <header class="level-header">
        <h2>{t('Levels')}</h2>
        <div class="actions">
          {element && (
            <>
              <Action
                icon="back"
                label={t('Move level earlier')}
                disabledReason={levelIndex === 0 && t('This is the first level')}
                run={() => moveTo(levelIndex - 1)}
              />
              <Action
                icon="forward"
                label={t('Move level later')}
                disabledReason={levelIndex === levels.length - 1 && t('This is the last level')}
                run={() => moveTo(levelIndex + 1)}
              />
              <Action
                icon="copy"
                label={t('Duplicate level')}
                disabledReason={full}
                run={() =>
                  change(
                    copyElement(text, element),
                    levelIndex + 1,
                    t('Duplicated as level {place}', { place: levelIndex + 2 }),
                  )
                }
              />
              <Action
                icon="trash"
                label={t('Delete level')}
                disabledReason={levels.length === 1 && t('A game needs at least one level')}
                run={() =>
                  change(
                    removeElements(text, [element]),
                    levelIndex,
                    t('Deleted level {place}', { place: levelIndex + 1 }),
                  )
                }
              />
            </>
          )}
          <Action
            icon="add"
            look="plain"
            label={t('Add level')}
            disabledReason={full}
            run={() =>
              change(
                addLevel(source, game),
                levels.length,
                t('Added level {place}', { place: levels.length + 1 }),
              )
            }
          />
        </div>
      </header>
      {element && (
        <Choices
          label={t('Levels')}
          class="level-tabs"
          tabsOf={LEVEL_ID}
          items={items}
          chosen={String(levelIndex)}
          choose={(id) => show(Number(id))}
        />
      )}
    </>
  );
}
