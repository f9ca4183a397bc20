import type { LibraryPack, Playable } from '../contract/library';
import type { Pack } from './pack';
import { valuesOf, type PartKind } from './part-kind';

/** What the games can start of a pack. This is the one place that gives a part its identity. */
export function playablesOf(
  pack: Pack,
  { id, name: packName }: Pick<LibraryPack, 'id' | 'name'>,
  kinds: readonly PartKind[],
): Playable[] {
  return kinds.flatMap((kind) => {
    const { play } = kind;
    if (!play) return [];
    const setups = play.setupsIn(pack);
    return valuesOf(pack, kind).map((value) => ({
      game: play.game,
      id: `${id}/${value.name}`.normalize(),
      table: `${packName}/${value.name}`.normalize(),
      name: value.name,
      setup: setups.setupOf(value, 0),
    }));
  });
}
