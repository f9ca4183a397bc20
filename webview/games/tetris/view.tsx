import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { pressesInWords } from '../../../src/games/blocks/coach/explanations';
import { isCommand } from '../../../src/games/blocks/model/actions';
import { PALETTE, START_LEVEL, ZEN_GRAVITY } from '../../../src/games/blocks/model/settings';
import type { TetrisSetup } from '../../../src/games/blocks/model/setup';
import type { State } from '../../../src/games/blocks/model/state';
import { fewestPresses } from '../../../src/games/blocks/play/finesse';
import { formatRoundScore } from '../../../src/games/blocks/play/tally';
import { tetrisDescriptor } from '../../../src/games/tetris/descriptor';
import { tetris } from '../../../src/games/tetris/game';
import { commaList, sentences, t } from '../../../src/primitives/words';
import { Board, WithBrief } from '../blocks/Board';
import { type BlocksPlay, ENGINE_VIEW, type EngineView, keyAction } from '../blocks/input/play';
import { ADVISE_TOOL, allHints, directSteering, UNDO_TOOL } from '../blocks/input/steering';
import { pictureOf, practiceWith } from '../blocks/options';
import { BlockTile } from '../blocks/panels/ShapePicture';
import { cueOf, roundVerdict } from '../blocks/speech/cues';
import { Still } from '../blocks/Still';
import { Rules } from './Rules';

/** After a fault, the keys that would have done it. */
function fewestKeys(state: State): string | undefined {
  const { drill } = state;
  const [piece] = state.pieces;
  const presses = piece && drill?.isRetry && fewestPresses(state, piece, drill.target);
  return presses ? t('Optimal: {keys}', { keys: pressesInWords(presses) }) : undefined;
}

function DrillBrief({ play }: { readonly play: BlocksPlay }): JSX.Element {
  const keys = useComputed(() => fewestKeys(play.state.value)).value;
  return (
    <span class="tetris-drill">
      {keys ? (
        <b>{keys}</b>
      ) : (
        t('Reach the outline in the fewest key presses. Holding a direction counts as one.')
      )}
    </span>
  );
}

// prettier-ignore
const SCENE = [
  '..TTT..',
  '...T...',
  '.......',
  'I....OO',
  'I.tttOO',
  'IJ.t.SS',
  'IJJJSS.',
];

function Tile(): JSX.Element {
  return <BlockTile rows={SCENE} />;
}

const STEERING = directSteering(tetrisDescriptor);

export const view: EngineView<TetrisSetup> = {
  ...ENGINE_VIEW,
  descriptor: tetrisDescriptor,
  game: tetris,
  Tile,
  Still,
  Rules,
  Board({ play }) {
    const board = <Board play={play} steering={STEERING} />;
    return play.state.peek().drill ? (
      <WithBrief words={<DrillBrief play={play} />}>{board}</WithBrief>
    ) : (
      board
    );
  },
  menuSettings: ({ setup }) =>
    setup.mode === 'marathon' ? [START_LEVEL] : setup.mode === 'zen' ? [ZEN_GRAVITY] : [],
  firstChoice: PALETTE,
  pictureOf,
  practice: practiceWith(STEERING),
  hints: (state) => allHints(STEERING, state),
  tools: ({ mode }) => (mode === 'zen' ? [UNDO_TOOL, ADVISE_TOOL] : []),
  needsKeys: ({ mode }) => mode === 'finesse',
  control(name, down) {
    if (isCommand(name)) return keyAction(name, down);
    return name === 'advise' && down ? { type: 'advise' } : undefined;
  },
  cue(event, state) {
    if (event.type === 'roundEnded' && state.match)
      return { ...cueOf(event), say: commaList([roundVerdict(event.won), formatRoundScore(state.match)]) };
    if (event.type !== 'missed') return cueOf(event);
    const why = event.why === 'keys' ? t('Too many keys') : t('Wrong spot');
    return {
      ...cueOf(event),
      banner: [why],
      say: sentences(t('{sentence}.', { sentence: why }), fewestKeys(state)),
    };
  },
};
