import type { JSX } from 'preact';
import { invadersDescriptor } from '../../../src/games/invaders/descriptor';
import {
  type BonusProgress,
  bonusesOf,
  nextBonus,
  setOf,
  SET_NAMES,
  SETS,
  type SetName,
  picksIn,
} from '../../../src/games/invaders/sets';
import type { Upgrade } from '../../../src/games/invaders/state';
import { timesTaken } from '../../../src/games/invaders/upgrades';
import { commaList, t } from '../../../src/primitives/words';
import { device } from '../../kit/controls/device';
import { Keys } from '../../kit/controls/Keys';
import { rich } from '../../kit/rich';
import { BONUSES, progressWords, SET_TITLES, UPGRADE_WORDS } from './names';
import type { Stats } from './stats';
import './upgrades.css';

export function Sign({ of }: { readonly of: Upgrade }): JSX.Element {
  return (
    <code class="invaders-sign" aria-hidden="true" title={UPGRADE_WORDS[of].name}>
      {UPGRADE_WORDS[of].sign}
    </code>
  );
}

/** How near this pick comes to its set's next bonus, and what that bonus does. */
function NextBonus({ progress }: { readonly progress: BonusProgress }): JSX.Element {
  const { name, summary } = BONUSES[progress.bonus];
  const unlocks = progress.picks === progress.needed;
  return (
    <span class={unlocks ? 'invaders-bonus unlocks' : 'invaders-bonus'}>
      <b>{progressWords(progress)}</b>
      <span>
        {unlocks
          ? t('Unlocks {bonus}: {effect}', { bonus: name, effect: summary })
          : t('{count} picks unlock {bonus}: {effect}', {
              count: progress.needed,
              bonus: name,
              effect: summary,
            })}
      </span>
    </span>
  );
}

function Words({ of, owned }: { readonly of: Upgrade; readonly owned: readonly Upgrade[] }): JSX.Element {
  const { name, summary } = UPGRADE_WORDS[of];
  const level = timesTaken(owned, of) + 1;
  return (
    <span class="invaders-offer-words">
      <strong>{level > 1 ? `${name} ${level}` : name}</strong>
      {summary}
    </span>
  );
}

interface OffersProps {
  readonly stats: Stats;
  readonly choose: (offer: number) => void;
}

export function Offers({ stats, choose }: OffersProps): JSX.Element | null {
  const choice = stats.choice.value;
  const owned = stats.owned.value;
  if (!choice) return null;
  return (
    <div
      class={stats.isTiered ? 'invaders-offers with-sets' : 'invaders-offers'}
      role="group"
      aria-label={t('Upgrades')}
    >
      <strong>{t('Pick an upgrade')}</strong>
      {stats.isTiered && (
        <ul class="invaders-offer-sets" aria-hidden="true">
          {ownedSets(owned)}
        </ul>
      )}
      <div class="invaders-offer-row">
        {choice.offers.map((upgrade, offer) => {
          const progress = stats.isTiered && nextBonus(owned, upgrade);
          return (
            <button
              key={upgrade}
              tabIndex={-1}
              aria-current={offer === choice.cursor}
              data-set={stats.isTiered ? setOf(upgrade) : undefined}
              // A click leaves the focus on the game.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(offer)}
            >
              <Sign of={upgrade} />
              <Words of={upgrade} owned={owned} />
              {progress && <NextBonus progress={progress} />}
            </button>
          );
        })}
      </div>
      {(device.value === 'keys' || device.value === 'pad') && (
        <span class="muted">
          {rich(t('{arrows} move {fire} choose'), {
            arrows: <Keys game={invadersDescriptor} controls={['left', 'right']} />,
            fire: <Keys game={invadersDescriptor} controls={['fire']} />,
          })}
        </span>
      )}
    </div>
  );
}

/** A set's picks and the bonuses that they have unlocked. */
function OwnedSet({
  set,
  owned,
}: {
  readonly set: SetName;
  readonly owned: readonly Upgrade[];
}): JSX.Element {
  const bonuses = bonusesOf(owned).filter((bonus) => SETS[set].bonuses.includes(bonus));
  const names = commaList(bonuses.map((bonus) => BONUSES[bonus].name));
  const title = `${SET_TITLES[set]} ${picksIn(owned, set)}`;
  return (
    <li class="invaders-owned-set" data-set={set} title={names || undefined}>
      <b>
        {title}
        <span aria-hidden="true">{'★'.repeat(bonuses.length)}</span>
      </b>
      <span class="muted"> {names}</span>
    </li>
  );
}

function ownedSets(owned: readonly Upgrade[]): JSX.Element[] {
  return SET_NAMES.filter((set) => picksIn(owned, set) > 0).map((set) => (
    <OwnedSet key={set} set={set} owned={owned} />
  ));
}

/** The upgrades taken so far, in order, after the sets that they count toward. */
export function Owned({ stats }: { readonly stats: Stats }): JSX.Element | null {
  const owned = stats.owned.value;
  if (owned.length === 0) return null;
  return (
    <ul class="invaders-owned" aria-label={t('Your upgrades')}>
      {stats.isTiered && ownedSets(owned)}
      {[...new Set(owned)].map((upgrade) => {
        const level = timesTaken(owned, upgrade);
        return (
          <li key={upgrade} data-set={stats.isTiered ? setOf(upgrade) : undefined}>
            <span class="muted">{UPGRADE_WORDS[upgrade].name} </span>
            <div class="invaders-owned-chip">
              <Sign of={upgrade} />
              {level > 1 && <small>{level}</small>}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
