import { isCommand } from '../../../src/games/blocks/actions';
import { PALETTE, START_LEVEL, ZEN_GRAVITY } from '../../../src/games/blocks/settings';
import type { TetrisSetup } from '../../../src/games/blocks/setup';
import { tetrisDescriptor } from '../../../src/games/tetris/descriptor';
import { tetris } from '../../../src/games/tetris/game';
import { sentences, t } from '../../../src/primitives/words';
import type { Tool } from '../../kit/game-view';
import { Board } from '../blocks/Board';
import { Briefed } from '../blocks/Brief';
import { cueOf } from '../blocks/cues';
import { pictureOf, practiceWith } from '../blocks/options';
import { ENGINE_VIEW, type EngineView, keyAction } from '../blocks/play';
import { allHints, HINTS, type Steering, UNDO_TOOL } from '../blocks/steering';
import { Still } from '../blocks/Still';
import { DrillBrief, fewestKeys } from './DrillBrief';
import { Rules } from './Rules';
import { Tile } from './Tile';

const ADVISE_TOOL: Tool = { control: 'advise', label: t('Master’s move'), icon: 'hint' };

const STEERING: Steering = {
  game: tetrisDescriptor,
  controlOf: (command) => command,
  hints: ({ gravity }) => [
    { ...HINTS.move, hands: [['left', 'right']] },
    { ...HINTS.turn, hands: [['anticlockwise', 'clockwise']] },
    { label: t('Half turn'), hands: [['halfTurn']] },
    { ...HINTS.softDrop, hands: [['softDrop']] },
    { ...HINTS.hardDrop, hands: [['hardDrop']] },
    ...(gravity === 'optional' ? [{ label: ADVISE_TOOL.label, hands: [['advise']] }] : []),
  ],
};

export const view: EngineView<TetrisSetup> = {
  ...ENGINE_VIEW,
  descriptor: tetrisDescriptor,
  game: tetris,
  Tile,
  Still,
  Rules,
  Board({ play }) {
    const board = <Board play={play} steering={STEERING} />;
    return play.state.peek().drill ? <Briefed words={<DrillBrief play={play} />}>{board}</Briefed> : board;
  },
  menuSettings: ({ setup }) =>
    setup.mode === 'marathon' ? [START_LEVEL] : setup.mode === 'zen' ? [ZEN_GRAVITY] : [],
  firstChoice: PALETTE,
  pictureOf,
  practice: practiceWith(STEERING),
  hints: (state) => allHints(STEERING, state),
  tools: ({ mode }) => (mode === 'zen' ? [UNDO_TOOL, ADVISE_TOOL] : []),
  control(name, down) {
    if (isCommand(name)) return keyAction(name, down);
    return name === 'advise' && down ? { type: 'advise' } : undefined;
  },
  cue(event, state) {
    if (event.type !== 'missed') return cueOf(event);
    const why = event.why === 'keys' ? t('Too many keys') : t('Not there');
    return {
      ...cueOf(event),
      banner: [why],
      say: sentences(t('{sentence}.', { sentence: why }), fewestKeys(state)),
    };
  },
};
