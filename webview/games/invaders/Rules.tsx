import type { ComponentChildren, JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../src/contract/time';
import { fullHealth } from '../../../src/games/invaders/boss';
import { SPECIES } from '../../../src/games/invaders/bugs';
import { COMBO_TICKS, KILLS_PER_MULTIPLIER, MAX_MULTIPLIER } from '../../../src/games/invaders/combo';
import { FIRST_LIVES } from '../../../src/games/invaders/game';
import { POWER_TICKS } from '../../../src/games/invaders/powers';
import { PICKS_PER_BONUS, SET_NAMES, setOf, SETS } from '../../../src/games/invaders/sets';
import { BUG_KINDS, ENDLESS_UPGRADES, POWERS, type Upgrade } from '../../../src/games/invaders/state';
import { FINAL_WAVE } from '../../../src/games/invaders/tiers';
import { BOSS_SCORE, WAVES_PER_BOSS } from '../../../src/games/invaders/waves';
import { plural, t } from '../../../src/primitives/words';
import { rich } from '../../kit/rich';
import { theme } from '../../kit/theme';
import { bossDrawing } from './art/boss';
import { bugDrawing } from './art/bugs';
import { keyboardDrawing } from './art/keyboard';
import { monolithDrawing } from './art/monolith';
import type { Drawing } from './art/shapes';
import { boltDrawing, giftDrawing } from './art/tokens';
import { BONUSES, BUGS, GIFTS, SET_TITLES, UPGRADE_WORDS } from './names';
import { Picture } from './Picture';
import { Sign } from './Upgrades';

function Item(props: { picture: Drawing; name?: string; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <Picture of={props.picture} />
      <span>
        {props.name && <strong>{props.name} </strong>}
        {props.children}
      </span>
    </li>
  );
}

function upgradeItem(upgrade: Upgrade): JSX.Element {
  return (
    <li>
      <Sign of={upgrade} />
      <span>
        <strong>{UPGRADE_WORDS[upgrade].name}</strong> {UPGRADE_WORDS[upgrade].summary}
      </span>
    </li>
  );
}

export function Rules(): JSX.Element {
  const look = theme.value;
  const hits = fullHealth({ rank: 0 });
  const comboSeconds = COMBO_TICKS / TICKS_PER_SECOND;
  const powerSeconds = POWER_TICKS / TICKS_PER_SECOND;
  return (
    <div class="invaders-rules">
      <h3>{t('Classic')}</h3>
      <ul>
        <Item picture={{ ...keyboardDrawing(look), height: 48 }}>
          {rich(
            t(
              '**You** are the keyboard, with {firstLives} lives. Move left and right, and hold the fire key to keep firing.',
              { firstLives: FIRST_LIVES },
            ),
          )}
        </Item>
        <Item picture={bugDrawing(look, 'typo')}>
          {rich(
            t('**A bug** is worth {points} points. If one gets past you, you lose a life.', {
              points: SPECIES.typo.points,
            }),
          )}
        </Item>
        <Item picture={bossDrawing(look, 'red')}>
          {rich(
            t('**The Boss Bug** appears at {bossScore} points. Hit it {hits} times to win.', {
              bossScore: BOSS_SCORE,
              hits,
            }),
          )}
        </Item>
        <Item picture={{ ...boltDrawing(look), width: 40 }}>
          {rich(t('**An error** from the boss costs a life, then you’re briefly invincible.'))}
        </Item>
      </ul>
      <p>{t('Wins are ranked by lives left, then by time.')}</p>

      <h3>{t('Endless')}</h3>
      <p>
        {t(
          'Each wave is faster than the last, with a tougher boss every {wavesPerBoss} waves. Your multiplier goes up every {killsPerMultiplier} kills in a row, up to ×{topMultiplier}. The combo ends if you lose a life or go {comboSeconds} seconds without a kill.',
          {
            wavesPerBoss: WAVES_PER_BOSS,
            killsPerMultiplier: KILLS_PER_MULTIPLIER,
            topMultiplier: MAX_MULTIPLIER,
            comboSeconds,
          },
        )}
      </p>
      <ul>
        {BUG_KINDS.map((kind) => (
          <Item picture={bugDrawing(look, kind)} name={BUGS[kind].name}>
            {BUGS[kind].summary}{' '}
            <span class="muted">{plural(SPECIES[kind].points, '{count} point', '{count} points')}</span>
          </Item>
        ))}
      </ul>

      <h3>{t('Refactor')}</h3>
      <p>
        {t(
          'Pick an upgrade after each wave. Upgrades come in sets: you unlock a bonus for every {picks} picks from one set, including duplicates. The number on a bug is its armor.',
          { picks: PICKS_PER_BONUS },
        )}
      </p>
      <ul>
        <Item picture={monolithDrawing(look, 0)}>
          {rich(
            t('**The Monolith** arrives in wave {wave}. Beat it to win and unlock the next tier.', {
              wave: FINAL_WAVE,
            }),
          )}
        </Item>
      </ul>
      {SET_NAMES.map((set) => (
        <>
          <h4>{SET_TITLES[set]}</h4>
          <ul>
            {SETS[set].upgrades.map(upgradeItem)}
            {SETS[set].bonuses.map((bonus, index) => (
              <li>
                <code class="invaders-sign">{(index + 1) * PICKS_PER_BONUS}★</code>
                <span>
                  <strong>{BONUSES[bonus].name}</strong> {BONUSES[bonus].summary}
                </span>
              </li>
            ))}
          </ul>
        </>
      ))}

      <h3>{t('Endless Refactor')}</h3>
      <p>
        {t(
          'Like Endless, but with upgrades and denser waves. Sets give no bonuses, and two upgrades appear only here.',
        )}
      </p>
      <ul>{ENDLESS_UPGRADES.filter((upgrade) => !setOf(upgrade)).map(upgradeItem)}</ul>

      <h3>{t('Power-ups')}</h3>
      <p>
        {t(
          'Shoot the bug carrying one, then catch it. The two weapon power-ups last {powerSeconds} seconds.',
          { powerSeconds },
        )}
      </p>
      <ul>
        {POWERS.map((power) => (
          <Item picture={{ ...giftDrawing(look, power), width: 48 }} name={GIFTS[power].name}>
            {GIFTS[power].summary}
          </Item>
        ))}
      </ul>
    </div>
  );
}
