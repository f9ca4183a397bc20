import type { JSX } from 'preact';
import { sentences, t } from '../../../src/primitives/words';
import { SHELL_KEYS } from '../../../src/settings/keys';
import { Keys } from '../../kit/controls/Keys';
import { rich } from '../../kit/rich';
import { MainButton } from '../parts/Buttons';
import { Box } from '../parts/Containers';
import { useShell } from '../state/hooks';
import type { Question } from '../state/screens';

interface CrashScreenProps {
  readonly cause: string;
  /** The run that was on screen. */
  readonly runId?: string;
}

export function CrashScreen({ cause, runId }: CrashScreenProps): JSX.Element {
  const { host, navigation } = useShell();
  const suspect = host.runs.value.find(({ id }) => id === runId);

  function setAside(id: string): void {
    host.post({ type: 'setAside', id });
    navigation.show({ name: 'home' });
  }

  const buttons = (
    <>
      <MainButton onClick={() => navigation.show({ name: 'home' })}>{t('All Games')}</MainButton>
      {suspect && <button onClick={() => setAside(suspect.id)}>{t('Discard Paused Game')}</button>}
    </>
  );
  return (
    <>
      <h1 class="hidden-text">{t('Break Arcade')}</h1>
      <Box role="alertdialog" title={t('Something went wrong')} buttons={buttons}>
        <p>{cause}</p>
        <p class="muted">
          {sentences(
            t('Your scores are safe. See the Break Arcade output channel for details.'),
            suspect && t('If this paused game fails again, discard it and start a new one.'),
          )}
        </p>
      </Box>
    </>
  );
}

export function QuestionBox({ asked }: { readonly asked: Question }): JSX.Element {
  const { navigation } = useShell();

  const buttons = (
    <>
      <button class={asked.isByKey ? undefined : 'primary'} onClick={() => navigation.answer(true)}>
        {asked.yes}
      </button>
      <button class={asked.isByKey ? 'primary' : undefined} onClick={() => navigation.answer(false)}>
        {t('Cancel')}
      </button>
    </>
  );
  return (
    <Box role="alertdialog" class="question" title={asked.title} buttons={buttons}>
      <p>{asked.detail}</p>
      {asked.isByKey && (
        <p class="hints">
          <span>
            {rich(t('Hold {keys} to restart'), { keys: <Keys game={SHELL_KEYS} controls={['restart']} /> })}
          </span>
        </p>
      )}
    </Box>
  );
}
