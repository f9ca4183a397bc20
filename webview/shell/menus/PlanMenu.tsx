import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Descriptor } from '../../../src/contract/descriptor';
import { formatResult } from '../../../src/contract/result';
import { stakesOf } from '../../../src/menus/stakes';
import { formatDay } from '../../../src/primitives/dates';
import { canonicalJson } from '../../../src/primitives/text';
import { sentences, t } from '../../../src/primitives/words';
import { finishedAttempt } from '../../../src/records/daily';
import { dailyTitle, nameOfRival, type Plan } from '../../../src/runs/plan';
import { seedDigits } from '../../../src/sharing/codes';
import { attemptSummary, dailyMessage } from '../../../src/sharing/lines';
import { resultCode } from '../../../src/sharing/result-code';
import { lockedUntil } from '../../../src/team/fair-play';
import { deviceFor } from '../../kit/controls/device';
import { HintList } from '../../kit/controls/Hints';
import type { GameView } from '../../kit/game-view';
import { rich } from '../../kit/rich';
import { CommandButton, CopyButton, MainButton } from '../parts/Buttons';
import { Box } from '../parts/Containers';
import { Streak } from '../parts/Streak';
import { useShell, useToday } from '../state/hooks';
import { senderOf } from '../state/sender';
import { MenuFrame } from './MenuFrame';

/** The start menu of one fixed thing: a challenge, or a trial from the pack editor. */
export function PlanMenu({ view, plan }: { readonly view: GameView; readonly plan: Plan }): JSX.Element {
  const shell = useShell();
  const today = useToday();
  const { descriptor } = view;
  const { game, setup, challenge, rival } = plan;
  // A deal takes too long to do for hints.
  const hints = useMemo(
    () => view.hints(view.game.deal ? undefined : view.game.start(setup, 0)),
    [view, setup],
  );
  const paused = shell.launcher.suspendedRun(plan);
  const isOutdated = (challenge?.day ?? today) !== today && !paused;
  useEffect(() => {
    if (isOutdated) shell.go({ place: 'daily', game });
  }, [shell, game, isOutdated]);
  const kept = paused?.plan.rival;
  // The main button resumes a paused attempt, however this screen was reached.
  const played = paused?.plan.challenge?.day === undefined ? plan : paused.plan;
  const day = played.challenge?.day;

  return (
    <MenuFrame view={view} plan={plan} kind="one thing">
      <section class="card plan-terms">
        <div>
          <span class="eyebrow">{kindOf(played)}</span>
          <h2>{descriptor.titleOf(setup)}</h2>
          <p>{descriptor.goalOf(setup)}</p>
        </div>
        {rival?.result && (
          <p>
            {rich(t('To beat: {result} by {rival}'), {
              result: <strong>{formatResult(rival.result, descriptor.rankingOf(setup))}</strong>,
              rival: <bdi>{nameOfRival(rival)}</bdi>,
            })}
          </p>
        )}
        {kept && canonicalJson(kept) !== canonicalJson(rival) && (
          <p>
            {rich(t('Your paused game is against {kept}. Restart to accept this challenge.'), {
              kept: <bdi>{nameOfRival(kept)}</bdi>,
            })}
          </p>
        )}
        <HintList
          class="tiles"
          game={descriptor}
          hints={hints}
          on={deviceFor(game, shell.host.habits.value)}
        />
        <div class="plan-stakes">
          {day === undefined ? (
            <UnrankedTerms plan={plan} today={today} />
          ) : (
            <DailyTerms
              descriptor={descriptor}
              run={{ id: paused?.id, plan: played }}
              day={day}
              today={today}
            />
          )}
          <EditorLink plan={plan} />
        </div>
      </section>
    </MenuFrame>
  );
}

/** On the web page, hands a challenge over to the extension. */
function EditorLink({ plan: { game, challenge, rival } }: { readonly plan: Plan }): JSX.Element | null {
  const prefix = useShell().host.links.value?.editorPrefix;
  if (prefix === undefined || !challenge) return null;
  const { mode, seed } = challenge;
  const code = resultCode({ game, mode, seed, result: rival?.result, name: rival?.name ?? '' });
  return (
    <a class="editor-link" href={prefix + code}>
      {t('Open in VS Code')}
    </a>
  );
}

function kindOf({ challenge, rival, from }: Plan): string {
  if (!challenge) return from ? t('Practice') : t('Playtest');
  if (challenge.pastDay) return `${t('Practice')} · ${dailyTitle(t('Daily'), challenge.pastDay)}`;
  if (challenge.day === undefined)
    return rival ? t('Challenge') : t('Seed {seed}', { seed: seedDigits(challenge.seed) });
  const date = formatDay(challenge.day, { weekday: 'short', day: 'numeric', month: 'short' });
  return `${dailyTitle(t('Daily'), challenge.day)} · ${date}`;
}

function UnrankedTerms({
  plan: { game, challenge },
  today,
}: {
  readonly plan: Plan;
  readonly today: string;
}): JSX.Element {
  const { dailies } = useShell().host.scores.value;
  if (!challenge) return <p class="muted">{t('Nothing is saved or ranked.')}</p>;
  const spoiled = lockedUntil({ game, seed: challenge.seed }, dailies[game], today);
  return (
    <p class="muted">
      {sentences(
        t('Everyone with this seed gets the same game. It isn’t ranked.'),
        spoiled !== undefined &&
          t(
            'This is the seed of the daily for {date}. If you practice it, that daily won’t earn you league points.',
            {
              date: formatDay(spoiled, { dateStyle: 'medium' }),
            },
          ),
      )}
    </p>
  );
}

interface DailyTermsProps {
  readonly descriptor: Descriptor;
  /** The run has an id if it is paused in this workspace. */
  readonly run: { readonly id?: string; readonly plan: Plan };
  readonly day: string;
  readonly today: string;
}

function DailyTerms({ descriptor, run, day, today }: DailyTermsProps): JSX.Element {
  const { host } = useShell();
  const scores = host.scores.value;
  const attempt = finishedAttempt(scores.dailies[descriptor.id], day);
  const { headline, detail } = stakesOf(run, scores, today);
  return (
    <>
      {attempt ? (
        <>
          <p>
            {rich(t('Your result: {result}. Playing again is just for practice.'), {
              result: <strong>{attemptSummary(descriptor, attempt)}</strong>,
            })}
          </p>
          <CopyButton
            label={run.plan.rival ? t('Copy Reply') : t('Share')}
            text={dailyMessage(descriptor, attempt, scores.dailies, senderOf(host), run.plan.rival)}
          />
        </>
      ) : (
        <p>
          <strong>{headline}</strong> {detail}
        </p>
      )}
      <Streak day={today} />
    </>
  );
}

export function MissingGameScreen({ words }: { readonly words: string }): JSX.Element {
  const { navigation } = useShell();
  const buttons = (
    <>
      <MainButton onClick={() => navigation.show({ name: 'home' })}>{t('All Games')}</MainButton>
      <CommandButton name="importPack">{t('Import Pack…')}</CommandButton>
    </>
  );
  return (
    <>
      <h1 class="hidden-text">{t('Break Arcade')}</h1>
      <Box role="alertdialog" title={t('Game not found')} buttons={buttons}>
        <p>{words}</p>
      </Box>
    </>
  );
}
