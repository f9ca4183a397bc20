import type { JSX } from 'preact';
import { timesTaken } from '../../../src/games/invaders/upgrades';
import { t } from '../../../src/primitives/words';
import { UPGRADE_WORDS } from './names';
import { Sign } from './Offers';
import './owned.css';
import type { Stats } from './stats';

/** The upgrades taken so far, in the order of their taking. */
export function Owned({ stats }: { readonly stats: Stats }): JSX.Element | null {
  const owned = stats.owned.value;
  if (owned.length === 0) return null;
  return (
    <ul class="invaders-owned" aria-label={t('Your upgrades')}>
      {[...new Set(owned)].map((upgrade) => {
        const level = timesTaken(owned, upgrade);
        return (
          <li key={upgrade}>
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
