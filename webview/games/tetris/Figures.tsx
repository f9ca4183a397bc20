import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../src/games/game';
import { ULTRA_TICKS, type Rules } from '../../../src/games/tetris/rules';
import type { State } from '../../../src/games/tetris/state';
import { formatClock } from '../../../src/records/format';
import { Stat } from '../../shell/parts/Stat';
import type { TetrisPlay } from './play';

interface FigureProps {
  readonly play: TetrisPlay;
  readonly hud: 'score' | 'level' | 'lines' | 'speed' | 'bonus' | 'time';
  readonly label: string;
  /** Asked once, so it must depend on the state alone. */
  readonly read: (state: State) => number | string;
  readonly outOf?: number;
}

export function Figure({ play, hud, label, read, outOf }: FigureProps): JSX.Element {
  const value = useComputed(() => read(play.state.value));
  return (
    <div class={`tetris-figure tetris-${hud}`} style={{ '--out-of': outOf && `"/${outOf}"` }}>
      <Stat label={label} hud={hud} value={value} />
    </div>
  );
}

/** A countdown shows 0:00 only when the time is up. */
function clockOf({ setup, ticks }: State): string {
  return formatClock(setup.mode === 'ultra' ? ULTRA_TICKS - ticks + TICKS_PER_SECOND - 1 : ticks);
}

function linesOf({ setup, lines, linesTowardsGoal }: State): number {
  return setup.mode === 'custom' ? linesTowardsGoal : lines;
}

export function Figures({ play, rules }: { play: TetrisPlay; rules: Rules }): JSX.Element {
  const { setup } = play.state.peek();
  const levels = setup.mode === 'custom' ? setup.game.levels.length : undefined;
  return (
    <div class="tetris-figures">
      <Figure play={play} hud="score" label="Score" read={({ score }) => score} />
      {rules.clock ? (
        <Figure play={play} hud="time" label="Time" read={clockOf} />
      ) : (
        <Figure play={play} hud="level" label="Level" read={({ level }) => level} outOf={levels} />
      )}
      <Figure play={play} hud="lines" label="Lines" read={linesOf} outOf={rules.goal} />
    </div>
  );
}
