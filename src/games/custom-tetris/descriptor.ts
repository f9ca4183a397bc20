import type { Descriptor, Mode } from '../../contract/descriptor';
import { PAD_DIRECTIONS } from '../../contract/pad';
import type { LibraryPack, Playable } from '../../contract/library';
import { Dice, seeded } from '../../contract/random';
import { itemAt } from '../../primitives/lists';
import { counted } from '../../primitives/text';
import { SHARED_CONTROLS } from '../blocks/controls';
import { fingerprintOf, goalOf, isPuzzle } from '../blocks/definition';
import { SHARED_SETTINGS } from '../blocks/settings';
import type { CustomSetup } from '../blocks/setup';
import { isWithinLimits } from './limits';

/** A seed picks among these, so changing the list would change what every seed code deals. */
const CHALLENGES = [
  'Three Steps',
  'Special',
  'High Five',
  'Matchbox',
  'Pair Programming',
  'Compass',
  'Moving Targets',
];

function gameMode({ id, name, setup }: Playable<CustomSetup>): Mode<CustomSetup> {
  const { game, shapes } = setup;
  const summary = `${game.rows}×${game.columns}, ${counted(game.levels.length, 'level')}`;
  return { id, title: name, summary, setup, table: id, rules: fingerprintOf(game, shapes) };
}

const isGame = ({ setup }: Playable<CustomSetup>): boolean => !isPuzzle(setup.game);

/** The puzzles of one pack lead on to each other, and none is locked. */
function puzzleModes({ playables }: LibraryPack<CustomSetup>): Mode<CustomSetup>[] {
  const puzzles = playables.filter((playable) => !isGame(playable));
  return puzzles.map(({ id, name, setup }, index) => ({
    id,
    title: name,
    summary: goalOf(itemAt(setup.game.levels, 0)),
    setup,
    level: { locked: false, next: puzzles[index + 1]?.id },
  }));
}

function gamesIn(packs: readonly LibraryPack<CustomSetup>[]): Playable<CustomSetup>[] {
  return packs.flatMap(({ playables }) => playables.filter(isGame));
}

export const customTetrisDescriptor: Descriptor<CustomSetup> = {
  id: 'custom-tetris',
  title: 'Custom Tetris',
  tagline: 'Odd shapes, sideways gravity, your own rules',
  command: 'playCustomTetris',
  hasChooser: true,
  tableSize: 10,
  usesPacks: true,
  controls: {
    left: { label: 'Steer left', keys: ['ArrowLeft'], pad: PAD_DIRECTIONS.left },
    right: { label: 'Steer right', keys: ['ArrowRight'], pad: PAD_DIRECTIONS.right },
    up: { label: 'Steer up', keys: ['ArrowUp'], pad: PAD_DIRECTIONS.up },
    down: { label: 'Steer down', keys: ['ArrowDown'], pad: PAD_DIRECTIONS.down },
    lift: { label: 'Spend a bonus to lift', keys: ['KeyB', 'Slash'], pad: ['PadX'] },
    ...SHARED_CONTROLS,
    secondLeft: { label: 'Second piece: steer left', keys: ['KeyA'], pad: ['SecondStickLeft'] },
    secondRight: { label: 'Second piece: steer right', keys: ['KeyD'], pad: ['SecondStickRight'] },
    secondUp: { label: 'Second piece: steer up', keys: ['KeyW'], pad: ['SecondStickUp'] },
    secondDown: { label: 'Second piece: steer down', keys: ['KeyS'], pad: ['SecondStickDown'] },
    secondHardDrop: { label: 'Second piece: hard drop', keys: ['KeyQ'], pad: ['PadRT'] },
    secondLift: { label: 'Second piece: lift', keys: ['KeyE'], pad: ['PadLT'] },
  },
  settings: SHARED_SETTINGS,
  modes: ({ packs }) => [...gamesIn(packs).map(gameMode), ...packs.flatMap(puzzleModes)],
  challenge: (seed, builtIn) => {
    const games = gamesIn(builtIn);
    return new Dice(seeded(seed)).pick(
      CHALLENGES.flatMap((name) => games.filter((game) => game.name === name)),
    ).setup;
  },
  week: ['three-steps', 'special', 'high-five', 'moving-targets', 'pair-programming', 'matchbox', 'compass'],
  isWithinLimits,
  titleOf: ({ game }) => game.name,
  goalOf: ({ game }) =>
    isPuzzle(game)
      ? `${goalOf(itemAt(game.levels, 0))}.`
      : `Score all you can in ${counted(game.levels.length, 'level')}.`,
  rankingOf: () => ['most score'],
};
