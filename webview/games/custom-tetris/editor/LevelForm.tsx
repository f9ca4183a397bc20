import type { JSX } from 'preact';
import { DIRECTIONS } from '../../../../src/games/blocks/model/definition';
import { LINE_GOAL, maxObstacles, SPEED } from '../../../../src/games/custom-tetris/limits';
import type { GameDraft, LevelDraft, LevelSettings } from '../../../../src/games/custom-tetris/pack/draft';
import { setDirection, setLevel, setShapes } from '../../../../src/games/custom-tetris/pack/edit-games';
import { wholeNumber } from '../../../../src/packs/values';
import { t } from '../../../../src/primitives/words';
import { Choices } from '../../../kit/Choices';
import { Switch } from '../../../kit/editing/Buttons';
import type { Editing } from '../../../kit/editing/editing';
import { TypedField } from '../../../kit/editing/TypedField';
import { Arrow } from './LevelStrip';
import { PuzzleForm } from './PuzzleForm';
import { ShapePicker } from './ShapePicker';

const DIRECTION_LABELS = { down: t('Down'), up: t('Up'), left: t('Left'), right: t('Right') };

interface Props {
  readonly source: Editing;
  readonly game: GameDraft;
  readonly level: LevelDraft;
}

export function LevelForm({ source, game, level }: Props): JSX.Element {
  const { speed, lines, direction, obstacles, pieces, bonus, queue, perfect } = level.settings;
  const room = { min: 0, max: maxObstacles(game) };
  const isLast = level === game.levels.at(-1);
  const set = <Key extends keyof LevelSettings>(key: Key, value: LevelSettings[Key]): void =>
    source.edit(setLevel(source, level, key, value));

  return (
    <div class="level-form">
      {!queue && <ShapePicker source={source} level={level} />}
      {queue && level.pieces.length > 0 && (
        <p>
          <button onClick={() => source.edit(setShapes(source, level, []))}>
            {t('Remove Unused Shapes')}
          </button>{' '}
          <span class="muted">{t('This level only uses its queue.')}</span>
        </p>
      )}
      <div class="entry">
        <span class="caption">{t('Gravity')}</span>
        <Choices
          label={t('Gravity')}
          class="level-directions"
          items={DIRECTIONS.map((id) => ({
            id,
            content: (
              <>
                <Arrow direction={id} />
                {DIRECTION_LABELS[id]}
              </>
            ),
          }))}
          chosen={direction}
          choose={(id) =>
            source.edit(
              setDirection(source, game, level, DIRECTIONS.find((known) => known === id) ?? direction),
            )
          }
        />
      </div>
      <div class="level-numbers">
        <TypedField
          label={t('Speed')}
          hint={t('Cells per second')}
          type={wholeNumber(SPEED)}
          bounds={SPEED}
          value={speed || undefined}
          placeholder={t('None')}
          clear={queue && (() => set('speed', 0))}
          commit={(value) => set('speed', value)}
        />
        <TypedField
          label={t('Line goal')}
          hint={
            lines === undefined
              ? perfect
                ? t('Until the board is empty')
                : t('Until you top out')
              : isLast
                ? t('Lines to win')
                : t('Lines to advance')
          }
          placeholder={t('None')}
          type={wholeNumber(LINE_GOAL)}
          bounds={LINE_GOAL}
          value={lines}
          commit={(value) => set('lines', value)}
          clear={() => set('lines', undefined)}
        />
        <TypedField
          label={t('Obstacles')}
          hint={t('Up to {max} moving blocks', { max: room.max })}
          type={wholeNumber(room)}
          bounds={room}
          value={obstacles}
          commit={(value) => set('obstacles', value)}
        />
      </div>
      <div class="level-twists">
        <Switch
          label={t('Two pieces')}
          hint={t('fall at once, one for each hand')}
          on={pieces === 2}
          change={(on) => set('pieces', on ? 2 : 1)}
        />
        <Switch
          label={t('Bonus squares')}
          hint={t('let you lift a piece when cleared')}
          on={bonus}
          change={(on) => set('bonus', on)}
        />
      </div>
      <PuzzleForm source={source} game={game} level={level} />
    </div>
  );
}
