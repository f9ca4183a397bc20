import assert from 'node:assert/strict';
import { builtInText } from '../../../scripts/bots/built-in';
import { playBack } from '../../../scripts/bots/course';
import { formatResult } from '../../../src/contract/result';
import { gameCalled } from '../../../src/games/catalog';
import { BUILT_IN_PACKS } from '../../../src/games/catalog-parts';
import { filterKeys, mapValues, range } from '../../../src/primitives/lists';
import { streakOn } from '../../../src/records/daily';
import { historyIn } from '../../../src/records/history';
import { stateOf } from '../../../src/runs/checkpoint';
import { titleOf } from '../../../src/runs/plan';
import { checkReplay } from '../../../src/sharing/checking';
import { attemptSummary } from '../../../src/sharing/lines';
import backup1 from '../../fixtures/stored/profile-1/backup.json';
import global1 from '../../fixtures/stored/profile-1/global-state.json';
import workspace1 from '../../fixtures/stored/profile-1/workspace-state.json';
import backup2 from '../../fixtures/stored/profile-2/backup.json';
import global2 from '../../fixtures/stored/profile-2/global.json';
import workspace2 from '../../fixtures/stored/profile-2/workspace.json';
import backup3 from '../../fixtures/stored/profile-3/backup.json';
import global3 from '../../fixtures/stored/profile-3/global.json';
import shown3 from '../../fixtures/stored/profile-3/shown.json';
import workspace3 from '../../fixtures/stored/profile-3/workspace.json';
import { TestArcade } from '../../support/arcade';
import { Machine } from '../../support/machine';
import { packsIn, tablesOfOld, tablesShown } from '../../support/old-backups';
import { EXAMPLE_PACK } from '../../support/packs';
import { FakeTeamFolder } from '../../support/team-folders';
import { Desk } from './desk';

const PROFILES = {
  first: [{ state: global1 }, { state: workspace1 }],
  second: [global2, workspace2],
  third: [global3, workspace3],
};
const BUILT_IN = Object.fromEntries(BUILT_IN_PACKS.map((name) => [name, builtInText(name)]));
const plain = (value) => JSON.parse(JSON.stringify(value));
/** Since those releases, One Touch's state has lost its aim and gained a count of undos. */
const ONE_TOUCH_CHANGES = ['aim', 'aimedBy', 'aiming', 'loggedAim', 'undos', 'isUndoing'];
const comparable = (state) =>
  filterKeys(plain(state), (field) => !('stroke' in state && ONE_TOUCH_CHANGES.includes(field)));

/** Today's rows may have more fields. */
const like = (expected, rows) =>
  rows.map((row, index) => filterKeys(row, (field) => field in (expected[index] ?? row)));

function machineOf([global, workspace] = [{}, {}], seed = 0) {
  const machine = Object.assign(new Machine(seed), { builtIn: BUILT_IN });
  machine.global.load(global);
  machine.workspace.load(workspace);
  machine.disk.set('here/packs/Team.arcade.xml', EXAMPLE_PACK);
  return machine;
}

const tablesOf = ({ scores }: Desk) => tablesShown(scores);
const packsOf = ({ window }: Desk) =>
  ['global', 'workspace'].flatMap((scope) =>
    window.packs.list(scope).map(({ name, text }) => [scope, name, text]),
  );
const attemptsOf = ({ scores }: Desk) =>
  plain(mapValues(scores.dailies, ({ attempts }) => attempts.map(({ game, ...attempt }) => attempt)));

/** The names of the figures that the menus show as solved. */
function solvedIn({ window, scores }: Desk) {
  return window.library.entries.flatMap(({ name: pack, parts }) =>
    parts.flatMap(({ id, name }) =>
      scores.progress['one-touch'].solved[id]
        ? `${pack}/${name} ${scores.progress['one-touch'].solved[id]}`
        : [],
    ),
  );
}

