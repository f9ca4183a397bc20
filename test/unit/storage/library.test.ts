import assert from 'node:assert/strict';
import { Machine } from '../../support/machine';
import { Desk, packOf } from './desk';

describe('the search of a workspace', () => {
  async function changesTold(machine: Machine) {
    const { library } = machine.openWindow();
    await library.load();
    let told = 0;
    library.onDidChange(() => told++);
    await library.loadAll();
    return told;
  }

  it('tells of what it finds once, and of nothing if it finds nothing', async () => {
    const machine = new Machine();
    assert.equal(await changesTold(machine), 0);
    await (await Desk.at(machine)).write('file/Team', packOf(1));
    assert.equal(await changesTold(machine), 1);
  });
});
