import assert from 'node:assert/strict';
import * as v from 'valibot';
import { until } from '../../../scripts/editor/until';
import { GAME_IDS } from '../../../src/games/catalogue';
import { MOST_SET_ASIDE } from '../../../src/host/storage/quarantine';
import { range } from '../../../src/primitives/lists';
import { Backup, backUp, restoreScores } from '../../../src/records/backup';
import { NO_SCORES } from '../../../src/records/records';
import backup from '../../fixtures/stored/backup-1.json';
import records from '../../fixtures/stored/records-1.json';
import runs from '../../fixtures/stored/runs-1.json';
import workspacePacks from '../../fixtures/stored/workspace-packs-1.json';
import { Machine } from './machine';

function machineOfVersion1() {
  const machine = new Machine();
  machine.globalState.values.set('records', records);
  machine.snapshots.files.set('snapshot.json', JSON.stringify(records));
  machine.workspaceState.values.set('packs', workspacePacks);
  for (const run of runs) machine.workspaceState.values.set(`run.${run.id}`, run);
  return machine;
}

async function everythingOn(machine: Machine) {
  const window = machine.openWindow();
  return {
    records: await window.records.load(),
    runs: window.runs.list(),
    packs: window.packs.list('workspace').map(({ text }) => text),
  };
}

const WHOLE = { records, runs, packs: workspacePacks.shelf.editions.map(({ text }) => text) };

describe('format version 1', () => {
  it('opens whole: records, a paused run of each game, and packs', async () => {
    const machine = machineOfVersion1();
    assert.deepEqual(await everythingOn(machine), WHOLE);
    assert.deepEqual(
      runs.map(({ plan }) => plan.game),
      GAME_IDS,
    );
    assert.deepEqual(machine.warnings, []);
  });

  it('restores a backup whole', () => {
    const read = v.parse(Backup, backup);
    assert.deepEqual(backUp(restoreScores(NO_SCORES, read), read.packs), backup);
  });
});

describe('a stored value that cannot be used', () => {
  const damages = {
    garbage: () => ({ version: 1, nonsense: [null] }),
    truncated: (value: object) => JSON.stringify(value).slice(0, 150),
    newer: (value: object) => ({ ...value, version: 2 }),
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
      holder: (m: Machine) => m.snapshots.files,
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
      rest: { ...WHOLE, runs: runs.slice(1) },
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
    assert.deepEqual(await machine.openWindow().records.load(), records);
  });

  it('is not overwritten while it cannot be set aside', async () => {
    const machine = machineOfVersion1();
    machine.globalState.values.set('records', 'garbage');
    machine.setAside.broken = true;
    const window = machine.openWindow();
    const opened = await window.records.load();
    window.records.dispose();
    assert.equal(machine.globalState.get('records'), 'garbage');
    assert.deepEqual(opened, records);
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
