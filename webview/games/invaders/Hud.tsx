import type { JSX } from 'preact';
import { invadersDescriptor } from '../../../src/games/invaders/descriptor';
import { range } from '../../../src/primitives/lists';
import { t, tAs } from '../../../src/primitives/words';
import { MUSIC, MUTE } from '../../../src/settings/general';
import { HintList } from '../../kit/controls/Hints';
import type { Hint } from '../../kit/game-view';
import { Icon } from '../../kit/Icon';
import { usePreferences } from '../../kit/preferences';
import { Stat } from '../../kit/Stats';
import { theme } from '../../kit/theme';
import { heartDrawing } from './art/tokens';
import { MONOLITH_PHASES } from './names';
import { Picture } from './Picture';
import type { Counter, Stats } from './stats';

export const HINTS: readonly Hint[] = [
  {
    label: t('Move'),
    hands: [['left', 'right']],
    mouse: tAs('with the mouse', 'Move mouse'),
    touch: t('Drag'),
    isTaught: true,
  },
  {
    label: t('Fire'),
    hands: [['fire']],
    mouse: t('Press and hold'),
    touch: t('Press and hold'),
    isTaught: true,
  },
];

interface HudProps {
  readonly stats: Stats;
}

export function Corners({ stats, hasWaves }: HudProps & { readonly hasWaves: boolean }): JSX.Element {
  return (
    <>
      <div class="invaders-corner invaders-score">
        <Stat label={t('Score')} hud="score" value={stats.score} />
        {hasWaves && <Stat label={t('Wave')} hud="level" value={stats.wave} />}
      </div>
      <div class="invaders-corner invaders-lives">
        <Hearts stats={stats} />
        <Stat label={t('Lives')} hud="lives" value={stats.lives} />
      </div>
      <div class="invaders-corner invaders-counts">
        <Count label={t('Bugs')} tally={stats.bugs} />
        <Count label={t('Shots')} tally={stats.shots} />
      </div>
      <div class="invaders-corner invaders-music">
        <MusicSwitch />
      </div>
      <HintList class="invaders-keys" game={invadersDescriptor} hints={HINTS} />
    </>
  );
}

function Count({ label, tally }: { readonly label: string; readonly tally: Counter }): JSX.Element {
  return (
    <div class="stat">
      <span class="stat-label">{label}</span>
      <span class="stat-value" ref={tally.mount} />
    </div>
  );
}

function Hearts({ stats }: HudProps): JSX.Element {
  const heart = heartDrawing(theme.value);
  return (
    <span class="invaders-hearts">
      {range(stats.lives.value).map((life) => (
        <Picture key={life} of={heart} />
      ))}
    </span>
  );
}

function MusicSwitch(): JSX.Element | null {
  const preferences = usePreferences();
  if (preferences.get(MUTE)) return null;
  return (
    <button
      class="quiet"
      role="switch"
      aria-checked={preferences.get(MUSIC)}
      aria-label={t('Music')}
      title={t('Music')}
      // A click leaves the focus on the game.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => preferences.toggle(MUSIC)}
    >
      <Icon name="music" />
      <span class="invaders-slider" />
    </button>
  );
}

export function BossBar({ stats }: HudProps): JSX.Element | null {
  const health = stats.bossHealth.value;
  const full = stats.bossFullHealth.value;
  const phase = stats.monolithPhase.value;
  const name = phase === undefined ? undefined : MONOLITH_PHASES[phase]?.name;
  if (health === 0) return null;
  return (
    <div
      class="invaders-boss-bar"
      role="meter"
      aria-label={name ?? t('Boss Bug')}
      data-name={name}
      aria-valuemin={0}
      aria-valuemax={full}
      aria-valuenow={health}
    >
      <span style={{ clipPath: `inset(0 ${100 - (100 * health) / full}% 0 0)` }} />
    </div>
  );
}
