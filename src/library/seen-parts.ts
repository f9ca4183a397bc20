import type { LibraryPack } from '../contract/library';
import { PART_KINDS } from '../games/catalogue-parts';
import type { Pack } from '../packs/pack';
import { valuesOf } from '../packs/part-kind';
import { fingerprint } from '../primitives/text';
import type { SeenPart } from './parts';

/** Where a pack is. `id` and `name` are what version 1 knew it by. */
export interface PackLocation extends Pick<LibraryPack, 'id' | 'name' | 'source'> {
  readonly address: string;
}

export interface PlayablePart extends SeenPart {
  readonly setup: unknown;
}

/** What the games can start of a pack, before it is known which part is which. */
export function partsIn(pack: Pack, { address, id, name: packName, source }: PackLocation): PlayablePart[] {
  return PART_KINDS.flatMap((kind) => {
    const { play } = kind;
    if (!play) return [];
    const setups = play.setupsIn(pack);
    return valuesOf(pack, kind).map((value, place) => ({
      game: play.game,
      pack: address,
      name: value.name,
      print: fingerprint({ ...value, name: '' }),
      place,
      formerly: { mode: `${id}/${value.name}`.normalize(), table: `${packName}/${value.name}`.normalize() },
      isBuiltIn: source === 'built-in',
      setup: setups.setupOf(value, 0),
    }));
  });
}
