import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { ReplayStore } from '../../../src/arcade/storage/replay-store';
import { Dice, seeded } from '../../../src/contract/random';
import { range } from '../../../src/primitives/lists';
import { worthReplaying } from '../../../src/records/history';
import { findRun } from '../../../src/records/records';
import { renameRun } from '../../../src/records/scoring';
import { Machine } from '../../support/machine';
import { Desk, packOf } from './desk';

const TABLES = ['a', 'b', 'c', 'd'];
const STEPS = 50;

/** What should become of a result. Where a host died, or a reset may or may not have seen it, either is right. */
interface Expected {
  readonly table: string;
  fate: 'stays' | 'goes' | 'either';
  /** The machines that may have heard of it since it was earned or restored. */
  heardBy: Set<Machine>;
  names: string[];
  /** Until then a second window may record it too, which counts as a result that the reset had not seen. */
  isFiled?: boolean;
}

/** Does random things in three windows on two machines, and keeps a plain account of what was promised. */
class Model {
  /** By score, which is different for each. */
  readonly results = new Map<number, Expected>();
  readonly promised: { machine: Machine; folder: string; kind: 'past' | 'paused' | 'pack'; id: string }[] =
    [];
  readonly story: string[] = [];
  readonly machines: Machine[];
  readonly desks: Desk[];
  private count = 0;
  private backup?: object;
  private desk: Desk;

  constructor(
    seed: number,
    private readonly dice = new Dice(seeded(seed)),
  ) {
    const [home, office] = (this.machines = [new Machine(seed), new Machine(seed + 1000)]);
    this.desks = [new Desk(home), new Desk(home, seed % 2 ? 'there' : 'here'), new Desk(office)];
  }

  async step() {
    const desk = (this.desk = this.dice.pick(this.desks));
    desk.machine.failureRate = this.dice.pick([0, 0, 0.1, 0.6]);
    if (!desk.window || desk.window.host.isDead) {
      desk.window?.dispose();
      desk.window = await desk.machine.openFolder(desk.folder);
    }
    const kind = this.dice.pick([
      'play',
      'play',
      'play',
      'playUnranked',
      'pause',
      'rename',
      'savePack',
      'reset',
      'backUp',
      'restore',
      'sync',
      'sync',
    ]);
    const { host } = desk.window;
    if (this.dice.between(0, 4) === 0) host.operationsLeft = this.dice.between(0, 12);
    this.story.push(`${this.desks.indexOf(desk)} ${kind}`);
    await Promise.race([
      host.death,
      this[kind]().catch((error) => assert.match(error.message, /failed|hasn’t been saved|can’t be read/)),
    ]);
    await desk.machine.settle();
  }

  private promise(kind, id: string) {
    this.promised.push({ machine: this.desk.machine, folder: this.desk.folder, kind, id });
  }

  private shown() {
    const rows = Object.values(this.desk.scores.tables).flatMap(({ entries }) => entries);
    return rows.map(({ id, score }) => ({ id, expected: this.results.get(score) }));
  }

  async play() {
    const table = this.dice.pick(TABLES);
    const score = ++this.count;
    // A table has room for ten.
    if ([...this.results.values()].filter((result) => result.table === table).length === 10) return;
    const expected: Expected = { table, fate: 'either', heardBy: new Set([this.desk.machine]), names: [''] };
    this.results.set(score, expected);
    const id = await this.desk.tetris(table, score);
    if (this.desk.lastKept !== 'written') return;
    expected.fate = 'stays';
    expected.isFiled = !this.desk.window.runs.find(id) && !this.desk.window.runs.isUnwritten(id);
    this.promise('past', id);
  }

  async playUnranked() {
    const id = await this.desk.tetris('zen', 1, { table: undefined });
    if (this.desk.lastKept === 'written') this.promise('past', id);
  }

  async pause() {
    const id = await this.desk.tetris(`mode ${++this.count}`);
    if (this.desk.lastKept === 'written') this.promise('paused', id);
  }

  async savePack() {
    const text = packOf(++this.count);
    await this.desk.window.packs.save('global', `Pack ${this.count}`, text);
    this.promise('pack', text);
  }

  /** Each result is renamed once, as of two names that did not see each other either may win. */
  async rename() {
    const { id, expected } = this.shown().find((row) => row.expected.names.join() === '') ?? {};
    if (!id) return;
    const { records } = this.desk.window;
    const name = `Name ${++this.count}`;
    expected.names.push(name);
    if ((await records.change((all) => renameRun(all, id, name, 0))) && findRun(records.current, id))
      expected.names = [name];
  }

