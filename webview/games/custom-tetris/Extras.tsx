import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { customTetrisDescriptor } from '../../../src/games/custom-tetris/descriptor';
import { quarterTurnsTo } from '../../../src/games/custom-tetris/screen';
import { rulesAt } from '../../../src/games/tetris/rules';
import { Keys } from '../../shell/parts/Keys';
import { Figure } from '../tetris/Figures';
import type { TetrisPlay } from '../tetris/play';
import { ARROW_PATH } from './BoardPicture';
import './extras.css';

/** The figures that only a custom game has. */
export function Extras({ play }: { readonly play: TetrisPlay }): JSX.Element {
  const direction = useComputed(() => rulesAt(play.state.value).direction).value;
  const canLift = useComputed(() => play.state.value.bonus > 0).value;
  return (
    <>
      <div class="custom-tetris-extra">
        <Figure play={play} hud="bonus" label="Bonus" read={({ bonus }) => bonus} />
        {canLift && <Keys game={customTetrisDescriptor} controls={['lift']} />}
      </div>
      <div class="custom-tetris-extra">
        <Figure play={play} hud="speed" label="Speed" read={(state) => rulesAt(state).multiplier} />
        <svg
          viewBox="-6 -6 12 12"
          role="img"
          aria-label={`Falls ${direction}`}
          style={{ rotate: `${90 * quarterTurnsTo(direction)}deg` }}
        >
          <path d={ARROW_PATH} />
        </svg>
      </div>
    </>
  );
}
