import { groupBy } from '../../primitives/lists';
import type { LibraryPack } from '../../contract/library';
import type { Figure } from './figure';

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
export function chaptersOf(packs: readonly LibraryPack[]): Chapter[] {
  const builtInFirst = packs.toSorted((one, other) => Number(isBuiltIn(other)) - Number(isBuiltIn(one)));
  return builtInFirst.flatMap((pack) =>
    [...groupBy(pack.figures, (figure) => figure.chapter ?? pack.name)].map(([title, figures]) => ({
      title,
      pack,
      levels: figures.map((figure) => ({ id: `${pack.id}/${figure.name}`, figure })),
    })),
  );
}

export function isBuiltIn(pack: LibraryPack): boolean {
  return pack.source === 'built-in';
}
