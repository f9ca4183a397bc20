import type { Descriptor, Mode } from '../../contract/descriptor';
import type { LibraryPack, Playable } from '../../contract/library';
import { PAD_DIRECTIONS } from '../../contract/pad';
import { Dice, seeded } from '../../contract/random';
import { itemAt } from '../../primitives/lists';
import { commaList, translatePackName, plural, sentences, t, verbatim } from '../../primitives/words';
import { fingerprintOf, goalOf, isPuzzle } from '../blocks/model/definition';
import { SHARED_CONTROLS, SHARED_SETTINGS } from '../blocks/model/settings';
import type { CustomSetup } from '../blocks/model/setup';
import { clearsPicture, type Palette } from '../blocks/picture';
import { isWithinLimits } from './limits';

/** A seed picks among these, so changing the list would change what every seed code deals. */
const CHALLENGES = verbatim([
  'Three Steps',
  'Special',
  'High Five',
  'Matchbox',
  'Pair Programming',
  'Compass',
  'Moving Targets',
]);

function gameMode({ id, setup }: Playable<CustomSetup>): Mode<CustomSetup> {
  const { game, shapes } = setup;
  const summary = commaList([
    `${game.rows}×${game.columns}`,
    plural(game.levels.length, '{count} level', '{count} levels'),
  ]);
  return {
    id,
    title: translatePackName(game),
    summary,
    setup,
    table: id,
    rules: fingerprintOf(game, shapes),
  };
}

const isGame = ({ setup }: Playable<CustomSetup>): boolean => !isPuzzle(setup.game);

/** The puzzles of one pack lead on to each other, and none is locked. */
function puzzleModes({ playables }: LibraryPack<CustomSetup>): Mode<CustomSetup>[] {
  const puzzles = playables.filter((playable) => !isGame(playable));
  return puzzles.map(({ id, setup }, index) => ({
    id,
    title: translatePackName(setup.game),
    summary: goalOf(itemAt(setup.game.levels, 0)),
    setup,
    level: { locked: false, next: puzzles[index + 1]?.id },
  }));
}

function gamesIn(packs: readonly LibraryPack<CustomSetup>[]): Playable<CustomSetup>[] {
  return packs.flatMap(({ playables }) => playables.filter(isGame));
}

const CIRCLES: Palette = {
  spins: '🟣',
  quads: '🔴',
  triples: '🟠',
  doubles: '🟡',
  singles: '🔵',
  score: '🟢',
  blank: '⚪',
};

export const customTetrisDescriptor: Descriptor<CustomSetup> = {
  id: 'custom-tetris',
  title: t('Custom Tetris'),
  tagline: t('Odd shapes, sideways gravity, your own rules'),
  command: 'playCustomTetris',
  hasChooser: true,
  tableSize: 10,
  usesPacks: true,
  controls: {
    left: { label: t('Left'), keys: ['ArrowLeft'], pad: PAD_DIRECTIONS.left },
    right: { label: t('Right'), keys: ['ArrowRight'], pad: PAD_DIRECTIONS.right },
    up: { label: t('Up'), keys: ['ArrowUp'], pad: PAD_DIRECTIONS.up },
    down: { label: t('Down'), keys: ['ArrowDown'], pad: PAD_DIRECTIONS.down },
    lift: { label: t('Lift (uses a bonus)'), keys: ['KeyB', 'Slash'], pad: ['PadX'] },
    ...SHARED_CONTROLS,
    secondLeft: { label: t('Second piece: left'), keys: ['KeyA'], pad: ['SecondStickLeft'] },
    secondRight: { label: t('Second piece: right'), keys: ['KeyD'], pad: ['SecondStickRight'] },
    secondUp: { label: t('Second piece: up'), keys: ['KeyW'], pad: ['SecondStickUp'] },
    secondDown: { label: t('Second piece: down'), keys: ['KeyS'], pad: ['SecondStickDown'] },
    secondHardDrop: { label: t('Second piece: hard drop'), keys: ['KeyQ'], pad: ['PadRT'] },
    secondLift: { label: t('Second piece: lift'), keys: ['KeyE'], pad: ['PadLT'] },
  },
  settings: SHARED_SETTINGS,
  modes: ({ packs }) => [...gamesIn(packs).map(gameMode), ...packs.flatMap(puzzleModes)],
  challenge: (seed, builtIn) => {
    const games = gamesIn(builtIn);
    return new Dice(seeded(seed)).pick(
      CHALLENGES.flatMap((name) => games.filter((game) => game.name === name)),
    ).setup;
  },
  isWithinLimits,
  titleOf: ({ game }) => translatePackName(game),
  variants: ({ setup }) => (isPuzzle(setup.game) ? { keys: { ...setup, countsKeys: true } } : undefined),
  goalOf({ game, countsKeys }) {
    if (!isPuzzle(game))
      return plural(
        game.levels.length,
        'Score as much as you can in {count} level.',
        'Score as much as you can in {count} levels.',
      );
    const goal = t('{sentence}.', { sentence: goalOf(itemAt(game.levels, 0)) });
    return countsKeys ? sentences(goal, t('Each key press counts as a move. Fewest moves wins.')) : goal;
  },
  rankingOf: ({ countsKeys }) => [countsKeys ? 'fewest moves' : 'most score'],
  picture: (performance) => clearsPicture(performance, CIRCLES),
};
