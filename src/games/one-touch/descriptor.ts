import type { Descriptor, Mode, ModeSources } from '../../contract/descriptor';
import type { LibraryPack } from '../../contract/library';
import { PAD_DIRECTIONS } from '../../contract/pad';
import { puzzlePicture } from '../../contract/picture';
import { groupBy } from '../../primitives/lists';
import { plural, t, tAs, translatePackName } from '../../primitives/words';
import { PUZZLE_CONTROLS } from '../puzzles/puzzle-run';
import { type Figure, MAX_EDGES, MAX_NODES } from './figure';
import { EndlessSize, figureSetup, type Setup } from './setup';

export interface Level {
  /** The id of its mode. */
  readonly id: string;
  readonly figure: Figure;
}

export interface Chapter {
  readonly title: string;
  readonly pack: LibraryPack;
  readonly levels: readonly Level[];
}

/** The built-in chapters, then those of each other pack, in the order that they first appear. */
export function chaptersOf(packs: readonly LibraryPack<Setup>[]): Chapter[] {
  const builtInFirst = packs.toSorted((one, other) => Number(isBuiltIn(other)) - Number(isBuiltIn(one)));
  return builtInFirst.flatMap((pack) => {
    const all: Level[] = [];
    for (const { id, setup } of pack.playables) {
      if (setup.kind === 'figure') all.push({ id, figure: setup.figure });
    }
    const chapters = groupBy(all, ({ figure }) => figure.chapter ?? pack.name);
    return [...chapters].map(([title, levels]) => ({ title, pack, levels }));
  });
}

export function isBuiltIn(pack: LibraryPack): boolean {
  return pack.source === 'built-in';
}

export const SIZE_TITLES: Readonly<Record<EndlessSize, string>> = {
  small: t('Small'),
  medium: tAs('a size', 'Medium'),
  large: t('Large'),
  hard: t('Hard'),
};

const SIZE_SUMMARIES: Readonly<Record<EndlessSize, string>> = {
  small: t('A new timed puzzle with plain lines'),
  medium: t('A new timed puzzle with one-way lines'),
  large: t('A new timed puzzle with every kind of line'),
  hard: t('A large timed puzzle with tricky one-way lines'),
};

export const oneTouchDescriptor: Descriptor<Setup> = {
  id: 'one-touch',
  title: t('One Touch'),
  tagline: t('Draw it all in one stroke'),
  command: 'playOneTouch',
  hasChooser: true,
  tableSize: 10,
  usesPacks: true,
  showsAverage: true,
  controls: {
    up: { label: t('Aim up'), keys: ['ArrowUp'], pad: PAD_DIRECTIONS.up, repeats: true },
    down: { label: t('Aim down'), keys: ['ArrowDown'], pad: PAD_DIRECTIONS.down, repeats: true },
    left: { label: t('Aim left'), keys: ['ArrowLeft'], pad: PAD_DIRECTIONS.left, repeats: true },
    right: { label: t('Aim right'), keys: ['ArrowRight'], pad: PAD_DIRECTIONS.right, repeats: true },
    next: { label: t('Cycle through choices'), keys: ['KeyN'], pad: ['PadRB'], repeats: true },
    take: { label: t('Start or draw'), keys: ['Enter', 'Space'], pad: ['PadA'] },
    ...PUZZLE_CONTROLS,
  },
  settings: [],
  modes({ packs, solved }) {
    const byPack = groupBy(chaptersOf(packs), (chapter) => chapter.pack.id);
    const levels = [...byPack.values()].flatMap((chapters) => levelModes(chapters, solved));
    return [...levels, ...EndlessSize.options.map(endlessMode)];
  },
  challenge: () => ({ kind: 'generated', size: 'medium' }),
  variants: ({ id, setup }) =>
    setup.kind === 'generated' && setup.size !== 'hard'
      ? { [id]: setup, [`${id}-grid`]: { kind: 'generated', size: setup.size } }
      : undefined,
  titleOf(setup, isChallenge) {
    if (setup.kind === 'figure') return translatePackName(setup.figure);
    return isChallenge ? t('A timed puzzle') : endlessMode(setup.size).title;
  },
  isWithinLimits: (setup) =>
    setup.kind === 'generated' ||
    (setup.figure.nodes.length <= MAX_NODES && setup.figure.edges.length <= MAX_EDGES),
  goalOf: () => t('Draw every line in one stroke without lifting the pen.'),
  rankingOf: () => ['fewest ticks'],
  picture: (performance) => puzzlePicture(performance, { clean: '🔵', undone: '🟠', blank: '⚪' }),
  unfinished: t('Unfinished'),
};

/** The levels of one pack lead on to each other. Only the built-in ones are numbered, and locked after a chapter's first. */
function levelModes(chapters: readonly Chapter[], solved: ModeSources['solved']): Mode<Setup>[] {
  const levels = chapters.flatMap((chapter) => chapter.levels.map((level) => ({ ...level, chapter })));
  return levels.map(({ id, figure, chapter }, index) => {
    const builtIn = isBuiltIn(chapter.pack);
    const before = levels[index - 1];
    const after = levels[index + 1];
    const locked = builtIn && before?.chapter === chapter && !solved.has(before.id) && !solved.has(id);
    return {
      id,
      title: translatePackName(figure),
      summary: `${builtIn ? t('Level {level}', { level: index + 1 }) : chapter.title} · ${plural(figure.edges.length, '{count} line to draw', '{count} lines to draw')}`,
      setup: builtIn ? { kind: 'figure', figure, level: index + 1 } : figureSetup(figure),
      level: after ? { locked, next: after.id } : { locked },
    };
  });
}

function endlessMode(size: EndlessSize): Mode<Setup> {
  const title = t('Endless {size}', { size: SIZE_TITLES[size] });
  const id = `endless-${size}`;
  return {
    id,
    title,
    summary: SIZE_SUMMARIES[size],
    setup: { kind: 'generated', size, mirrored: true },
    table: id,
  };
}
