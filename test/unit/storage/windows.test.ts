import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { CATALOGUE } from '../../../src/games/catalogue';
import { memory } from '../../../src/games/memory/game';
import { keepSave } from '../../../src/host/link/saving';
import { MOST_RUNS_A_GAME } from '../../../src/host/storage/run-store';
import { syncing } from '../../../src/host/storage/stores';
import { range } from '../../../src/primitives/lists';
import { notePlayed, reset } from '../../../src/records/scoring';
import { MOST_SYNCED_BYTES, syncedBytes } from '../../../src/records/synced';
import oldRecords from '../../fixtures/stored/records-1.json';
import { FakeMemento, Machine } from '../../support/machine';
import { finish, idsIn, TABLE } from '../records/playing';

const score = (window, id: string, table = TABLE) =>
  window.records.changeScores((scores) => finish(scores, id, { result: { score: 1 } }, { table }));
const storedIds = async (window) => idsIn((await window.records.refresh()).scores);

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
  return runs.list().map(({ id }) => id);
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
      const { tables } = (await machine.openWindow().records.load()).scores;
      assert.equal(Object.values(tables).flatMap(({ entries }) => entries).length, 60);
      assert.equal(machine.snapshots.files.size, 1);
    }
  });

  it('keep a reset when a window that saw the old results writes again', async () => {
    const machine = new Machine();
    const [first, second] = [machine.openWindow(), machine.openWindow(new FakeMemento())];
    await score(second, 'old');
    await first.records.changeScores((scores) => reset(scores, [{ part: 'tables', key: TABLE }], 0));
    await score(second, 'new');
    assert.deepEqual(await storedIds(first), ['new']);
  });

  it('come together on two machines, though syncing lets the remote side win', async () => {
    const [home, office] = [new Machine(), new Machine()];
    const sync = (from: Machine, to: Machine) =>
      to.globalState.update('synced.2', from.globalState.get('synced.2'));
    await score(home.openWindow(), 'home');
    await score(office.openWindow(), 'office');
    await sync(home, office);
    assert.deepEqual(await storedIds(office.openWindow()), ['home', 'office']);
    await sync(office, home);
    assert.deepEqual(await storedIds(home.openWindow()), ['home', 'office']);
  });

  it('tell the user once of a failing write, and try it again unasked', async () => {
    const machine = new Machine();
    const window = machine.openWindow();
    mock.timers.enable({ apis: ['setTimeout'] });
    try {
      machine.snapshots.broken = machine.globalState.broken = true;
      assert.deepEqual([await score(window, 'a'), await score(window, 'b')], [false, false]);
      assert.equal(machine.warnings.length, 1);
      assert.match(machine.warnings[0], /Could not save your scores and packs \(.+\)\. It will keep trying/);
      machine.snapshots.broken = machine.globalState.broken = false;
      mock.timers.tick(60_000);
    } finally {
      mock.timers.reset();
    }
    for (let turn = 0; turn < 100; turn++) await machine.snapshots.list();
    assert.deepEqual(await storedIds(machine.openWindow(new FakeMemento())), ['a', 'b']);
  });

  it('reach the editor’s state though the snapshots cannot be read', async () => {
    const machine = new Machine();
    const window = machine.openWindow();
    machine.snapshots.list = () => Promise.reject(new Error('no permission'));
    await score(window, 'a');
    window.records.dispose();
    assert.deepEqual(await storedIds(new Machine().openWindow(machine.globalState)), ['a']);
  });

  it('are saved, with no warning, while a scanner holds a snapshot that should go', async () => {
    const machine = new Machine();
    const window = machine.openWindow();
    await score(window, 'a');
    const { remove } = machine.snapshots;
    machine.snapshots.remove = () => Promise.reject(new Error('EBUSY'));
    assert.deepEqual(
      [await score(window, 'b'), machine.warnings, machine.snapshots.files.size],
      [true, [], 2],
    );
    machine.snapshots.remove = remove;
    assert.deepEqual([await storedIds(window), machine.snapshots.files.size], [['a', 'b'], 1]);
  });

  it('keep a workspace’s pack and paused run when another window on it overwrites its state', async () => {
    const machine = new Machine();
    const window = machine.openWindow(new FakeMemento(), new FakeMemento());
    await window.packs.save('workspace', 'Mine', '<arcade/>');
    await keepSave(window, memoryRun('a', '4x4', 1));
    assert.deepEqual(
      [(await machine.openFolder()).packs.list('workspace').map(({ name }) => name), await pausedOn(machine)],
      [['Mine'], ['a']],
    );
  });

  it('report no pack as saved that could not be written', async () => {
    const machine = new Machine();
    const window = machine.openWindow();
    machine.snapshots.broken = true;
    await assert.rejects(window.packs.save('global', 'Mine', '<arcade/>'), /could not be written yet/);
    window.records.dispose();
  });

  it('stay under 200 KB, in one file, after 10,000 games', async () => {
    const machine = new Machine();
    const { records } = machine.openWindow();
    for (const batch of range(20)) {
      const writes = range(500).map((index) => {
        const played = batch * 500 + index;
        const game = CATALOGUE[played % CATALOGUE.length].id;
        const day = new Date(Date.UTC(2026, 0, played / 25)).toISOString().slice(0, 10);
        const plan = { game, mode: `level ${played % 60}`, table: `${game}/mode ${played % 7}` };
        const outcome = { result: { score: played, level: 9 }, solved: 'unaided' as const };
        const challenge = played % 25 < 5 ? { seed: 1, day } : undefined;
        return records.changeScores((scores) =>
          finish(scores, `run-${played}`, outcome, { ...plan, challenge }, played),
        );
      });
      await Promise.all(writes);
    }
    const bytes = JSON.stringify(machine.globalState.get('records.2')).length;
    assert.ok(bytes > 20_000 && bytes < 200_000, `${bytes} bytes`);
    assert.equal(machine.snapshots.files.size, 1);
  });
});

