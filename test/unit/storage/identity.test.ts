import assert from 'node:assert/strict';
import { engine } from '../../../src/games/blocks/game';
import { customSetup } from '../../../src/games/blocks/model/setup';
import { customTetrisDescriptor } from '../../../src/games/custom-tetris/descriptor';
import { tablesOf } from '../../../src/menus/listing';
import oldBackup from '../../fixtures/stored/backup-1.json';
import oldRecords from '../../fixtures/stored/records-1.json';
import { Machine } from '../../support/machine';
import { readPack } from '../../support/packs';
import { Desk, packOf } from './desk';
const PLAYED = { scores: [70], solved: true, paused: true };
const UNTOUCHED = { scores: [], solved: false, paused: false };

async function played(pack = 'global/Mine', machine = new Machine()) {
  const desk = await Desk.at(machine);
  await desk.create(pack, packOf(1));
  await desk.play(pack, 70);
  await desk.solve(pack);
  await desk.play(pack);
  return desk;
}

describe('results, marks and paused runs', () => {
  for (const scope of ['global', 'workspace', 'file']) {
    const mine = `${scope}/Mine`;
    const other = `${scope}/Other`;

    it(`follow a ${scope} pack through a rename and its undoing, and their part through a rename and an edit`, async () => {
      const desk = await played(mine);
      await desk.move(mine, other);
      assert.deepEqual((await desk.reopen()).shown(other), PLAYED);
      await desk.move(other, mine);
      for (const text of [
        packOf(1, 'Renamed', 'Too'),
        packOf(2, 'Renamed', 'Too'),
        '<arcade><',
        packOf(3, 'Renamed', 'Too'),
        packOf(4, 'Both', 'Both'),
      ])
        await desk.write(mine, text);
      assert.deepEqual((await desk.reopen()).shown(mine), PLAYED);
    });

    it(`come back when the deletion of a ${scope} pack is undone, and go to no new pack of its name`, async () => {
      const desk = await played(mine);
      await desk.remove(mine);
      await desk.write(mine, packOf(1));
      assert.deepEqual(desk.shown(mine), PLAYED);
      await desk.remove(mine);
      await desk.create(mine, packOf(1));
      assert.deepEqual((await desk.reopen()).shown(mine), UNTOUCHED);
    });
  }

  it('follow a file that moved, with its whole folder, while no window was open', async () => {
    const { machine } = await played('file/Mine');
    machine.disk.clear();
    machine.disk.set('moved/Ours.arcade.xml', packOf(1));
    assert.deepEqual((await Desk.at(machine, 'moved')).shown('file/Ours'), { ...PLAYED, paused: false });
  });

  it('go to no copy when the original is deleted, nor to a new part with a deleted one’s name', async () => {
    const desk = await played();
    await desk.create('global/Copy', packOf(1));
    await desk.write('global/Mine', '<arcade/>');
    await desk.write('global/Mine', packOf(9));
    await desk.reopen();
    assert.deepEqual([desk.shown('global/Copy'), desk.shown('global/Mine')], [UNTOUCHED, UNTOUCHED]);
  });

  it('are not shared by two workspaces’ packs of one name, nor with a built-in pack', async () => {
    const desk = await played('workspace/Mine');
    const there = await Desk.at(desk.machine, 'there');
    await there.create('workspace/Mine', packOf(1));
    await there.move('workspace/Mine', 'workspace/Theirs');
    await there.create('global/Arcade', packOf(1, 'Three Steps'));
    await there.play('global/Arcade', 5);
    assert.deepEqual(
      [
        there.shown('workspace/Theirs'),
        there.shown('built-in/Arcade'),
        (await desk.look()).shown('workspace/Mine'),
      ],
      [UNTOUCHED, UNTOUCHED, PLAYED],
    );
  });

  it('go to the game from a run that was planned before a rename', async () => {
    const desk = await played();
    const plan = await desk.play('global/Mine');
    await desk.move('global/Mine', 'global/Other');
    await desk.play('', 90, plan);
    assert.deepEqual(desk.shown('global/Other').scores, [90, 70]);
  });

  it('follow a pack that is restored under another name, and stay with the one that took its own', async () => {
    const desk = await played();
    const backup = await desk.backUp();
    await desk.write('global/Mine', packOf(2));
    assert.equal(
      await desk.restore(backup),
      'Merged 1 solved level and 1 pack. Nothing was deleted. “Mine” was restored as “Mine (restored)”.',
    );
    assert.deepEqual(
      [desk.shown('global/Mine'), desk.shown('global/Mine (restored)')],
      [PLAYED, { ...PLAYED, paused: false }],
    );
    assert.equal(await desk.restore(backup), 'Nothing was added.');
  });

  it('come with a workspace’s pack into a window with no folder, which says where it went', async () => {
    const backup = await (await played('workspace/Mine')).backUp();
    const desk = await Desk.at();
    assert.match(
      await desk.restore(backup, false),
      /No folder is open, so .Mine. was saved for all workspaces/,
    );
    assert.deepEqual(desk.shown('global/Mine'), { ...PLAYED, paused: false });
  });
});