describe('a profile that the first release wrote', () => {
  const OLD_RUNS = Object.values(workspace1).filter((value) => 'plan' in value);
  const SOLVED = [
    'One Touch/Kite unaided',
    'One Touch/Pentagram helped',
    'One Touch/House unaided',
    'One Touch/Arrow helped',
    'Garden/Trellis unaided',
    'My Pack/Kite helped',
    'Team/Kite unaided',
  ];

  it('keeps every result, name, solved level and pack', async () => {
    const desk = await Desk.at(machineOf(PROFILES.first));
    const { player, lastPlayed } = global1.records.scores;
    assert.deepEqual(tablesOf(desk), tablesOfOld(backup1));
    assert.deepEqual([solvedIn(desk), packsOf(desk)], [SOLVED, packsIn(backup1)]);
    assert.deepEqual(plain([desk.scores.player, desk.scores.lastPlayed, desk.machine.warnings]), [
      player,
      lastPlayed,
      [],
    ]);
  });

  it('words each daily attempt as it was worded, and keeps the streak', async () => {
    const { dailies } = (await Desk.at(machineOf(PROFILES.first))).scores;
    for (const [game, { attempts }] of Object.entries(global1.records.scores.dailies)) {
      assert.deepEqual(
        dailies[game].attempts.map((attempt) => [
          attempt.day,
          attemptSummary(gameCalled(game).descriptor, attempt),
        ]),
        attempts.map(({ day, result, headline }) => [
          day,
          result
            ? formatResult(result)
            : headline.replace('Solved', 'Solved with a hint').replace('Left unfinished', 'Unfinished'),
        ]),
      );
    }
    assert.equal(streakOn(dailies, '2026-11-30'), 3);
  });

  it('keeps the paused run of every mode, under its title and with its state', async () => {
    const { window } = await Desk.at(machineOf(PROFILES.first));
    const parts = window.library.entries.flatMap((entry) => entry.parts.map(({ id }) => id));
    for (const old of OLD_RUNS) {
      const run = window.runs.find(old.id);
      const { descriptor, rules } = gameCalled(old.plan.game);
      const { obstacleRandom, garbage, tally, past, ...state } = stateOf(rules, run);
      const { ghost, next, ...handling } = old.state.handling ?? {};
      assert.deepEqual(
        comparable(state),
        comparable(obstacleRandom ? { ...old.state, handling } : old.state),
      );
      assert.equal(
        titleOf(descriptor, run.plan),
        old.plan.title
          .replace(/^Sprint$/, 'Sprint 40')
          .replace('A figure against the clock', 'A timed puzzle'),
      );
      if (old.plan.mode.includes('/')) assert.ok(parts.includes(run.plan.mode), run.plan.mode);
    }
    assert.equal(window.runs.paused.length, OLD_RUNS.length);
  });

  it('comes whole from its backup', async () => {
    const desk = await Desk.at(machineOf());
    await desk.restore(backup1);
    assert.deepEqual(
      [tablesOf(desk), solvedIn(desk), packsOf(desk)],
      [tablesOfOld(backup1), SOLVED, packsIn(backup1)],
    );
    assert.equal(await desk.restore(backup1), 'Nothing was added.');
  });
});

