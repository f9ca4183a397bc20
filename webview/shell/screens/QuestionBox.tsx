import type { JSX } from 'preact';
import { SHELL_KEYS } from '../../../src/settings/keys';
import { Keys } from '../../kit/controls/Keys';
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
      <button onClick={() => navigation.answer(false)}>Cancel</button>
    </>
  );
  return (
    <Box role="alertdialog" class="question" title={asked.title} buttons={buttons}>
      <p>{asked.detail}</p>
      {asked.isRestart && (
        <p class="hints">
          <span>
            <Keys game={SHELL_KEYS} controls={['restart']} /> again restarts
          </span>
        </p>
      )}
    </Box>
  );
}
