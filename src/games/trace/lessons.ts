import { itemAt } from '../../primitives/lists';
import { t } from '../../primitives/words';
import type { Puzzle } from './puzzle';

interface LessonBoard {
  readonly title: string;
  /** What to notice, shown beside the board. */
  readonly words: string;
  readonly puzzle: Puzzle;
}

export const LESSON_BOARDS: readonly LessonBoard[] = [
  {
    title: t('Every cell, in order'),
    words: t('Draw from 1 to 4 in order, visiting every cell along the way.'),
    puzzle: { columns: 3, rows: 3, breakpoints: [0, 2, 3, 8], walls: [], tier: 1 },
  },
  {
    title: t('Corners and walls'),
    words: t('A cell with only two exits must use both. Start drawing anywhere, then connect the segments.'),
    puzzle: {
      columns: 4,
      rows: 3,
      breakpoints: [3, 5, 0],
      walls: [
        [1, 5],
        [6, 10],
      ],
      tier: 1,
    },
  },
  {
    title: t('No dead ends'),
    words: t('Before you draw, check that every cell nearby still has a way in and a way out.'),
    puzzle: { columns: 4, rows: 4, breakpoints: [5, 10, 8, 6], walls: [], tier: 2 },
  },
];

export function lessonCalled(number: number): LessonBoard {
  return itemAt(LESSON_BOARDS, number - 1);
}
