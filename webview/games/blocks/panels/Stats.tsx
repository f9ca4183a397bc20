import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { formatClock, TICKS_PER_SECOND } from '../../../../src/contract/time';
import { DRILL_PIECES, type Rules, rulesAt, ULTRA_TICKS } from '../../../../src/games/blocks/model/rules';
import type { State } from '../../../../src/games/blocks/model/state';
import { attackPerMinute, formatRoundScore, piecesPerSecond } from '../../../../src/games/blocks/play/tally';
import { formatDecimal, formatInteger, t, tAs } from '../../../../src/primitives/words';
import { Stat } from '../../../kit/Stats';
import type { BlocksPlay } from '../input/play';

const LABELS = {
  score: t('Score'),
  time: t('Time'),
  lines: t('Lines'),
  pieces: t('Pieces'),
  faults: t('Faults'),
  sent: t('Sent'),
  rounds: t('Rounds'),
  left: t('To go'),
};

interface LiveStatProps {
  readonly play: BlocksPlay;
  readonly hud: string;
  readonly label: string;
  /** Only the first function given is used, so it must depend on the state alone. */
  readonly read: (state: State) => number | string;
  readonly outOf?: number;
}

export function LiveStat({ play, hud, label, read, outOf }: LiveStatProps): JSX.Element {
  const value = useComputed(() => read(play.state.value));
  return (
    <div class={`tetris-stat tetris-${hud}`}>
      <Stat label={label} hud={hud} value={value} outOf={outOf} />
    </div>
  );
}

function linesLeft(state: State): number {
  return Math.max(0, (rulesAt(state).goal ?? 0) - state.linesTowardsGoal);
}

/** A countdown shows 0:00 only when the time is up. */
function clockOf({ setup, ticks }: State): string {
  return formatClock(setup.mode === 'ultra' ? ULTRA_TICKS - ticks + TICKS_PER_SECOND - 1 : ticks);
}

const RATES = {
  pps: {
    label: t('Pieces/s'),
    read: ({ tally, ticks }: State) => formatDecimal(piecesPerSecond(tally.pieces, ticks)),
  },
  apm: { label: t('APM'), read: (state: State) => formatDecimal(attackPerMinute(state), 1) },
};

/** A rate updates only when a piece locks or the game ends, since constantly changing digits distract. */
export function useRate(state: ReadonlySignal<State>, hud: keyof typeof RATES): ReadonlySignal<string> {
  const moment = useComputed(() => `${state.value.tally.pieces} ${state.value.phase.name}`);
  return useComputed(() => moment.value && RATES[hud].read(state.peek()));
}

function Rate({ play, hud }: { readonly play: BlocksPlay; readonly hud: keyof typeof RATES }): JSX.Element {
  return (
    <div class="tetris-stat">
      <Stat label={RATES[hud].label} hud={hud} value={useRate(play.state, hud)} />
    </div>
  );
}

interface Props {
  readonly play: BlocksPlay;
  readonly rules: Rules;
  /** Without room, only the three most important stats are shown. */
  readonly isRoomy: boolean;
}

export function Stats({ play, rules, isRoomy }: Props): JSX.Element {
  const { setup } = play.state.peek();
  const levels = setup.mode === 'custom' ? setup.game.levels.length : undefined;
  const stat = (hud: keyof typeof LABELS, read: LiveStatProps['read'], outOf?: number): JSX.Element => (
    <LiveStat key={hud} play={play} hud={hud} label={LABELS[hud]} read={read} outOf={outOf} />
  );
  const score = stat('score', (state) => formatInteger(state.score));
  const time = stat('time', clockOf);
  const level = (
    <LiveStat
      key="level"
      play={play}
      hud="level"
      label={levels ? t('Level') : tAs('of speed, in Tetris', 'Level')}
      read={(state) => state.level}
      outOf={levels}
    />
  );
  const lines = stat(
    'lines',
    (state) => (levels ? state.linesTowardsGoal : state.lines),
    rules.perfect ? undefined : rules.goal,
  );
  const pieces = stat('pieces', ({ tally }) => tally.pieces);
  const rate = <Rate key="pps" play={play} hud="pps" />;

  function inOrder(): JSX.Element[] {
    if (setup.mode === 'finesse')
      return [
        stat('pieces', ({ drill }) => drill?.done ?? 0, DRILL_PIECES),
        stat('faults', ({ drill }) => drill?.missed ?? 0),
      ];
    if (rules.garbage === 'versus') {
      const attack = [
        <Rate key="apm" play={play} hud="apm" />,
        stat('sent', ({ tally }) => tally.sent),
        rate,
      ];
      return play.state.peek().match
        ? [stat('rounds', ({ match }) => (match ? formatRoundScore(match) : '')), time, ...attack]
        : [time, ...attack, pieces];
    }
    if (rules.clock === 'countsUp') return [time, stat('left', linesLeft), rate, pieces];
    if (rules.dealing === 'fixed') return levels === 1 ? [lines] : [level, lines];
    if (rules.gravity === 'optional') return [score, lines, pieces];
    return [score, rules.clock ? time : level, lines, ...(levels ? [] : [pieces, rate])];
  }
  return <div class="tetris-stats">{inOrder().slice(0, isRoomy ? undefined : 3)}</div>;
}