describe('a profile that the second release wrote', () => {
  async function assertWhole(desk: Desk) {
    assert.deepEqual(
      [tablesOf(desk), attemptsOf(desk), packsOf(desk)],
      [tablesOfOld(backup2), backup2.dailies, packsIn(backup2)],
    );
    const history = historyIn(desk.window.records.current.runs);
    assert.deepEqual(plain(like(backup2.history, history)), backup2.history);
    assert.deepEqual(
      [desk.scores.player.name, desk.scores.tables['tetris/versus-easy'].victories],
      ['Zoë', 2],
    );
    assert.deepEqual(
      [solvedIn(desk).length, Object.keys(desk.scores.progress['one-touch'].solved).length],
      [9, 9],
    );
    assert.deepEqual((await desk.past()).replays, Object.keys(backup2.replays).sort());
    assert.deepEqual(desk.machine.warnings, []);
  }

  it('keeps every result, name, daily, solved level, pack, past run and replay', async () => {
    await assertWhole(await Desk.at(machineOf(PROFILES.second)));
  });

  it('comes whole from its backup', async () => {
    const desk = await Desk.at(machineOf());
    await desk.restore(backup2);
    await assertWhole(desk);
  });

  it('has replays that still play to their results, under the names of their rows', async () => {
    const global = structuredClone(global2);
    Object.assign(global.state['records.2'].scores.tables['tetris/ultra'].entries[0], {
      name: 'Guest',
      revision: 1,
    });
    const { window } = await Desk.at(machineOf([global, workspace2]));
    const names = new Set();
    for (const [id, { day }] of Object.entries(backup2.replays)) {
      const replay = await window.replays.read(id);
      const checking = checkReplay(replay);
      let step = checking.next();
      while (!step.done) step = checking.next();
      assert.deepEqual([step.value.refusal, replay.day], [undefined, day]);
      names.add(replay.player);
    }
    assert.deepEqual([...names].sort(), ['Guest', 'Zoë']);
  });

  it('keeps each paused run under its part, with a recording that plays to its state', async () => {
    const { runs, library } = (await Desk.at(machineOf(PROFILES.second))).window;
    const recorded = Object.values(workspace2.folders.runs);
    for (const old of recorded) {
      const { state } = playBack(await runs.logs.recordingOf(runs.find(old.id)));
      // That release noted no tally with the positions that an undo leads to.
      const past = state.past?.map(({ tally, ...position }) => position);
      assert.deepEqual(
        comparable({ ...state, past }),
        comparable(stateOf(gameCalled(old.plan.game).rules, old)),
      );
    }
    const own = library.entries.flatMap(({ source, parts }) => (source === 'built-in' ? [] : parts));
    const unrecorded = Object.keys(workspace2.state).filter((key) => key.startsWith('run.'));
    assert.equal(runs.paused.length, recorded.length + unrecorded.length);
    assert.equal(own.filter(({ id }) => runs.paused.some(({ plan }) => plan.mode === id)).length, 9);
  });

  it('gives up what a window of that release wrote later, at the next start, but undoes no reset', async () => {
    const desk = await Desk.at(machineOf(PROFILES.second));
    await desk.resetTable('tetris/ultra');
    const later = structuredClone(global2.state['records.2']);
    later.scores.tables['tetris/ultra'].entries.push({
      id: 'later',
      name: '',
      revision: 0,
      score: 1,
      at: 2e12,
    });
    desk.machine.global.load({ folders: { 'records.2': { 'later.json': later } } });
    assert.deepEqual((await desk.reopen()).scoresIn('tetris/ultra'), [1]);
  });
});

