import * as v from 'valibot';
import { Count } from '../contract/schemas';
import { fingerprint as fingerprintOf } from '../primitives/text';
import { latest, mergeByKey } from '../contract/merging';

/** What tells a game or figure of a pack from others, for as long as nobody changes it. */
const Traits = v.object({
  game: v.string(),
  /** Where its pack is. No two packs on a machine have the same address. */
  pack: v.string(),
  name: v.string(),
  /** Of all but its name. */
  fingerprint: v.string(),
});
export type Traits = v.InferOutput<typeof Traits>;

/** A part that has been played, as it was last seen. Results, marks and paused runs are kept under its id. */
export const KnownPart = v.object({
  ...Traits.entries,
  /** Counts changes, so that the latest wins whatever the clocks say. */
  at: Count,
  /** A part is `away` while its pack is missing or has errors, and `deleted` from a sound pack. */
  gone: v.optional(v.picklist(['away', 'deleted'])),
  /** Read only by the migrations. */
  formerly: v.optional(v.object({ mode: v.string(), table: v.string() })),
});
export type KnownPart = v.InferOutput<typeof KnownPart>;

/** By id. */
export type KnownParts = Readonly<Record<string, KnownPart>>;

/** A part of a pack that a window has read. */
export interface SeenPart extends Traits {
  /** Its index among its kind. */
  readonly index: number;
  /** A built-in part never moves, so its id is known beforehand. */
  readonly builtInId?: string;
}

export const mergeParts = mergeByKey<KnownPart>(latest);

export function addressOfPart({ pack, game, name }: Traits): string {
  return `${pack}\n${game}\n${name}`;
}

/** Known parts while they are being changed. */
export class PartRegister {
  readonly changes: Record<string, KnownPart> = {};
  private readonly at: number;
  private readonly present = new Map<string, string>();
  private readonly handedOut = new Set<string>();

  constructor(private readonly known: KnownParts) {
    const oldestFirst = Object.entries(known).sort(([, first], [, second]) => first.at - second.at);
    this.at = 1 + (oldestFirst.at(-1)?.[1].at ?? 0);
    for (const [id, part] of oldestFirst) if (!part.gone) this.present.set(addressOfPart(part), id);
  }

  /** The latest first. */
  get gone(): [id: string, part: KnownPart][] {
    return Object.entries({ ...this.known, ...this.changes })
      .filter(([, { gone }]) => gone)
      .sort(([, first], [, second]) => second.at - first.at);
  }

  get(id: string): KnownPart | undefined {
    return this.changes[id] ?? this.known[id];
  }

  /** The id of the known part that has this pack and name. */
  idAt(part: Traits): string | undefined {
    return this.present.get(addressOfPart(part));
  }

  /** Every window that knows the same parts picks the same one. */
  unusedId(part: Traits): string {
    for (let salt = 0; ; salt++) {
      const id = `part-${fingerprintOf([addressOfPart(part), salt])}`;
      if (this.get(id) || this.handedOut.has(id)) continue;
      this.handedOut.add(id);
      return id;
    }
  }

  /** Remembers the part as it is now, and returns its id. */
  note(id: string, { game, pack, name, fingerprint }: Traits, gone?: KnownPart['gone']): string {
    const { formerly } = this.get(id) ?? {};
    this.changes[id] = { game, pack, name, fingerprint, at: this.at, gone, formerly };
    return id;
  }
}
