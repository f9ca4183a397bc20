import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { READY_TICKS } from '../../../../src/games/blocks/model/rules';
import { formatRoundScore } from '../../../../src/games/blocks/play/tally';
import { t } from '../../../../src/primitives/words';
import type { BlocksPlay } from '../input/play';
import { roundVerdict } from '../speech/cues';
import './round-break.css';

/** Between the rounds of a match, says who took the last one, and then that the next is about to begin. */
export function RoundBreak({ play }: { readonly play: BlocksPlay }): JSX.Element | null {
  const stage = useComputed(() => {
    const { phase } = play.state.value;
    return phase.name === 'break' && (phase.ticksLeft > READY_TICKS ? 'verdict' : 'ready');
  }).value;
  const { match } = play.state.peek();
  if (!stage || !match) return null;
  const won = match.rounds.at(-1) === true;
  return (
    <div key={stage} class="tetris-break" data-won={stage === 'verdict' ? won : undefined}>
      <span>
        {stage === 'verdict' ? roundVerdict(won) : t('Round {round}', { round: match.rounds.length + 1 })}
      </span>
      <strong>{stage === 'verdict' ? formatRoundScore(match) : t('Ready')}</strong>
    </div>
  );
}
