import { isCommand } from '../../../src/games/tetris/commands';
import { tetrisDescriptor } from '../../../src/games/tetris/descriptor';
import { START_LEVEL } from '../../../src/games/tetris/settings';
import type { TetrisSetup } from '../../../src/games/tetris/state';
import { Board } from './Board';
import { cueOf } from './cues';
import { ENGINE_VIEW, keyAction, type EngineView } from './play';
import { Rules } from './Rules';
import type { Steering } from './steering';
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

export const tetrisView: EngineView<TetrisSetup> = {
  ...ENGINE_VIEW,
  descriptor: tetrisDescriptor,
  Tile,
  Rules,
  Board: ({ play }) => <Board play={play} steering={STEERING} />,
  menuSettings: ({ setup }) => (setup.mode === 'marathon' ? [START_LEVEL] : []),
  control: (name, down) => (isCommand(name) ? keyAction(name, down) : undefined),
  cue: cueOf,
};
