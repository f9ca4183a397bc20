import assert from 'node:assert/strict';
import { until } from '../../../scripts/editor/until';
import { readStored } from '../../../src/contract/format';
import { gameCalled } from '../../../src/games/catalogue';
import { MOST_SET_ASIDE } from '../../../src/host/storage/quarantine';
import { range } from '../../../src/primitives/lists';
import { backUp, BACKUP } from '../../../src/backups/backup';
import { HISTORY } from '../../../src/records/history';
import { RECORDS } from '../../../src/records/records';
import { restoreScores } from '../../../src/backups/restoring';
import { NO_SCORES } from '../../../src/records/scores';
import { WORKSPACE_PACKS } from '../../../src/library/workspace-packs';
import { stateOf } from '../../../src/runs/checkpoint';
import { replay } from '../../../src/runs/run';
import { readSavedRun, recordingOf } from '../../../src/runs/saved-run';
import backup from '../../fixtures/stored/backup-1.json';
import records from '../../fixtures/stored/records-1.json';
import runs from '../../fixtures/stored/runs-1.json';
import version2 from '../../fixtures/stored/version-2.json';
import workspacePacks from '../../fixtures/stored/workspace-packs-1.json';
import { Machine } from '../../support/machine';

function machineOfVersion1() {
  const machine = new Machine();
  machine.globalState.values.set('records', records);
  machine.global.folder('records').files.set('snapshot.json', JSON.stringify(records));
  machine.workspaceState.values.set('packs', workspacePacks);
  for (const run of runs) machine.workspaceState.values.set(`run.${run.id}`, run);
  return machine;
}

async function everythingOn(machine: Machine) {
  const window = machine.openWindow();
  await Promise.all([window.runs.load(), window.packs.load()]);
  return {
    records: window.records.current,
    runs: window.runs.list().map(({ id }) => id),
    packs: window.packs.list('workspace').map(({ text }) => text),
  };
}

const migrated = readStored(RECORDS, records).value;
const WHOLE = {
  records: migrated,
  runs: runs.map(({ id }) => id),
  packs: workspacePacks.shelf.editions.map(({ text }) => text),
};

/** A daily attempt without what version 2 stores in another way. */
const dailyFacts = (value) =>
  JSON.parse(JSON.stringify(value, (key, part) => (['headline', 'status'].includes(key) ? undefined : part)));

describe('format version 1', () => {
  it('opens whole: records, a paused run of each game, and packs', async () => {
    const machine = machineOfVersion1();
    assert.deepEqual(await everythingOn(machine), WHOLE);
    assert.deepEqual(dailyFacts(migrated.scores), dailyFacts({ ...records.scores, parts: {} }));
    assert.deepEqual(migrated.packs, { revisions: records.shelf.editions, replaced: records.shelf.retired });
    assert.deepEqual(
      runs.map(({ plan }) => plan.game),
      ['tetris', 'custom-tetris', 'memory', 'one-touch', 'invaders'],
    );
    assert.deepEqual(machine.warnings, []);
  });

  it('restores a backup whole', () => {
    const read = readStored(BACKUP, backup).value;
    const { rankings, ...again } = backUp(restoreScores(NO_SCORES, read), read.packs);
    assert.deepEqual(
      [dailyFacts(again), rankings],
      [dailyFacts({ ...backup, version: 2, parts: {}, history: [], replays: {} }), {}],
    );
  });
});

describe('format version 2', () => {
  it('opens whole, and each paused run replays to its state', () => {
    assert.deepEqual(readStored(RECORDS, version2.records).value, version2.records);
    assert.deepEqual(readStored(WORKSPACE_PACKS, version2.workspacePacks).value, version2.workspacePacks);
    assert.deepEqual(readStored(HISTORY, version2.history).value, version2.history);
    assert.deepEqual(readStored(BACKUP, version2.backup).value, version2.backup);
    for (const stored of version2.runs) {
      const { rules } = gameCalled(stored.plan.game);
      const run = readSavedRun(stored).value;
      assert.deepEqual(replay(rules, recordingOf(run)), stateOf(rules, stored));
    }
  });
});

describe('a stored value that cannot be used', () => {
  const damages = {
    garbage: () => ({ version: 1, nonsense: [null] }),
    truncated: (value: object) => JSON.stringify(value).slice(0, 150),
    newer: (value: object) => ({ ...value, version: 3 }),
  };
  const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  const places = [
    {
      name: 'the editor’s copy of the records',
      holder: (m: Machine) => m.globalState.values,
      key: 'records',
      value: records,
      rest: WHOLE,
    },
    {
      name: 'a snapshot',
      holder: (m: Machine) => m.global.folder('records').files,
      key: 'snapshot.json',
      value: records,
      rest: WHOLE,
    },
    {
      name: 'the workspace’s packs',
      holder: (m: Machine) => m.workspaceState.values,
      key: 'packs',
      value: workspacePacks,
      rest: { ...WHOLE, packs: [] },
    },
    {
      name: 'a paused run',
      holder: (m: Machine) => m.workspaceState.values,
      key: `run.${runs[0].id}`,
      value: runs[0],
      rest: { ...WHOLE, runs: WHOLE.runs.slice(1) },
    },
  ];

  for (const { name, holder, key, value, rest } of places) {
    for (const [damage, spoil] of Object.entries(damages)) {
      it(`is kept and told of once, and the rest opens: ${name}, ${damage}`, async () => {
        const machine = machineOfVersion1();
        const spoilt = key.endsWith('.json') ? asText(spoil(value)) : spoil(value);
        holder(machine).set(key, spoilt as string);
        assert.deepEqual(await everythingOn(machine), rest);
        await until('a warning', () => machine.warnings.length > 0);
        assert.deepEqual(await everythingOn(machine), rest);
        await machine.openWindow().records.refresh();

        assert.equal(machine.warnings.length, 1);
        assert.deepEqual([...machine.setAside.files.values()], [asText(spoilt)]);
        if (damage === 'newer') assert.equal(holder(machine).get(key), spoilt);
      });
    }
  }

  it('gives up its sound tables when it is the only copy', async () => {
    const machine = new Machine();
    const tables = { ...records.scores.tables, 'tetris/ultra': { entries: 'none' } };
    machine.globalState.values.set('records', { ...records, scores: { ...records.scores, tables } });
    assert.deepEqual(await machine.openWindow().records.load(), migrated);
  });

  it('is not overwritten while it cannot be set aside', async () => {
    const machine = machineOfVersion1();
    machine.globalState.values.set('records.2', 'garbage');
    machine.setAside.broken = true;
    const window = machine.openWindow();
    const opened = await window.records.load();
    window.records.dispose();
    assert.equal(machine.globalState.get('records.2'), 'garbage');
    assert.deepEqual(opened, migrated);
  });

  it('does not pile up without end', async () => {
    const machine = new Machine();
    for (const index of range(MOST_SET_ASIDE + 5)) {
      machine.globalState.values.set('records', `garbage ${index}`);
      await machine.openWindow().records.load();
    }
    assert.equal(machine.setAside.files.size, MOST_SET_ASIDE);
  });
});
