import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { customTetrisDescriptor } from '../../../src/games/custom-tetris/descriptor';
import { quarterTurnsTo } from '../../../src/games/blocks/screen';
import { rulesAt } from '../../../src/games/blocks/rules';
import { Keys } from '../../kit/Keys';
import { LiveStat } from '../blocks/Stats';
import type { BlocksPlay } from '../blocks/play';
import { ARROW_PATH } from './BoardPicture';
import './extras.css';

/** The numbers that only a custom game has. */
export function Extras({ play }: { readonly play: BlocksPlay }): JSX.Element {
  const direction = useComputed(() => rulesAt(play.state.value).direction).value;
  const canLift = useComputed(() => play.state.value.bonus > 0).value;
  return (
    <>
      <div class="custom-tetris-extra">
        <LiveStat play={play} hud="bonus" label="Bonus" read={({ bonus }) => bonus} />
        {canLift && <Keys game={customTetrisDescriptor} controls={['lift']} />}
      </div>
      <div class="custom-tetris-extra">
        <LiveStat play={play} hud="speed" label="Speed" read={(state) => rulesAt(state).multiplier} />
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