describe('a profile that the third release wrote', () => {
  async function assertWhole(desk: Desk) {
    const { dailies, progress, player } = desk.scores;
    const history = historyIn(desk.window.records.current.runs);
    assert.deepEqual(
      plain({
        tables: tablesOf(desk),
        dailies: mapValues(dailies, ({ attempts }, game) => ({
          attempts: like(shown3.dailies[game].attempts, attempts),
        })),
        progress,
        history: like(shown3.history, history),
      }),
      filterKeys(shown3, (key) => key !== 'player' && key !== 'paused'),
    );
    assert.deepEqual([player.id, player.name], [shown3.player.id, shown3.player.name]);
    assert.deepEqual([packsOf(desk), desk.machine.warnings], [packsIn(backup3), []]);
    for (const [id, replay] of Object.entries(backup3.replays))
      assert.deepEqual(plain(like([replay], [await desk.window.replays.read(id)])), [replay]);
  }

  it('keeps every result, name, daily, solved level, pack, past run and replay', async () => {
    await assertWhole(await Desk.at(machineOf(PROFILES.third)));
  });

  it('comes whole from its backup', async () => {
    const desk = await Desk.at(machineOf());
    await desk.restore(backup3);
    await assertWhole(desk);
  });

  it('keeps each paused run, with a recording that plays to its state', async () => {
    const desk = await Desk.at(machineOf(PROFILES.third));
    const { runs } = desk.window;
    assert.deepEqual(desk.paused.sort(), shown3.paused.toSorted());
    const recent = Object.values(workspace3.folders['runs.3']).filter(({ savedAt }) => savedAt > 1.798e12);
    assert.ok(recent.some(({ recorded }) => recorded.chunks.length > 0));
    for (const old of recent) {
      const { state } = playBack(await runs.logs.recordingOf(runs.find(old.id)));
      assert.deepEqual(comparable(state), comparable(stateOf(gameCalled(old.plan.game).rules, old)));
    }
  });

  it('sends the posts that were waiting', async () => {
    const machine = machineOf(PROFILES.third);
    machine.teamFolders.drive = new FakeTeamFolder();
    const arcade = await TestArcade.at({ place: 'home' }, machine);
    await arcade.shell.host.requests.ask('unposted', { isWanted: true });
    assert.deepEqual(
      [...machine.teamFolders.drive.files.values()].map((text) => JSON.parse(text).checksum).sort(),
      Object.values(global3.folders.outbox)
        .map(({ replay }) => replay.checksum)
        .sort(),
    );
  });
});

for (const [release, profile] of Object.entries(PROFILES)) {
  describe(`the upgrade from the ${release} release`, () => {
    const everything = async (desk: Desk) =>
      plain([
        tablesOf(desk),
        attemptsOf(desk),
        packsOf(desk),
        solvedIn(desk),
        await desk.past(),
        desk.window.runs.paused.sort((one, other) => one.id.localeCompare(other.id)),
      ]);
    let whole;
    before(async () => (whole = await everything(await Desk.at(machineOf(profile)))));

    it('is done once: it keeps a copy of the old values, and leaves none to be read again', async () => {
      const { machine } = await Desk.at(machineOf(profile));
      const kept = [...machine.global.folder('before-upgrade').files.values()].map((text) =>
        JSON.parse(text),
      );
      assert.deepEqual(
        kept.filter((value) => value.shelf && value.scores),
        release === 'third' ? [] : [global1.records],
      );
      assert.deepEqual(
        [
          machine.globalState
            .keys()
            .filter((key) => /^(records|synced)/.test(key))
            .sort(),
          machine.workspaceState.keys(),
          machine.global.folder('history').files.size,
        ],
        [['records.4', 'synced.4'], ['packs.2'], 0],
      );
    });

    it('gives the same when two windows do it at once', async () => {
      for (const seed of range(5)) {
        const machine = machineOf(profile, seed);
        await Promise.all([Desk.at(machine), Desk.at(machine)]);
        assert.deepEqual(await everything(await Desk.at(machine)), whole, `seed ${seed}`);
      }
    });

    it('gives the same wherever it is killed', async () => {
      for (let operations = 0, hasLived = false; !hasLived; operations += 1 + (operations >> 3)) {
        const machine = machineOf(profile, operations);
        const { host, start } = machine.openWindow();
        host.operationsLeft = operations;
        await Promise.race([host.death, start()]);
        hasLived = !host.isDead;
        assert.deepEqual(await everything(await Desk.at(machine)), whole, `after ${operations} operations`);
      }
    });

    it('gives the same when reads and writes have failed', async () => {
      for (const seed of range(10)) {
        const machine = Object.assign(machineOf(profile, seed), { failureRate: 0.03 * (seed + 1) });
        const { start, dispose } = machine.openWindow();
        await start();
        dispose();
        machine.failureRate = 0;
        assert.deepEqual(await everything(await Desk.at(machine)), whole, `seed ${seed}`);
      }
    });
  });
}
