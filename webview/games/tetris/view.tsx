import { isCommand } from '../../../src/games/blocks/actions';
import { PALETTE, START_LEVEL, ZEN_GRAVITY } from '../../../src/games/blocks/settings';
import type { TetrisSetup } from '../../../src/games/blocks/setup';
import { tetrisDescriptor } from '../../../src/games/tetris/descriptor';
import { tetris } from '../../../src/games/tetris/game';
import { Board } from '../blocks/Board';
import { cueOf } from '../blocks/cues';
import { pictureOf, practiceWith } from '../blocks/options';
import { ENGINE_VIEW, type EngineView, keyAction } from '../blocks/play';
import { allHints, HINTS, type Steering, UNDO_TOOL } from '../blocks/steering';
import { Still } from '../blocks/Still';
import { Rules } from './Rules';
import { Tile } from './Tile';

const STEERING: Steering = {
  game: tetrisDescriptor,
  controlOf: (command) => command,
  hints: () => [
    { ...HINTS.move, hands: [['left', 'right']] },
    { ...HINTS.turn, hands: [['anticlockwise', 'clockwise']] },
    { label: 'Half turn', hands: [['halfTurn']] },
    { ...HINTS.softDrop, hands: [['softDrop']] },
    { ...HINTS.hardDrop, hands: [['hardDrop']] },
  ],
};

export const view: EngineView<TetrisSetup> = {
  ...ENGINE_VIEW,
  descriptor: tetrisDescriptor,
  game: tetris,
  Tile,
  Still,
  Rules,
  Board: ({ play }) => <Board play={play} steering={STEERING} />,
  menuSettings: ({ setup }) =>
    setup.mode === 'marathon' ? [START_LEVEL] : setup.mode === 'zen' ? [ZEN_GRAVITY] : [],
  firstChoice: PALETTE,
  pictureOf,
  practice: practiceWith(STEERING),
  hints: (state) => allHints(STEERING, state),
  tools: ({ mode }) => (mode === 'zen' ? [UNDO_TOOL] : []),
  control: (name, down) => (isCommand(name) ? keyAction(name, down) : undefined),
  cue: cueOf,
};
