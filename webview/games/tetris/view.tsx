import { isCommand } from '../../../src/games/blocks/actions';
import { START_LEVEL, ZEN_GRAVITY } from '../../../src/games/blocks/settings';
import type { TetrisSetup } from '../../../src/games/blocks/setup';
import { tetrisDescriptor } from '../../../src/games/tetris/descriptor';
import { tetris } from '../../../src/games/tetris/game';
import { Board } from '../blocks/Board';
import { cueOf } from '../blocks/cues';
import { pictureOf, practiceWith } from '../blocks/options';
import { ENGINE_VIEW, type EngineView, keyAction } from '../blocks/play';
import type { Steering } from '../blocks/steering';
import { Rules } from './Rules';
import { Tile } from './Tile';

const STEERING: Steering = {
  game: tetrisDescriptor,
  hints: () => [
    { label: 'Move', hands: [['left', 'right']] },
    { label: 'Turn', hands: [['anticlockwise', 'clockwise']] },
    { label: 'Half turn', hands: [['halfTurn']] },
    { label: 'Soft drop', hands: [['softDrop']] },
    { label: 'Hard drop', hands: [['hardDrop']] },
  ],
};

export const view: EngineView<TetrisSetup> = {
  ...ENGINE_VIEW,
  descriptor: tetrisDescriptor,
  game: tetris,
  Tile,
  Rules,
  Board: ({ play }) => <Board play={play} steering={STEERING} />,
  menuSettings: ({ setup }) =>
    setup.mode === 'marathon' ? [START_LEVEL] : setup.mode === 'zen' ? [ZEN_GRAVITY] : [],
  pictureOf,
  practice: practiceWith(STEERING),
  control: (name, down) => (isCommand(name) ? keyAction(name, down) : undefined),
  cue: cueOf,
};
