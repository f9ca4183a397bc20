import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { memory } from '../../../src/games/memory/game';
import { range } from '../../../src/primitives/lists';
import { reset } from '../../../src/records/records';
import { LISTS } from '../../../src/records/resets';
import { scoresOf } from '../../../src/records/scores';
import { MAX_PAUSED_CHALLENGES } from '../../../src/runs/saved-run';
import { FakeMemento, Machine } from '../../support/machine';
import { finish, idsIn, TABLE } from '../records/playing';
import { Desk } from './desk';

const score = (window, id: string, table = TABLE) =>
  window.records.change((scores) => finish(scores, id, { result: { score: 1 } }, { table }));
const storedIds = async (window) => idsIn(await window.records.refresh());

function memoryRun(id: string, mode: string, savedAt: number) {
  const setup = { rows: 4, columns: 4, players: 1 } as const;
  const plan = { game: 'memory', mode, setup };
  return {
    checkpoint: { id, plan, startedAt: 0, savedAt, ticks: 0, state: memory.start(setup, 1) },
    log: [],
  };
}

async function pausedOn(machine: Machine) {
  const { runs } = machine.openWindow();
  await runs.load();
  return runs.paused.map(({ id }) => id);
}

describe('stored records', () => {
  it('lose nothing when three windows write at once, though no editor state survives', async () => {
    for (const seed of range(8)) {
      const machine = new Machine(seed);
      await Promise.all(
        range(3).map(async (writer) => {
          const window = machine.openWindow(new FakeMemento());
          for (const result of range(20)) await score(window, `${writer} ${result}`, `tetris/${result}`);
        }),
      );
      const { tables } = scoresOf(await machine.openWindow().records.load());
      assert.equal(Object.values(tables).flatMap(({ entries }) => entries).length, 60);
      assert.equal(machine.snapshots.files.size, 1);
    }
  });

  it('keep a reset when a window that saw the old results writes again', async () => {
    const machine = new Machine();
    const first = machine.openWindow();
    const second = machine.openWindow(new FakeMemento());
    await score(second, 'old');
    await first.records.change((records) => reset(records, [LISTS.table(TABLE)]));
    await score(second, 'new');
    assert.deepEqual(await storedIds(first), ['new']);
  });

  it('come together on two machines, though syncing lets the remote side win', async () => {
    const home = new Machine();
    const office = new Machine();
    await score(home.openWindow(), 'home');
    await score(office.openWindow(), 'office');
    office.syncFrom(home);
    assert.deepEqual(await storedIds(office.openWindow()), ['home', 'office']);
    home.syncFrom(office);
    assert.deepEqual(await storedIds(home.openWindow()), ['home', 'office']);
  });

  it('tell the user once of a failing write, and try it again unasked', async () => {
    const machine = new Machine();
    const window = machine.openWindow();
    mock.timers.enable({ apis: ['setTimeout'] });
    try {
      machine.snapshots.broken = ['write'];
      machine.globalState.broken = true;
      assert.deepEqual([await score(window, 'a'), await score(window, 'b')], [false, false]);
      assert.equal(machine.warnings.length, 1);
      assert.match(
        machine.warnings[0],
        /Couldn’t read or save your scores and packs \(.+\)\. Break Arcade will keep trying/,
      );
      machine.snapshots.broken = [];
      machine.globalState.broken = false;
      mock.timers.tick(60_000);
    } finally {
      mock.timers.reset();
    }
    await machine.settle();
    assert.deepEqual(await storedIds(machine.openWindow(new FakeMemento())), ['a', 'b']);
  });

  it('reach the editor’s state though the snapshots cannot be read', async () => {
    const machine = new Machine();
    const window = machine.openWindow();
    machine.snapshots.broken = ['list', 'write'];
    await score(window, 'a');
    window.records.dispose();
    assert.deepEqual(await storedIds(new Machine().openWindow(machine.globalState)), ['a']);
  });

  it('are saved, with no warning, while a scanner holds a snapshot that should go', async () => {
    const machine = new Machine();
    const window = machine.openWindow();
    await score(window, 'a');
    machine.snapshots.broken = ['remove'];
    assert.deepEqual(
      [await score(window, 'b'), machine.warnings, machine.snapshots.files.size],
      [true, [], 2],
    );
    machine.snapshots.broken = [];
    assert.deepEqual([await storedIds(window), machine.snapshots.files.size], [['a', 'b'], 1]);
  });

  it('keep a workspace’s pack and paused run when another window on it overwrites its state', async () => {
    const machine = new Machine();
    const window = machine.openWindow(new FakeMemento(), new FakeMemento());
    await window.packs.save('workspace', 'Mine', '<arcade/>');
    await window.scorer.handleSave(memoryRun('a', '4x4', 1));
    assert.deepEqual(
      [(await machine.openFolder()).packs.list('workspace').map(({ name }) => name), await pausedOn(machine)],
      [['Mine'], ['a']],
    );
  });

  it('report no pack as saved that could not be written', async () => {
    const machine = new Machine();
    const window = machine.openWindow();
    machine.snapshots.broken = ['write'];
    await assert.rejects(window.packs.save('global', 'Mine', '<arcade/>'), /hasn’t been saved yet/);
    window.records.dispose();
  });

  it('make no backup while a file of theirs cannot be read', async () => {
    const desk = await Desk.at();
    desk.machine.snapshots.broken = ['list'];
    await assert.rejects(desk.backUp(), /can’t be read right now/);
    desk.window.dispose();
  });
});

describe('paused runs', () => {
  it('are one for each mode', async () => {
    const machine = new Machine();
    const window = machine.openWindow();
    for (const run of [memoryRun('a', '4x4', 1), memoryRun('b', '6x6', 2), memoryRun('c', '4x4', 3)])
      await window.scorer.handleSave(run);
    assert.deepEqual(await pausedOn(machine), ['c', 'b']);
  });

  it('that are challenges are capped: the untouched go first, and then the oldest', async () => {
    const desk = await Desk.at();
    const ids = [];
    for (const seed of range(MAX_PAUSED_CHALLENGES + 2))
      ids.push(
        await desk.tetris(
          `seed ${seed}`,
          undefined,
          { challenge: { seed } },
          seed === 9 ? { isUntouched: true } : {},
        ),
      );
    assert.deepEqual(
      ids.filter((id) => !desk.paused.includes(id)),
      [ids[0], ids[9]],
    );
    assert.equal(desk.machine.runFiles.files.size, MAX_PAUSED_CHALLENGES);
  });

  it('are not overwritten by a page that opened an older save', async () => {
    const window = new Machine().openWindow();
    await window.scorer.handleSave(memoryRun('a', '4x4', 1));
    await window.scorer.handleSave({ ...memoryRun('a', '4x4', 2), after: 1 });
    assert.equal(await window.scorer.handleSave({ ...memoryRun('a', '4x4', 8), after: 1 }), 'stale');
    assert.equal(await window.scorer.handleSave({ ...memoryRun('a', '4x4', 9), after: 8 }), 'stale');
    assert.equal(window.runs.find('a').savedAt, 2);
  });
});
