import type { JSX } from 'preact';
import { invadersDescriptor } from '../../../src/games/invaders/descriptor';
import { range } from '../../../src/lists';
import { MUSIC } from '../../../src/settings/general';
import { setting, toggleSetting } from '../../shell/host';
import { Icon } from '../../shell/parts/Icon';
import { Keys } from '../../shell/parts/Keys';
import { Stat } from '../../shell/parts/Stat';
import { theme } from '../../shell/theme';
import { heartDrawing } from './art/tokens';
import type { Figures, Tally } from './figures';
import { Picture } from './Picture';

interface HudProps {
  readonly figures: Figures;
}

export function Corners({ figures, hasWaves }: HudProps & { readonly hasWaves: boolean }): JSX.Element {
  return (
    <>
      <div class="invaders-corner invaders-score">
        <Stat label="Score" hud="score" value={figures.score} />
        {hasWaves && <Stat label="Wave" hud="level" value={figures.wave} />}
      </div>
      <div class="invaders-corner invaders-lives">
        <Hearts figures={figures} />
        <Stat label="Lives" hud="lives" value={figures.lives} />
      </div>
      <div class="invaders-corner invaders-counts">
        <Count label="Bugs" tally={figures.bugs} />
        <Count label="Shots" tally={figures.shots} />
      </div>
      <div class="invaders-corner invaders-music">
        <MusicSwitch />
      </div>
      <p class="invaders-keys muted">
        <span>
          <Keys game={invadersDescriptor} controls={['left', 'right']} /> move
        </span>
        <span>
          <Keys game={invadersDescriptor} controls={['fire']} /> fire
        </span>
      </p>
    </>
  );
}

function Count({ label, tally }: { readonly label: string; readonly tally: Tally }): JSX.Element {
  return (
    <div class="stat">
      <span class="stat-label">{label}</span>
      <span class="stat-value" ref={tally.mount} />
    </div>
  );
}

function Hearts({ figures }: HudProps): JSX.Element {
  const heart = heartDrawing(theme.value);
  return (
    <span class="invaders-hearts">
      {range(figures.lives.value).map((life) => (
        <Picture key={life} of={heart} />
      ))}
    </span>
  );
}

function MusicSwitch(): JSX.Element {
  return (
    <button
      class="quiet"
      role="switch"
      aria-checked={setting(MUSIC)}
      aria-label="Music"
      title="Music"
      // A click leaves the focus on the game.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => toggleSetting(MUSIC)}
    >
      <Icon name="music" />
      <span class="invaders-slider" />
    </button>
  );
}

export function BossBar({ figures }: HudProps): JSX.Element | null {
  const health = figures.bossHealth.value;
  const full = figures.bossFullHealth.value;
  if (health === 0) return null;
  return (
    <div
      class="invaders-boss-bar"
      role="meter"
      aria-label="Boss Bug"
      aria-valuemin={0}
      aria-valuemax={full}
      aria-valuenow={health}
    >
      <span style={{ clipPath: `inset(0 ${100 - (100 * health) / full}% 0 0)` }} />
    </div>
  );
}
