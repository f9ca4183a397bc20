import type { JSX } from 'preact';
import type { Event } from '../../../src/games/blocks/model/actions';
import { DIRECTIONS } from '../../../src/games/blocks/model/definition';
import { SHARED_CONTROLS } from '../../../src/games/blocks/model/settings';
import type { CustomSetup } from '../../../src/games/blocks/model/setup';
import type { State } from '../../../src/games/blocks/model/state';
import { canSkipLevel } from '../../../src/games/blocks/play/levels';
import { customTetrisDescriptor } from '../../../src/games/custom-tetris/descriptor';
import { customTetris } from '../../../src/games/custom-tetris/game';
import { itemAt } from '../../../src/primitives/lists';
import { t } from '../../../src/primitives/words';
import type { Cue, Tool } from '../../kit/game-view';
import { rich } from '../../kit/rich';
import { ENGINE_VIEW, type EngineView } from '../blocks/input/play';
import { allHints, UNDO_TOOL } from '../blocks/input/steering';
import { pictureOf, practiceWith } from '../blocks/options';
import { BlockTile } from '../blocks/panels/ShapePicture';
import { cueOf } from '../blocks/speech/cues';
import { Still } from '../blocks/Still';
import { BoardPicture } from './BoardPicture';
import { Chooser } from './Chooser';
import { CustomBoard } from './CustomBoard';
import { actionFor, STEERING } from './steering';
import { changesBetween } from './twists';

function Rules(): JSX.Element {
  return (
    <>
      <p>
        {t(
          'Fill lines to clear them, using the board and shapes from a pack. Play the built-in games or make your own in the pack editor.',
        )}
      </p>
      <h3>{t('Levels')}</h3>
      <p>
        {t(
          'Reach a level’s line goal to advance. Top out and the game is over. A level with no goal lasts until you top out or choose Next Level in the pause menu. Your score and bonuses carry over.',
        )}
      </p>
      <h3>{t('Direction')}</h3>
      <p class="tetris-parade">
        {DIRECTIONS.map((direction) => (
          <BoardPicture key={direction} rows={8} columns={8} level={{ direction, obstacles: 0, pieces: 1 }} />
        ))}
      </p>
      <p>
        {t(
          'The arrow keys match the screen: press toward the floor to soft drop, along it to move, and away from it to rotate. When pieces fall sideways, you clear columns.',
        )}
      </p>
      <h3>{t('Modifiers')}</h3>
      <ul>
        <li>
          {rich(
            t(
              '**Obstacles** are striped and count as filled cells. Every few seconds, one blinks, shows where it’s going, and moves there.',
            ),
          )}
        </li>
        <li>
          {rich(
            t(
              '**Two pieces** fall at once, for two hands or two players. Each is labeled with its keys. Lines clear after both lock.',
            ),
          )}
        </li>
        <li>
          {rich(
            t(
              '**Bonus squares** have a star. Clear one to earn a bonus, then spend it to lift your piece three cells.',
            ),
          )}
        </li>
      </ul>
      <h3>{t('Puzzles')}</h3>
      <p>
        {t(
          'A puzzle gives you a starting board and a fixed set of pieces. Reach the goal before you run out. Pieces wait for you, and you can hold and undo.',
        )}
      </p>
      <h3>{t('Points')}</h3>
      <p>
        {t(
          'Clearing one to four lines scores 100, 300, 500, or 800, plus 400 for each line beyond four, all multiplied by the speed. Soft drops score 1 per cell, and hard drops 2.',
        )}
      </p>
    </>
  );
}

// prettier-ignore
const SCENE = [
  'LL.....',
  'L....P.',
  'L...P*P',
  'ZZ...P.',
  'IZZ....',
  'IOO.JJ.',
  'IOO..J.',
];

function Tile(): JSX.Element {
  return <BlockTile rows={SCENE} />;
}

/** A tap only rotates clockwise, and a spin may need the other way. */
const COUNTERCLOCKWISE_TOOL: Tool = {
  control: 'anticlockwise',
  label: SHARED_CONTROLS.anticlockwise.label,
  icon: 'rotateLeft',
};

function cue(event: Event, { setup }: State): Cue {
  if (event.type !== 'leveled' || setup.mode !== 'custom') return cueOf(event);
  const { levels } = setup.game;
  const headline = t('Level {level} of {count}', { level: event.level, count: levels.length });
  const changes = changesBetween(itemAt(levels, event.level - 2), itemAt(levels, event.level - 1));
  return { ...cueOf(event), say: [headline, ...changes].join('. '), banner: [headline, changes.join(' · ')] };
}

export const view: EngineView<CustomSetup> = {
  ...ENGINE_VIEW,
  descriptor: customTetrisDescriptor,
  game: customTetris,
  Tile,
  Still,
  Rules,
  Board: CustomBoard,
  Chooser,
  pictureOf,
  practice: practiceWith(STEERING),
  hints: (state) => allHints(STEERING, state),
  tools: ({ game: { levels } }) => [
    ...(levels.some(({ queue }) => queue) ? [COUNTERCLOCKWISE_TOOL, UNDO_TOOL] : []),
    ...(levels.some(({ bonus }) => bonus)
      ? [{ control: 'lift', label: t('Lift'), icon: 'lift' } as const]
      : []),
  ],
  control: actionFor,
  pauseActions: (state) =>
    canSkipLevel(state) ? [{ label: t('Next Level'), action: { type: 'nextLevel' } }] : [],
  cue,
};