  async reset() {
    const table = this.dice.pick(TABLES);
    const shown = this.shown().filter(({ expected }) => expected.table === table);
    const exposed = [...this.results.values()].filter(
      (result) => result.table === table && result.heardBy.has(this.desk.machine),
    );
    for (const result of exposed) if (result.fate === 'stays') result.fate = 'either';
    if (!(await this.desk.resetTable(`tetris/${table}`))) return;
    for (const { expected } of shown)
      if (expected.isFiled && !this.restored.has(expected)) expected.fate = 'goes';
  }

  /** A restore that one window has not heard of outlasts that window's reset. */
  private readonly restored = new Set<Expected>();

  async backUp() {
    this.backup = await this.desk.backUp();
  }

  async restore() {
    if (!this.backup) return;
    const results = this.backup.runs.flatMap(({ tables, result }) =>
      tables ? this.results.get(result.score) : [],
    );
    // A run that is only in the backup's history comes back to any table that this machine still has it in.
    const inHistory = this.backup.runs
      .filter(({ history }) => TABLES.includes(history?.mode))
      .map(({ result }) => this.results.get(result.score));
    for (const result of new Set([...results, ...inHistory])) {
      this.restored.add(result);
      result.heardBy.add(this.desk.machine);
      if (result.fate !== 'stays') Object.assign(result, { fate: 'either', names: ['', ...result.names] });
    }
    await this.desk.restore(this.backup);
    for (const result of results)
      Object.assign(result, { fate: 'stays', heardBy: new Set([this.desk.machine]) });
  }

  async sync() {
    const { machine } = this.desk;
    machine.syncFrom(this.machines.find((other) => other !== machine));
    for (const result of this.results.values()) result.heardBy.add(machine);
    await this.desk.look();
  }

  /** Kills every host, lets new ones start on sound disks and sync, and gives all that is not as it was promised. */
  async brokenPromises() {
    for (const desk of this.desks) if (desk.window) desk.window.host.operationsLeft = -1;
    for (const machine of this.machines) machine.failureRate = 0;
    for (const desk of [...this.desks, ...this.desks, ...this.desks]) {
      desk.window?.dispose();
      desk.machine.syncFrom(this.machines.find((other) => other !== desk.machine));
      desk.window = await desk.machine.openFolder(desk.folder);
    }
    const broken: string[] = [];
    for (const desk of this.desks) {
      const { history, replays } = await desk.past();
      const packs = desk.window.packs.list('global');
      for (const [score, { table, fate, names }] of this.results) {
        const row = desk.scores.tables[`tetris/${table}`]?.entries.find((entry) => entry.score === score);
        if (fate === (row ? 'goes' : 'stays'))
          broken.push(`the result ${score} ${row ? 'is back' : 'is lost'}`);
        if (row && fate === 'stays' && !names.includes(row.name)) broken.push(`the name on ${score} is lost`);
      }
      for (const { machine, folder, kind, id } of this.promised) {
        if (kind === 'pack' && !packs.some(({ text }) => text === id)) broken.push('a pack is lost');
        if (machine !== desk.machine) continue;
        if (kind === 'past' && !history.includes(id)) broken.push(`the history has lost ${id}`);
        if (kind === 'past' && !replays.includes(id)) broken.push(`the replay of ${id} is lost`);
        if (kind === 'paused' && folder === desk.folder && !desk.paused.includes(id))
          broken.push(`the paused ${id} is lost`);
      }
    }
    return broken;
  }
}

/** The first seed that breaks a promise, with its story. */
async function firstLoss(seeds: number) {
  // No write is tried again behind the model's back, and each step has a moment of its own.
  mock.timers.enable({ apis: ['setTimeout', 'Date'], now: 1.8e12 });
  try {
    for (const seed of range(seeds)) {
      const model = new Model(seed);
      for (let step = 0; step < STEPS; step++) {
        mock.timers.setTime(Date.now() + 1000);
        await model.step();
      }
      const broken = await model.brokenPromises();
      if (broken.length > 0) return `${broken.join('; ')}. Seed ${seed}: ${model.story.join(', ')}`;
    }
    return undefined;
  } finally {
    mock.timers.reset();
  }
}

describe('three windows on two machines, whose reads and writes fail and whose hosts are killed', () => {
  const seeds = Number(process.env.SEEDS ?? 40);

  it('lose no result, name, pack, paused run, past run or replay', async () => {
    assert.equal(await firstLoss(seeds), undefined);
  });

  it('are caught if replays are pruned by records that were not wholly read', async () => {
    const prune = mock.method(ReplayStore.prototype, 'prune', async function () {
      const present = await this.list();
      const wanted = worthReplaying(this.records.current.runs);
      await this.remove(present.filter((id) => !wanted.has(id)));
    });
    // Any change to what is stored reshuffles the stories, so this looks further. It stops at the first loss.
    const loss = await firstLoss(5 * seeds).finally(() => prune.mock.restore());
    assert.match(loss, /^the replay of run \d+ is lost/);
  });
});