describe('what is synced', () => {
  const padded = (kilobytes) =>
    `<arcade a="${'"'.repeat(kilobytes * 100)}">${' '.repeat(kilobytes * 200)}</arcade>`;
  const bytesOn = ({ globalState }) =>
    syncing(globalState).keys.reduce((sum, key) => sum + syncedBytes(globalState.get(key, '')), 0);

  it('is at most 64 KB, scores first, and names the packs that stay', async () => {
    const machine = new Machine();
    machine.globalState.values.set('records', { ...oldRecords, padding: ' '.repeat(400_000) });
    const window = machine.openWindow();
    for (const [name, size] of Object.entries({ Large: 90, Middling: 40, Small: 30 }))
      await window.packs.save('global', name, padded(size));
    await score(window, 'a');
    assert.deepEqual(
      [[...window.packs.unsynced()], idsIn(machine.globalState.get('synced.2').scores).includes('a')],
      [['Large', 'Middling'], true],
    );
    await window.records.changeScores((scores) =>
      range(3000).reduce(
        (all, table) => finish(all, `run ${table}`, { result: { score: 1 } }, { table: `tetris/${table}` }),
        scores,
      ),
    );
    assert.ok(
      bytesOn(machine) <= MOST_SYNCED_BYTES && bytesOn(machine) > 0.9 * MOST_SYNCED_BYTES,
      `${bytesOn(machine)} bytes`,
    );
  });

  it('does not change when a game is started', async () => {
    const machine = new Machine();
    const window = machine.openWindow();
    await score(window, 'a');
    const before = machine.globalState.get('synced.2');
    await window.records.changeScores((scores) => notePlayed(scores, 'tetris', 'sprint', 5));
    assert.equal(machine.globalState.get('synced.2'), before);
  });

  it('leaves another machine its copy of a pack that has grown too large', async () => {
    const [home, office] = [new Machine(), new Machine()];
    const window = home.openWindow();
    for (const text of ['<arcade/>', padded(90)]) {
      await window.packs.save('global', 'Mine', text);
      await office.globalState.update('synced.2', home.globalState.get('synced.2'));
      assert.equal((await office.openFolder()).packs.find('global', 'Mine').text, '<arcade/>');
    }
  });
});

describe('suspended runs', () => {
  it('are one for each mode', async () => {
    const machine = new Machine();
    const window = machine.openWindow();
    for (const run of [memoryRun('a', '4x4', 1), memoryRun('b', '6x6', 2), memoryRun('c', '4x4', 3)])
      await keepSave(window, run);
    assert.deepEqual(await pausedOn(machine), ['c', 'b']);
  });

  it('are capped, the oldest going first', async () => {
    const machine = new Machine();
    const window = machine.openWindow();
    for (const index of range(MOST_RUNS_A_GAME + 5))
      await keepSave(window, memoryRun(`run ${index}`, `mode ${index}`, index));
    assert.equal(machine.runFiles.files.size, MOST_RUNS_A_GAME);
    assert.equal((await pausedOn(machine)).at(-1), 'run 5');
  });

  it('are not overwritten by a page that opened an older save', async () => {
    const window = new Machine().openWindow();
    await keepSave(window, memoryRun('a', '4x4', 1));
    await keepSave(window, { ...memoryRun('a', '4x4', 2), after: 1 });
    assert.equal(await keepSave(window, { ...memoryRun('a', '4x4', 8), after: 1 }), 'stale');
    assert.equal(await keepSave(window, { ...memoryRun('a', '4x4', 9), after: 8 }), 'stale');
    assert.equal(window.runs.find('a').savedAt, 2);
  });
});