describe('what version 1 kept under names', () => {
  const entry = (score) => ({ id: `old ${score}`, name: '', revision: 0, at: 1, score });
  const old = (...scores) => ({
    version: 1,
    scores: {
      ...oldRecords.scores,
      tables: { 'custom-tetris/Arcade/Three Steps': { generation: 0, entries: scores.map(entry) } },
      progress: { 'one-touch': { generation: 0, solved: { 'global/Arcade/Figure': 'unaided' } } },
    },
    shelf: {
      editions: [{ id: 'an edition', name: 'Arcade', text: packOf(1, 'Three Steps'), savedAt: 1 }],
      retired: {},
    },
  });

  async function upgraded() {
    const machine = new Machine();
    const setup = customSetup(readPack(packOf(1, 'Three Steps')).pack.games[0], []);
    const plan = {
      game: 'custom-tetris',
      mode: 'global/Arcade/Three Steps',
      table: 'custom-tetris/Arcade/Three Steps',
      setup,
    };
    machine.globalState.values.set('records', old(70));
    machine.workspaceState.values.set('run.a', {
      version: 1,
      id: 'a',
      plan,
      startedAt: 1,
      savedAt: 1,
      state: engine.start(setup, 1),
    });
    return Desk.at(machine);
  }

  it('goes to each possible owner, who then part ways, and is listed once for each', async () => {
    const desk = await upgraded();
    await desk.move('global/Arcade', 'global/Mine');
    await desk.play('built-in/Arcade', 90);
    await desk.reopen();
    assert.deepEqual([desk.shown('global/Mine'), desk.shown('built-in/Arcade').scores], [PLAYED, [90, 70]]);
    assert.equal(
      tablesOf(customTetrisDescriptor, {
        scores: desk.scores,
        packs: desk.window.library.packs,
        settings: {},
      }).length,
      2,
    );
  });

  it('comes in at the next start if a window of that version played on, but does not undo a reset', async () => {
    const desk = await upgraded();
    const key = `custom-tetris/${desk.entry('global/Arcade').parts[0].id}`;
    await desk.resetTable(key);
    const later = old(70);
    later.scores.tables['custom-tetris/Arcade/Three Steps'].entries.push({ ...entry(80), at: 6 });
    desk.machine.globalState.values.set('records', later);
    assert.deepEqual((await desk.reopen()).shown('global/Arcade').scores, [80]);
  });

  it('follows a pack of its backups that is restored under another name', async () => {
    const desk = await Desk.at();
    await desk.create('global/Mine', packOf(2, 'Other', 'Other'));
    await desk.restore({
      ...oldBackup,
      results: { 'custom-tetris/Mine/Game': [entry(70)] },
      solved: { 'one-touch': { 'global/Mine/Figure': 'helped' } },
      packs: [{ scope: 'global', name: 'Mine', lines: [packOf(1)] }],
    });
    assert.deepEqual(
      [desk.shown('global/Mine (restored)'), desk.shown('global/Mine')],
      [{ ...PLAYED, paused: false }, UNTOUCHED],
    );
  });
});
