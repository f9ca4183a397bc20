import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Descriptor } from '../../../src/contract/descriptor';
import { featuredGame, hasDaily, leadingGame } from '../../../src/games/seasons';
import { bestOf, type Listing, modesOf, progressOf } from '../../../src/menus/listing';
import { t, verbatim } from '../../../src/primitives/words';
import { finishedAttempt } from '../../../src/records/daily';
import { lastGame } from '../../../src/records/scores';
import { stateOf } from '../../../src/runs/checkpoint';
import { homeGameOf } from '../../../src/runs/plan';
import { attemptSummary } from '../../../src/sharing/lines';
import { device } from '../../kit/controls/device';
import { KeyCaps } from '../../kit/controls/Keys';
import { useAutofocus, navigateButtons } from '../../kit/focus';
import { Icon } from '../../kit/Icon';
import { useShell, useToday } from '../state/hooks';
import { TeamToday } from '../team/TeamToday';
import { ConnectCard } from './ConnectCard';
import { type DailyProps, Hero, ShareToday, useDailyPlan } from './Hero';
import './home.css';

/** A game on the home screen, with its paused run and its challenge of the day. */
function GameCard({ view, today }: DailyProps): JSX.Element {
  const shell = useShell();
  const { host } = shell;
  const { descriptor, Tile, Still } = view;
  const { id: game, title, tagline } = descriptor;
  const paused = host.runs.value.find(
    ({ plan, isUntouched }) => plan.game === game && homeGameOf(plan) === game && !isUntouched,
  );
  const best = bestIn(descriptor, host.listing.value);
  const scores = host.scores.value;
  // The focus starts on the hero's button, unless that daily is done or there is a run to go back to.
  const isFirst =
    lastGame(scores) === game &&
    (paused ?? finishedAttempt(scores.dailies[leadingGame(today)], today)) !== undefined;
  return (
    <div class="card home-card">
      <button
        class="quiet home-game"
        data-autofocus={isFirst || undefined}
        onClick={() =>
          shell.go(paused ? { place: 'game', game, mode: paused.plan.mode } : { place: 'game', game })
        }
      >
        <span class="tile" aria-hidden="true">
          {paused && Still ? <Still state={stateOf(view.game, paused)} tile={<Tile />} /> : <Tile />}
        </span>
        <span class="home-words">
          <strong>{title}</strong>
          {paused ? (
            <span class="home-paused">
              <Icon name="pause" />
              {t('Resume {title}', { title: descriptor.titleOf(paused.plan.setup) })}
            </span>
          ) : (
            <span class={best ? 'muted' : 'muted home-tagline'}>{best ?? tagline}</span>
          )}
        </span>
      </button>
      {hasDaily(game, today) && <Daily view={view} today={today} />}
    </div>
  );
}

function Daily({ view: { descriptor }, today }: DailyProps): JSX.Element {
  const shell = useShell();
  const { host, launcher } = shell;
  const { id: game, title } = descriptor;
  const attempt = finishedAttempt(host.scores.value.dailies[game], today);
  const plan = useDailyPlan(descriptor, today);
  const left = plan && (launcher.suspendedRun(plan) ? t('Paused') : descriptor.titleOf(plan.setup));
  const standing = attempt ? attemptSummary(descriptor, attempt) : (left ?? '');
  return (
    <button
      class={attempt ? 'quiet home-daily done' : 'quiet home-daily'}
      aria-label={
        attempt
          ? t('Daily {standing}: {title}, done', { standing, title })
          : t('Daily {standing}: {title}', { standing, title })
      }
      onClick={() => shell.go({ place: 'daily', game })}
    >
      <Icon name={attempt ? 'pass' : featuredGame(today) === game ? 'star' : 'calendar'} />
      <span class="muted">{t('Daily')}</span> <span>{standing}</span>
    </button>
  );
}

/** The best result in the mode last played, or else in any mode. For a series of levels, how many are solved. */
function bestIn(descriptor: Descriptor, listing: Listing): string | undefined {
  const { scores } = listing;
  const modes = modesOf(descriptor, listing);
  const last = modes.filter(({ id }) => id === scores.lastPlayed[descriptor.id]?.mode);
  for (const mode of [...last, ...modes]) {
    const best = bestOf(descriptor, mode, scores);
    if (best) return `${t('Best {best}', { best })} · ${mode.title}`;
    if (mode.level && last.length > 0) return progressOf(descriptor, modes, scores);
  }
  return undefined;
}

/** The default of the key binding; the editor does not tell an extension what it is bound to. */
const BREAK_KEY = verbatim([navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl', 'Shift', 'F8']);
const PAGES = [
  ['scores', t('Best Scores')],
  ['history', t('History')],
  ['team', t('Team Scores')],
  ['options', t('Options')],
] as const;

export function Home(): JSX.Element {
  const { host, input, navigation } = useShell();
  const today = useToday();
  useEffect(() => {
    void host.needPacks('all');
  }, [host]);
  const { dailies } = host.scores.value;
  const lead = leadingGame(today);
  const isLeadDone = finishedAttempt(dailies[lead], today) !== undefined;
  const hasResults = Object.values(dailies).some((daily) => finishedAttempt(daily, today));
  return (
    <div class="home" ref={useAutofocus<HTMLDivElement>()} onKeyDown={navigateButtons}>
      <div class="home-head">
        <h1>{t('Break Arcade')}</h1>
        {hasResults && !isLeadDone && <ShareToday today={today} />}
      </div>
      <Hero view={navigation.viewOf(lead)} today={today} />
      <ConnectCard />
      <div class="home-games">
        {navigation.games.map((view) => (
          <GameCard key={view.descriptor.id} view={view} today={today} />
        ))}
      </div>
      <TeamToday today={today} />
      <nav class="home-pages" aria-label={t('Pages')}>
        {PAGES.map(([name, title]) => (
          <button key={name} class="quiet" onClick={() => navigation.openPage({ name })}>
            <Icon name={name} />
            {title}
          </button>
        ))}
      </nav>
      {host.isInEditor && (
        <p class="hints">
          <button class="quiet muted" onClick={input.backToWork}>
            {t('Back to Work')}
          </button>
          {(device.value === 'keys' || device.value === 'mouse') && <KeyCaps codes={BREAK_KEY} />}
        </p>
      )}
    </div>
  );
}
