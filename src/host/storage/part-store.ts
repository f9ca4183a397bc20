import { follow, type FollowedPart, type Look, startingAfresh } from '../../library/following';
import { hasFormerScores, withParts } from '../../records/inheritance';
import { type KnownParts, mergeParts, PartRegister, type SeenPart } from '../../library/parts';
import { type Plan, tableKey } from '../../runs/plan';
import type { RecordStore } from './record-store';
import type { RunStore } from './run-store';

/** Knows which part of the packs in view is which, and keeps that in the records once it matters. */
export class PartStore {
  private inView = new Map<string, FollowedPart>();
  /** The ids of the parts in view, by the mode that version 1 paused their runs under. */
  private heirs = new Map<string, string>();
  /** The records hear of a change only once they have been read again. */
  private noted: KnownParts = {};

  constructor(
    private readonly records: RecordStore,
    private readonly runs: RunStore,
  ) {}

  get known(): KnownParts {
    return mergeParts(this.records.current.scores.parts, this.noted);
  }

  /** Gives each of the parts that are now in view its id. */
  identify<Seen extends SeenPart>(
    look: Pick<Look<Seen>, 'now' | 'soundPacks' | 'strays'>,
  ): FollowedPart<Seen>[] {
    const { parts, changes } = follow(this.known, {
      ...look,
      before: [...this.inView.values()],
      hasPast: this.pastTest(),
    });
    this.inView = new Map(parts.map((part) => [part.id, part]));
    void this.note(changes);
    const { known } = this;
    this.heirs = new Map(
      parts.flatMap(({ id, isBuiltIn }) => {
        const mode = isBuiltIn ? id : known[id]?.formerly?.mode;
        return mode === undefined ? [] : [[mode, id]];
      }),
    );
    const { heirs } = this;
    this.runs.rehome((plan) => this.homeOf(plan, heirs));
    return parts;
  }

  /** The plan under today's names, if version 1 made it. */
  homeOf(plan: Plan, heirs = this.heirs): Plan {
    const id = heirs.get(plan.mode);
    return id === undefined ? plan : { ...plan, mode: id, table: plan.table && tableKey(plan.game, id) };
  }

  /** To be called when a mode is played. From then on its part is followed, even between sessions. */
  async keep(mode: string): Promise<void> {
    const part = this.inView.get(mode);
    if (!part || mode in this.noted || mode in this.records.current.scores.parts) return;
    const register = new PartRegister(this.known);
    register.note(mode, part, { formerly: part.formerly });
    await this.note(register.changes);
  }

  /** To be called before a new pack is saved at this address. */
  async startAfresh(pack: string, parts: readonly SeenPart[]): Promise<void> {
    await this.records.refresh();
    await this.note(startingAfresh(this.known, pack, parts, this.pastTest()));
  }

  private pastTest(): Look['hasPast'] {
    const paused = new Set(this.runs.list().map(({ plan }) => plan.mode));
    return (part) =>
      hasFormerScores(this.records.current.scores, part) ||
      (!part.isBuiltIn && paused.has(part.formerly.mode));
  }

  private async note(changes: KnownParts): Promise<void> {
    if (Object.keys(changes).length === 0) return;
    this.noted = { ...this.noted, ...changes };
    await this.records.changeScores((scores) => withParts(scores, changes));
  }
}
