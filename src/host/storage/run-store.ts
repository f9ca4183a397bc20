import type { Memento } from 'vscode';
import { PlayableRun } from '../../protocol/to-host';
import { latestFirst, RUN_VERSION, sameSlot, type Run } from '../../runs/plan';
import { readStored } from '../../contract/format';
import { Listeners } from '../listeners';
import type { Reporter } from '../reporter';
import type { Quarantine, Fault } from './quarantine';
import { Persistence } from './persistence';

/** Counted for each game, so that half-done puzzles never push out a long Marathon. */
export const MOST_RUNS_A_GAME = 20;
const KEY_PREFIX = 'run.';

/** This workspace's suspended runs, each under its own key so that a damaged one takes no other with it. */
export class RunStore {
  private cache?: Map<string, Run>;
  private readonly unwritten = new Set<string>();
  private readonly faulty = new Map<string, { value: unknown; fault: Fault }>();
  private readonly changed = new Listeners();
  private readonly persistence: Persistence;

  readonly onDidChange = this.changed.add;

  constructor(
    private readonly memento: Memento,
    private readonly quarantine: Quarantine,
    reporter: Pick<Reporter, 'warn'>,
  ) {
    this.persistence = new Persistence('your paused game', () => this.write(), reporter);
  }

  /** The latest first. */
  list(): Run[] {
    return latestFirst(this.runs.values());
  }

  save(run: Run): Promise<boolean> {
    const others = this.list().filter(({ id, plan }) => id !== run.id && plan.game === run.plan.game);
    const replaced = others.filter(({ plan }) => sameSlot(plan, run.plan));
    const crowdedOut = others.filter((other) => !replaced.includes(other)).slice(MOST_RUNS_A_GAME - 1);
    for (const { id } of [...replaced, ...crowdedOut]) void this.remove(id);
    this.runs.set(KEY_PREFIX + run.id, run);
    return this.touch(KEY_PREFIX + run.id);
  }

  remove(id: string): Promise<boolean> {
    return this.runs.delete(KEY_PREFIX + id) ? this.touch(KEY_PREFIX + id) : Promise.resolve(true);
  }

  setAside(id: string): Promise<boolean> {
    const value = this.runs.get(KEY_PREFIX + id);
    const fault = { kind: 'unreadable', cause: 'it could not be shown' } as const;
    if (value) this.faulty.set(KEY_PREFIX + id, { value, fault });
    return this.remove(id);
  }

  dispose(): void {
    this.persistence.dispose();
  }

  private get runs(): Map<string, Run> {
    return (this.cache ??= this.read());
  }

  private read(): Map<string, Run> {
    const runs = new Map<string, Run>();
    for (const key of this.memento.keys().filter((name) => name.startsWith(KEY_PREFIX))) {
      const value = this.memento.get(key);
      const reading = readStored(PlayableRun, RUN_VERSION, value);
      if (reading.kind === 'read') runs.set(key, reading.value);
      else this.faulty.set(key, { value, fault: reading });
    }
    if (this.faulty.size > 0) void this.persistence.request();
    return runs;
  }

  private touch(key: string): Promise<boolean> {
    this.unwritten.add(key);
    this.changed.fire();
    return this.persistence.request();
  }

  private async write(): Promise<void> {
    for (const key of [...this.unwritten].filter((name) => !this.faulty.has(name))) {
      const run = this.runs.get(key);
      await this.memento.update(key, run);
      if (this.runs.get(key) === run) this.unwritten.delete(key);
    }
    for (const [key, { value, fault }] of this.faulty) {
      await this.quarantine.keep('a paused game', value, fault);
      if (fault.kind === 'unreadable') await this.memento.update(key, undefined);
      this.faulty.delete(key);
    }
  }
}
