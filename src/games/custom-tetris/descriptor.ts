import type { Descriptor, Mode } from '../../contract/descriptor';
import type { LibraryPack } from '../../contract/library';
import { Dice, seeded } from '../../contract/random';
import { counted } from '../../primitives/text';
import { SHARED_CONTROLS } from '../blocks/controls';
import { rulesOf, tableOf, type CustomGame } from '../blocks/definition';
import { SHARED_SETTINGS } from '../blocks/settings';
import { customSetup, CustomSetup } from '../blocks/setup';
import { State } from '../blocks/state';

export function modeIdOf(pack: LibraryPack, game: CustomGame): string {
  return `${pack.id}/${game.name}`.normalize();
}

function modesOf(packs: readonly LibraryPack[]): Mode<CustomSetup>[] {
  return packs.flatMap((pack) =>
    pack.games.map((game) => {
      const setup = customSetup(game, pack.shapes);
      return {
        id: modeIdOf(pack, game),
        title: game.name,
        summary: `${game.rows}×${game.columns}, ${counted(game.levels.length, 'level')}`,
        setup,
        table: tableOf(pack.name, game.name),
        rules: rulesOf(game, setup.shapes),
      };
    }),
  );
}

export const customTetrisDescriptor: Descriptor<CustomSetup, State> = {
  id: 'custom-tetris',
  title: 'Custom Tetris',
  tagline: 'Odd shapes, sideways gravity, your own rules',
  command: 'playCustomTetris',
  tableSize: 10,
  controls: {
    left: { label: 'Steer left', keys: ['ArrowLeft'] },
    right: { label: 'Steer right', keys: ['ArrowRight'] },
    up: { label: 'Steer up', keys: ['ArrowUp'] },
    down: { label: 'Steer down', keys: ['ArrowDown'] },
    lift: { label: 'Spend a bonus to lift', keys: ['KeyB', 'Slash'] },
    ...SHARED_CONTROLS,
    secondLeft: { label: 'Second piece: steer left', keys: ['KeyA'] },
    secondRight: { label: 'Second piece: steer right', keys: ['KeyD'] },
    secondUp: { label: 'Second piece: steer up', keys: ['KeyW'] },
    secondDown: { label: 'Second piece: steer down', keys: ['KeyS'] },
    secondHardDrop: { label: 'Second piece: hard drop', keys: ['KeyQ'] },
    secondLift: { label: 'Second piece: lift', keys: ['KeyE'] },
  },
  settings: SHARED_SETTINGS,
  setupSchema: CustomSetup,
  stateSchema: State,
  modes: ({ packs }) => modesOf(packs),
  challenge(seed, builtIn) {
    const { title, setup } = new Dice(seeded(seed)).pick(modesOf(builtIn));
    return { title, setup };
  },
};
