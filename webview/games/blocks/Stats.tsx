import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { formatClock, TICKS_PER_SECOND } from '../../../src/contract/time';
import { ULTRA_TICKS, type Rules } from '../../../src/games/blocks/rules';
import type { State } from '../../../src/games/blocks/state';
import { Stat } from '../../kit/Stat';
import type { BlocksPlay } from './play';

interface LiveStatProps {
  readonly play: BlocksPlay;
  readonly hud: 'score' | 'level' | 'lines' | 'speed' | 'bonus' | 'time';
  readonly label: string;
  /** Asked once, so it must depend on the state alone. */
  readonly read: (state: State) => number | string;
  readonly outOf?: number;
}

export function LiveStat({ play, hud, label, read, outOf }: LiveStatProps): JSX.Element {
  const value = useComputed(() => read(play.state.value));
  return (
    <div class={`tetris-stat tetris-${hud}`} style={{ '--out-of': outOf && `"/${outOf}"` }}>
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

export function Stats({ play, rules }: { play: BlocksPlay; rules: Rules }): JSX.Element {
  const { setup } = play.state.peek();
  const levels = setup.mode === 'custom' ? setup.game.levels.length : undefined;
  return (
    <div class="tetris-stats">
      <LiveStat play={play} hud="score" label="Score" read={({ score }) => score} />
      {rules.clock ? (
        <LiveStat play={play} hud="time" label="Time" read={clockOf} />
      ) : (
        <LiveStat play={play} hud="level" label="Level" read={({ level }) => level} outOf={levels} />
      )}
      <LiveStat play={play} hud="lines" label="Lines" read={linesOf} outOf={rules.goal} />
    </div>
  );
}
