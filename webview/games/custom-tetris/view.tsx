import { customTetrisDescriptor } from '../../../src/games/custom-tetris/descriptor';
import type { CustomSetup } from '../../../src/games/custom-tetris/setup';
import type { TetrisEvent } from '../../../src/games/tetris/draft';
import { canSkipLevel } from '../../../src/games/tetris/levels';
import type { State } from '../../../src/games/tetris/state';
import { itemAt } from '../../../src/lists';
import type { Cue } from '../../shell/game-view';
import { Board } from '../tetris/Board';
import { cueOf } from '../tetris/cues';
import { ENGINE_VIEW, type EngineView } from '../tetris/play';
import { BlockTile } from '../tetris/Tile';
import { Chooser } from './Chooser';
import { Extras } from './Extras';
import { Rules } from './Rules';
import { actionFor, STEERING } from './steering';
import { changesBetween } from './twists';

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

function cue(event: TetrisEvent, { setup }: State): Cue {
  if (event.type !== 'levelled' || setup.mode !== 'custom') return cueOf(event);
  const { levels } = setup.game;
  const headline = `Level ${event.level} of ${levels.length}`;
  const changes = changesBetween(itemAt(levels, event.level - 2), itemAt(levels, event.level - 1));
  return { ...cueOf(event), say: [headline, ...changes].join('. '), banner: [headline, changes.join(' · ')] };
}

export const customTetrisView: EngineView<CustomSetup> = {
  ...ENGINE_VIEW,
  descriptor: customTetrisDescriptor,
  Tile: () => <BlockTile rows={SCENE} />,
  Rules,
  Board: ({ play }) => (
    <Board play={play} steering={STEERING}>
      <Extras play={play} />
    </Board>
  ),
  Chooser,
  usesPacks: true,
  control: actionFor,
  pauseActions: (state) =>
    canSkipLevel(state) ? [{ label: 'Next Level', action: { type: 'nextLevel' } }] : [],
  cue,
};
