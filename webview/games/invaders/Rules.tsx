import type { ComponentChildren, JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../src/contract/time';
import { fullHealth } from '../../../src/games/invaders/boss';
import { SPECIES } from '../../../src/games/invaders/bugs';
import { COMBO_TICKS, KILLS_PER_MULTIPLIER, TOP_MULTIPLIER } from '../../../src/games/invaders/combo';
import { FIRST_LIVES } from '../../../src/games/invaders/game';
import { POWER_TICKS } from '../../../src/games/invaders/powers';
import { BUG_KINDS, POWERS, UPGRADES } from '../../../src/games/invaders/state';
import { BOSS_SCORE, WAVES_PER_BOSS } from '../../../src/games/invaders/waves';
import { theme } from '../../kit/theme';
import { bossDrawing } from './art/boss';
import { bugDrawing } from './art/bugs';
import { keyboardDrawing } from './art/keyboard';
import type { Drawing } from './art/shapes';
import { boltDrawing, giftDrawing } from './art/tokens';
import { BUGS, GIFTS, UPGRADE_WORDS } from './names';
import { Sign } from './Offers';
import { Picture } from './Picture';

function Item(props: { picture: Drawing; name: string; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <Picture of={props.picture} />
      <span>
        <strong>{props.name}</strong> {props.children}
      </span>
    </li>
  );
}

export function Rules(): JSX.Element {
  const look = theme.value;
  return (
    <div class="invaders-rules">
      <h3>Classic</h3>
      <ul>
        <Item picture={{ ...keyboardDrawing(look), height: 48 }} name="You">
          are the keyboard, with {FIRST_LIVES} lives. Move sideways, and hold the fire key to keep firing.
        </Item>
        <Item picture={bugDrawing(look, 'typo')} name="A bug">
          is {SPECIES.typo.points} points. One that gets past you costs a life.
        </Item>
        <Item picture={bossDrawing(look, 'red')} name="The Boss Bug">
          arrives at {BOSS_SCORE} points. Hit it {fullHealth(0)} times to win.
        </Item>
        <Item picture={{ ...boltDrawing(look), width: 40 }} name="An error">
          from the boss costs a life, and then you are safe for a moment.
        </Item>
      </ul>
      <p>Wins rank by lives left, then by time.</p>

      <h3>Endless</h3>
      <p>
        Each wave is faster than the last, and one in {WAVES_PER_BOSS} brings a tougher boss. Every{' '}
        {KILLS_PER_MULTIPLIER} kills in a row raise your multiplier, up to ×{TOP_MULTIPLIER}. The combo ends
        with a lost life, or after {COMBO_TICKS / TICKS_PER_SECOND} seconds without a kill.
      </p>
      <ul>
        {BUG_KINDS.map((kind) => (
          <Item picture={bugDrawing(look, kind)} name={BUGS[kind].name}>
            {BUGS[kind].habit}. <span class="muted">{SPECIES[kind].points}&nbsp;points</span>
          </Item>
        ))}
      </ul>

      <h3>Refactor</h3>
      <p>
        Like Endless, with denser waves. After each you pick one of three upgrades. They combine, and most can
        be taken three times.
      </p>
      <ul>
        {UPGRADES.map((upgrade) => (
          <li>
            <Sign of={upgrade} />
            <span>
              <strong>{UPGRADE_WORDS[upgrade].name}</strong> {UPGRADE_WORDS[upgrade].habit}.
            </span>
          </li>
        ))}
      </ul>

      <h3>Power-ups</h3>
      <p>
        Shoot the bug that carries one, then catch it. The two that change your fire last{' '}
        {POWER_TICKS / TICKS_PER_SECOND} seconds.
      </p>
      <ul>
        {POWERS.map((power) => (
          <Item picture={{ ...giftDrawing(look, power), width: 48 }} name={GIFTS[power].name}>
            {GIFTS[power].habit}.
          </Item>
        ))}
      </ul>
    </div>
  );
}
