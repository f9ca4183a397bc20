import type { JSX } from 'preact';
import { bestOf, modesOf, progressOf } from '../../../src/records/listing';
import { lastGame } from '../../../src/records/scoring';
import { useAutofocus, walkButtons } from '../../kit/focus';
import type { GameView } from '../../kit/game-view';
import { backToWork, runs, scores, listing } from '../host';
import { go, openPage } from '../navigation';
import { VIEWS } from '../views';

export function Home(): JSX.Element {
  return (
    <div class="home" ref={useAutofocus<HTMLDivElement>()} onKeyDown={walkButtons}>
      <h1>Break Arcade</h1>
      <div class="home-games">
        {VIEWS.map((view) => (
          <GameButton key={view.descriptor.id} view={view} />
        ))}
      </div>
      <div class="home-links">
        <button onClick={() => openPage({ name: 'scores' })}>Best Scores</button>
        <button onClick={() => openPage({ name: 'options' })}>Options</button>
        <button onClick={backToWork}>Back to Work</button>
      </div>
    </div>
  );
}

function GameButton({ view: { descriptor, Tile } }: { readonly view: GameView }): JSX.Element {
  const { id, title, tagline } = descriptor;
  const suspended = runs.value.some(({ plan }) => plan.game === id);
  return (
    <button
      class="home-game"
      data-autofocus={lastGame(scores.value) === id || undefined}
      onClick={() => go({ place: 'game', game: id })}
    >
      <span class="tile" aria-hidden="true">
        <Tile />
      </span>
      <span class="home-words">
        <strong>{title}</strong>
        <span class="muted home-tagline">{tagline}</span>
        {suspended ? <span class="badge">Resume</span> : <span class="home-best">{bestIn(descriptor)}</span>}
      </span>
    </button>
  );
}

/** The best result of the mode last played, else of any mode; for a series of levels, how far it has got. */
function bestIn(descriptor: GameView['descriptor']): string | undefined {
  const modes = modesOf(descriptor, listing.value);
  const last = modes.filter(({ id }) => id === scores.value.lastPlayed[descriptor.id]?.mode);
  for (const mode of [...last, ...modes]) {
    const best = bestOf(descriptor, mode, scores.value);
    if (best) return `Best ${best} · ${mode.title}`;
    if (mode.level) return progressOf(descriptor, modes, scores.value);
  }
  return undefined;
}
