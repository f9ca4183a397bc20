import type { Descriptor, Mode } from '../../contract/descriptor';
import { PAD_DIRECTIONS } from '../../contract/pad';
import { puzzlePicture } from '../../contract/picture';
import { formatInteger, t, tAs } from '../../primitives/words';
import { PUZZLE_CONTROLS } from '../puzzles/puzzle-run';
import { LESSON_BOARDS, lessonCalled } from './lessons';
import type { Tier } from './puzzle';
import type { Setup } from './state';

/** Each difficulty has its usual size, and one more for the days of the week in between. */
const DIFFICULTIES = {
  1: { id: 'easy', title: t('Easy'), summary: t('Count each cell’s exits'), size: 5, otherSize: 6 },
  2: {
    id: 'medium',
    title: tAs('a difficulty', 'Medium'),
    summary: t('Watch for dead ends and cut-off cells'),
    size: 6,
    otherSize: 7,
  },
  3: { id: 'hard', title: t('Hard'), summary: t('Think a few moves ahead'), size: 8, otherSize: 7 },
} as const satisfies Record<Tier, object>;

const lessonId = (lesson: number): string => `lesson-${lesson}`;
const LESSONS = [1, 2, 3] as const;

function endlessMode(tier: Tier): Mode<Setup> {
  const { id, title, summary, size } = DIFFICULTIES[tier];
  return {
    id,
    title,
    summary: `${size}×${size} · ${summary}`,
    setup: { kind: 'generated', size, tier },
    table: id,
  };
}

function lessonMode(lesson: (typeof LESSONS)[number]): Mode<Setup> {
  const { title } = lessonCalled(lesson);
  const next = lesson < LESSON_BOARDS.length ? lessonId(lesson + 1) : DIFFICULTIES[1].id;
  return {
    id: lessonId(lesson),
    title: t('Lesson {number}', { number: lesson }),
    summary: title,
    family: { title: t('First steps'), option: String(lesson) },
    setup: { kind: 'lesson', lesson },
    level: { locked: false, next },
  };
}

export const traceDescriptor: Descriptor<Setup> = {
  id: 'trace',
  title: t('Trace'),
  tagline: t('One path through every cell'),
  command: 'playTrace',
  tableSize: 10,
  showsAverage: true,
  controls: {
    up: { label: t('Up'), keys: ['ArrowUp'], pad: PAD_DIRECTIONS.up, repeats: true },
    down: { label: t('Down'), keys: ['ArrowDown'], pad: PAD_DIRECTIONS.down, repeats: true },
    left: { label: t('Left'), keys: ['ArrowLeft'], pad: PAD_DIRECTIONS.left, repeats: true },
    right: { label: t('Right'), keys: ['ArrowRight'], pad: PAD_DIRECTIONS.right, repeats: true },
    pen: { label: t('Toggle pen up/down'), keys: ['Space', 'Enter'], pad: ['PadA'] },
    ...PUZZLE_CONTROLS,
  },
  settings: [],
  charts: [{ key: 'undos', title: t('Undos'), sign: -1, format: formatInteger }],
  // The lessons come first, so that a new player's menu starts at them.
  modes: () => [...LESSONS.map(lessonMode), ...([1, 2, 3] as const).map(endlessMode)],
  challenge: () => endlessMode(2).setup,
  variants({ id, setup }) {
    if (setup.kind !== 'generated') return undefined;
    const size = DIFFICULTIES[setup.tier].otherSize;
    return { [id]: setup, [`${id}-${size}`]: { ...setup, size } };
  },
  titleOf: (setup) =>
    setup.kind === 'lesson'
      ? lessonCalled(setup.lesson).title
      : `${DIFFICULTIES[setup.tier].title} ${setup.size}×${setup.size}`,
  isWithinLimits: (setup) =>
    setup.kind === 'lesson' ||
    !setup.dealt ||
    (setup.dealt.columns === setup.size &&
      setup.dealt.rows === setup.size &&
      setup.dealt.tier === setup.tier),
  goalOf: () => t('Draw one path through every cell, hitting the breakpoints in order.'),
  rankingOf: () => ['fewest ticks'],
  picture: (performance) => puzzlePicture(performance, { clean: '🟩', undone: '🟨', blank: '⬜' }),
  unfinished: t('Unfinished'),
};
