import type { Lesson } from '../../contract/descriptor';
import { t, verbatim } from '../../primitives/words';

const puzzles = (names: readonly string[]): Lesson['exercises'] =>
  names.map((name) => ({ game: 'custom-tetris', mode: `built-in/Puzzles/${name}` }));

export const LESSONS: readonly Lesson[] = [
  {
    title: t('The keys'),
    words: t('Move, turn and drop. A full row goes.'),
    exercises: puzzles(verbatim(['Step Aside', 'About Turn'])),
  },
  {
    title: t('Holding a piece'),
    words: t('Put a piece aside until it is wanted.'),
    exercises: puzzles(verbatim(['Wait Your Turn'])),
  },
  {
    title: t('Finesse'),
    words: t('Reach any place in four keys or fewer.'),
    exercises: [{ game: 'tetris', mode: 'finesse' }],
  },
  {
    title: t('Four lines'),
    words: t('Stack flat, and keep one column open for the I.'),
    exercises: puzzles(verbatim(['The Well', 'Keep It Open'])),
  },
  {
    title: t('Tucks'),
    words: t('A piece that has landed can still move.'),
    exercises: puzzles(verbatim(['Under the Eaves', 'Boot'])),
  },
  {
    title: t('T-spins'),
    words: t('Turn a T into a slot that it could not fall into.'),
    exercises: puzzles(verbatim(['First Spin', 'Double', 'Triple'])),
  },
  {
    title: t('Perfect clears'),
    words: t('Leave nothing at all in the well.'),
    exercises: puzzles(verbatim(['Clean Sweep', 'Three in a Box'])),
  },
];
