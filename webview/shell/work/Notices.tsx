import type { JSX } from 'preact';
import { formatDuration } from '../../../src/contract/time';
import { t } from '../../../src/primitives/words';
import { placeOf, type ShownNotice } from '../../../src/waiting/shown';
import { Icon, type IconName } from '../../kit/Icon';
import { rich } from '../../kit/rich';
import { MainButton } from '../parts/Buttons';
import { Box } from '../parts/Containers';
import type { LiveRun } from '../run/live-run';
import { useShell } from '../state/hooks';
import './work.css';

const ICONS: Readonly<Record<ShownNotice['kind'], IconName>> = {
  question: 'question',
  failed: 'error',
  stopped: 'pause',
  ready: 'terminal',
  'time-up': 'clock',
  succeeded: 'pass',
};
const MAX_LISTED = 3;

/** Shows a notice's job name, verdict and duration, each in its own style. */
function NoticeText({ notice }: { readonly notice: ShownNotice }): JSX.Element {
  const { kind, name, verdict, ms } = notice;
  const where = placeOf(notice);
  const named = <bdi class="notice-name">{name}</bdi>;
  const isCount = /\d/.test(verdict.charAt(0)) || verdict === t('no errors');
  return (
    <span class={`notice ${kind}`}>
      <Icon name={ICONS[kind]} />
      <span>
        {rich(isCount ? t('{job}: {verdict}') : t('{job} {verdict}'), {
          job: where ? rich(t('{name} in {place}'), { name: named, place: <bdi>{where}</bdi> }) : named,
          verdict: <strong>{verdict}</strong>,
        })}
        {ms !== undefined && ms >= 1000 && (
          <>
            {' '}
            <span class="muted notice-time">{t('after {time}', { time: formatDuration(ms) })}</span>
          </>
        )}
      </span>
    </span>
  );
}

/** A notice's button: it shows the job if it can, and otherwise goes back to work. */
function NoticeButton({
  notice,
  primary,
}: {
  readonly notice: ShownNotice;
  readonly primary?: boolean;
}): JSX.Element {
  const { input, interruptions } = useShell();
  const Button = primary ? MainButton : 'button';
  return notice.canShow ? (
    <Button onClick={() => interruptions.show(notice)}>{t('Go There')}</Button>
  ) : (
    <Button onClick={input.backToWork}>{t('Back to Work')}</Button>
  );
}

/** The dialog that says which of the user's jobs paused the game. */
export function NoticeBox({
  run,
  first,
}: {
  readonly run: LiveRun;
  readonly first: ShownNotice;
}): JSX.Element {
  const { interruptions } = useShell();
  const others = interruptions.notices.value.slice(1);
  const buttons = (
    <>
      <NoticeButton notice={first} primary />
      <button onClick={() => run.resume()}>{t('Keep Playing')}</button>
      {first.kind !== 'time-up' && first.kind !== 'stopped' && (
        <button class="quiet muted" onClick={() => interruptions.ignore(first)}>
          {first.isAgent ? t('Stop Pausing for {name}', { name: first.name }) : t('Ignore This Command')}
        </button>
      )}
    </>
  );
  const footer = others.length > 0 && (
    <div class="other-notices">
      {others.slice(0, MAX_LISTED).map((notice) => (
        <div key={notice.id} class="notice-line">
          <NoticeText notice={notice} />
          {notice.canShow && <NoticeButton notice={notice} />}
        </div>
      ))}
      {others.length > MAX_LISTED && (
        <span class="muted">{t('and {count} more', { count: others.length - MAX_LISTED })}</span>
      )}
    </div>
  );
  return (
    <Box
      key={first.id}
      role="alertdialog"
      class="interruption"
      title={<NoticeText notice={first} />}
      buttons={buttons}
      footer={footer}
      ready={!run.guard.isUp.value}
    >
      {first.message && (
        <p>
          <bdi>{first.message}</bdi>
        </p>
      )}
      <p class="muted">
        {run.header.plan.trial ? t('The game is paused.') : t('The game is paused and saved.')}
      </p>
    </Box>
  );
}

/**
 * Shows a notice as a strip wherever `NoticeBox` does not: at a menu, a page or an ending, and over a running game.
 */
export function NoticeStrip(): JSX.Element | null {
  const { interruptions, navigation } = useShell();
  const [first, ...others] = interruptions.notices.value;
  const phase = navigation.liveRun.value?.phase.value;
  if (!first || (phase === 'paused' && !navigation.page.value)) return null;
  if (phase === 'playing')
    return (
      <div class="notice-strip passing" role="status">
        <NoticeText notice={first} />
      </div>
    );
  return (
    <div class="notice-strip" role="alert">
      <div>
        <NoticeText notice={first} />
        {first.message && (
          <p>
            <bdi>{first.message}</bdi>
          </p>
        )}
        {others.length > 0 && <p class="muted">{t('and {count} more', { count: others.length })}</p>}
      </div>
      <NoticeButton notice={first} />
      <button
        class="icon"
        aria-label={t('Dismiss')}
        title={t('Dismiss')}
        onClick={() => interruptions.dismiss([first])}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
