import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Descriptor } from '../../../src/contract/descriptor';
import { bestOf, type Listing, modesOf, progressOf } from '../../../src/menus/listing';
import { lastGame } from '../../../src/records/scores';
import { useAutofocus, walkButtons } from '../../kit/focus';
import type { GameView } from '../../kit/game-view';
import { KeyCaps } from '../../kit/Keys';
import { useShell } from '../state/context';
import { Today } from './Today';

/** The default of the key binding; the editor does not tell an extension what it is bound to. */
const BREAK_KEY = [navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl', 'Shift', 'F8'];

export function Home(): JSX.Element {
  const { host, input, navigation } = useShell();
  useEffect(() => void host.needPacks('all'), [host]);
  return (
    <div class="home" ref={useAutofocus<HTMLDivElement>()} onKeyDown={walkButtons}>
      <h1>Break Arcade</h1>
      <Today />
      <div class="home-games">
        {navigation.games.map((game) => (
          <GameButton key={game.descriptor.id} game={game} />
        ))}
      </div>
      <div class="actions">
        <span class="links">
          <button onClick={() => navigation.openPage({ name: 'scores' })}>Best Scores</button>
          <button onClick={() => navigation.openPage({ name: 'history' })}>History</button>
          <button onClick={() => navigation.openPage({ name: 'team' })}>Team Scores</button>
          <button onClick={() => navigation.openPage({ name: 'options' })}>Options</button>
          <button onClick={input.backToWork}>Back to Work</button>
        </span>
      </div>
      <p class="hints">
        <span>
          <KeyCaps codes={BREAK_KEY} /> for work or a break
        </span>
      </p>
    </div>
  );
}

function GameButton({ game: { descriptor, Tile } }: { readonly game: GameView }): JSX.Element {
  const shell = useShell();
  const { host } = shell;
  const { id, title, tagline } = descriptor;
  const suspended = host.runs.value.some(({ plan, isUntouched }) => plan.game === id && !isUntouched);
  return (
    <button
      class="home-game"
      data-autofocus={lastGame(host.scores.value) === id || undefined}
      onClick={() => shell.go({ place: 'game', game: id })}
    >
      <span class="tile" aria-hidden="true">
        <Tile />
      </span>
      <span class="home-words">
        <strong>{title}</strong>
        <span class="muted home-tagline">{tagline}</span>
        <span class="home-best">{bestIn(descriptor, host.listing.value)}</span>
        {suspended && <span class="badge">Resume</span>}
      </span>
    </button>
  );
}

/** The best result of the mode last played, else of any mode; for a series of levels, how far it has got. */
function bestIn(descriptor: Descriptor, listing: Listing): string | undefined {
  const { scores } = listing;
  const modes = modesOf(descriptor, listing);
  const last = modes.filter(({ id }) => id === scores.lastPlayed[descriptor.id]?.mode);
  for (const mode of [...last, ...modes]) {
    const best = bestOf(descriptor, mode, scores);
    if (best) return `Best ${best} · ${mode.title}`;
    if (mode.level && last.length > 0) return progressOf(descriptor, modes, scores);
  }
  return undefined;
}
