import type { JSX } from 'preact';
import { formatClock } from '../../../src/contract/time';
import { CARD_BACK } from '../../../src/games/memory/descriptor';
import {
  type Action,
  type Event,
  isComputersTurn,
  pairsOf,
  Player,
  playerName,
  type State,
} from '../../../src/games/memory/state';
import { t } from '../../../src/primitives/words';
import type { Play } from '../../kit/game-view';
import { usePreferences } from '../../kit/preferences';
import { Stat } from '../../kit/Stats';
import { Card } from './Card';

export function Board({ play }: { readonly play: Play<State, Action, Event> }): JSX.Element {
  const preferences = usePreferences();
  const state = play.state.value;
  const marks = play.marks?.value;
  const { rows, columns, players } = state.setup;
  const look = {
    '--rows': rows,
    '--columns': columns,
    '--back': `var(--arcade-${preferences.get(CARD_BACK)})`,
  };
  return (
    <div class="memory" style={look}>
      <div class="memory-stats">{players === 1 ? <Solo state={state} /> : <Duel state={state} />}</div>
      {/* In a toolbar, a screen reader leaves the arrow keys to the page. */}
      <div
        class="memory-cards"
        data-outline
        role="toolbar"
        aria-roledescription={t('board')}
        aria-label={t('Cards, {rows} rows by {columns} columns', { rows, columns })}
      >
        {state.cards.map((_, card) => (
          <Card
            key={card}
            state={state}
            index={card}
            mark={
              marks?.better.includes(card) ? 'better' : marks?.played?.includes(card) ? 'played' : undefined
            }
            playing={play.phase.value === 'playing'}
            turn={() => play.act({ type: 'turn', card })}
            point={() => play.act({ type: 'point', card })}
          />
        ))}
      </div>
    </div>
  );
}

function Solo({ state }: { readonly state: State }): JSX.Element {
  return (
    <>
      <Stat label={t('Time')} hud="time" value={formatClock(state.ticks)} />
      <Stat label={t('Pairs')} hud="pairs" value={pairsOf(state)} outOf={state.cards.length / 2} />
      <Stat label={t('Moves')} value={state.moves} />
    </>
  );
}

function Duel({ state }: { readonly state: State }): JSX.Element[] {
  return Player.options.map((player) => (
    <div key={player} class={`memory-player player-${player + 1}`} aria-current={state.turn === player}>
      <span class="memory-token" data-player={player + 1} aria-hidden="true" />
      <Stat label={playerName(state.setup, player)} hud="pairs" value={pairsOf(state, player)} />
      <span class="memory-turn">{isComputersTurn(state) ? t('Thinking') : t('Your turn')}</span>
    </div>
  ));
}
