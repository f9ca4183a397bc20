import type { JSX } from 'preact';
import { t } from '../../../src/primitives/words';
import { SHELL_KEYS } from '../../../src/settings/keys';
import { Keys } from '../../kit/controls/Keys';
import { rich } from '../../kit/rich';
import { useShell } from '../state/context';
import type { Question } from '../state/screens';
import { Box } from '../parts/Box';

export function QuestionBox({ asked }: { readonly asked: Question }): JSX.Element {
  const { navigation } = useShell();

  const buttons = (
    <>
      <button class="primary" onClick={() => navigation.answer(true)}>
        {asked.yes}
      </button>
      <button onClick={() => navigation.answer(false)}>{t('Cancel')}</button>
    </>
  );
  return (
    <Box role="alertdialog" class="question" title={asked.title} buttons={buttons}>
      <p>{asked.detail}</p>
      {asked.isRestart && (
        <p class="hints">
          <span>
            {rich(t('{keys} again restarts'), { keys: <Keys game={SHELL_KEYS} controls={['restart']} /> })}
          </span>
        </p>
      )}
    </Box>
  );
}
