import type { JSX } from 'preact';
import { question, type Question } from '../navigation';
import { Box } from './Box';

export function QuestionBox({ asked }: { readonly asked: Question }): JSX.Element {
  function answer(yes: boolean): void {
    question.value = undefined;
    if (yes) asked.onYes();
  }

  const buttons = (
    <>
      <button class="primary" onClick={() => answer(true)}>
        {asked.yes}
      </button>
      <button onClick={() => answer(false)}>Cancel</button>
    </>
  );
  return (
    <Box role="alertdialog" class="question" title={asked.title} buttons={buttons}>
      <p>{asked.detail}</p>
    </Box>
  );
}
