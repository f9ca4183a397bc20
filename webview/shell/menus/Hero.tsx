import type { JSX } from 'preact';
import type { Descriptor } from '../../../src/contract/descriptor';
import { formatResult } from '../../../src/contract/result';
import { featuredGame, hasDaily } from '../../../src/games/seasons';
import { briefStakesOf } from '../../../src/menus/stakes';
import { formatDay } from '../../../src/primitives/dates';
import { t } from '../../../src/primitives/words';
import { finishedAttempt } from '../../../src/records/daily';
import { dailyTitle, type Plan } from '../../../src/runs/plan';
import { challengePlan, dailyCode } from '../../../src/sharing/codes';
import { attemptSummary, dayMessage } from '../../../src/sharing/lines';
import { playerKeyOf } from '../../../src/team/entry';
import { teamTables } from '../../../src/team/tables';
import type { GameView } from '../../kit/game-view';
import { Icon } from '../../kit/Icon';
import { CopyButton } from '../parts/Buttons';
import { Streak } from '../parts/Streak';
import { useShell } from '../state/hooks';
import { senderOf } from '../state/sender';
import { useIsOwn, useLeague } from '../team/use-league';
import './hero.css';

const MAX_TEAMMATES = 3;

export interface DailyProps {
  readonly view: GameView;
  readonly today: string;
}

/** Undefined while the game's packs are loading. */
export function useDailyPlan(descriptor: Descriptor, today: string): Plan | undefined {
  const { host } = useShell();
  if (descriptor.usesPacks && !host.hasPacks.value) return undefined;
  return challengePlan(descriptor, dailyCode(descriptor, today), today, host.packs.value);
}

export function ShareToday({
  today,
  primary,
}: {
  readonly today: string;
  readonly primary?: boolean;
}): JSX.Element {
  const { host, navigation } = useShell();
  const games = navigation.games.map(({ descriptor }) => descriptor).filter(({ id }) => hasDaily(id, today));
  const text = dayMessage(games, host.scores.value.dailies, today, senderOf(host));
  return <CopyButton label={t('Share Today’s Results')} text={text} primary={primary} />;
}

/** The teammates who did best at this daily. */
function Teammates({ view: { descriptor }, today }: DailyProps): JSX.Element | null {
  const packs = useShell().host.packs.value;
  const isOwn = useIsOwn();
  const ofToday = useLeague(today)?.entries.filter(({ day }) => day === today) ?? [];
  const [table] = teamTables(ofToday, descriptor, packs);
  const others = table?.entries.filter((entry) => !isOwn(playerKeyOf(entry))) ?? [];
  const more = others.length - MAX_TEAMMATES;
  if (others.length === 0) return null;
  return (
    <ul class="hero-teammates" aria-label={t('Teammates')}>
      {others.slice(0, MAX_TEAMMATES).map(({ id, player, result, ranking }) => (
        <li key={id}>
          <bdi>{player}</bdi> <strong>{formatResult(result, ranking)}</strong>
        </li>
      ))}
      {more > 0 && <li class="muted">{t('and {count} more', { count: more })}</li>}
    </ul>
  );
}

/** The daily that Home leads with. Its button plays it, and then shares the result. */
export function Hero({ view, today }: DailyProps): JSX.Element {
  const shell = useShell();
  const { host, launcher } = shell;
  const { descriptor, Tile } = view;
  const game = descriptor.id;
  const scores = host.scores.value;
  const attempt = finishedAttempt(scores.dailies[game], today);
  const plan = useDailyPlan(descriptor, today);
  const paused = plan && launcher.suspendedRun(plan);
  const weekday = formatDay(today, { weekday: 'long' });
  return (
    <section class="card hero" aria-labelledby="hero-title">
      <span class="tile" aria-hidden="true">
        <Tile />
      </span>
      <div class="hero-title">
        <span class="eyebrow">
          {featuredGame(today) === game
            ? t('Featured · {weekday}', { weekday })
            : t('Daily · {weekday}', { weekday })}
        </span>
        <h2 id="hero-title">{dailyTitle(descriptor.title, today)}</h2>
        <span class="muted">{plan ? descriptor.titleOf(plan.setup) : descriptor.tagline}</span>
      </div>
      <div class="hero-state">
        {attempt ? (
          <strong class="chip hero-result">
            <Icon name="pass" />
            {attemptSummary(descriptor, attempt)}
          </strong>
        ) : (
          paused && (
            <span class="chip">
              <Icon name="pause" />
              {t('Paused')}
            </span>
          )
        )}
        <Streak day={today} />
        {plan && <span class="muted">{briefStakesOf({ id: paused?.id, plan }, scores, today)}</span>}
        <Teammates view={view} today={today} />
      </div>
      {attempt ? (
        <ShareToday today={today} primary />
      ) : (
        <button
          class="primary"
          aria-describedby="hero-title"
          onClick={() => shell.go({ place: 'daily', game })}
        >
          {paused ? t('Resume Daily') : t('Play Daily')}
        </button>
      )}
    </section>
  );
}
