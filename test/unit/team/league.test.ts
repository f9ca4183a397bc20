import assert from 'node:assert/strict';
import { dailyReplay, postedFiles } from '../../../scripts/bots/league';
import { Dice, seeded } from '../../../src/contract/random';
import { daysAfter } from '../../../src/primitives/dates';
import { range } from '../../../src/primitives/lists';
import { replayText } from '../../../src/sharing/replay-file';
import { standingsOf } from '../../../src/team/standings';
import { FakeTeamFolder } from '../../support/team-folders';
import { bot, DAY, HOUR, LATER, MONDAY, playDaily, player, post, rowsOf, teamOf, TODAY } from './players';

describe('the league', () => {
  it('is the same for three players over two weeks, two of one name and one a day ahead', async () => {
    const drive = new FakeTeamFolder();
    const dice = new Dice(seeded(3));
    const names = ['Sam', 'Sam', 'Mei'];
    const arcades = [];
    for (const name of names) arcades.push(await player(name, drive, { postDailies: true }));
    for (const [who, ahead] of [0, HOUR, DAY + 2 * HOUR].entries()) arcades[who].wait(ahead);
    const times = new Map<number, number[]>();
    for (const passed of range(12)) {
      for (const [who, arcade] of arcades.entries()) {
        const date = 1 + passed + Number(who === 2);
        const seconds = dice.between(1, 4);
        if (passed === 0 || dice.between(0, 4) > 0) {
          await playDaily(arcade, seconds);
          const { result } = arcade.run.outcome;
          times.set(date, Object.assign(times.get(date) ?? [], { [who]: result.ticks }));
        }
        arcade.wait(DAY);
      }
    }

    for (const week of [0, 1]) {
      const ofWeek = [...times].filter(([date]) => Math.floor(date / 7) === week).map(([, ticks]) => ticks);
      const totals = names.map((_, who) =>
        ofWeek.reduce(
          (total, ticks) =>
            total + (ticks[who] ? [10, 8, 6][ticks.filter((other) => other < ticks[who]).length] : 0),
          0,
        ),
      );
      const day = daysAfter(MONDAY, 7 * week);
      for (const viewer of arcades) {
        const team = await teamOf(viewer, day);
        const standings = team.standings[day];
        assert.deepEqual(
          arcades.map(({ scores }) => standings.find(({ who }) => who === scores.player.id).points),
          totals,
        );
        assert.deepEqual(standings.map(({ name }) => name).sort(), ['Mei', 'Sam', 'Sam (2)']);
        assert.deepEqual(
          [team.refusals, team.winners.find(({ monday }) => monday === day).points],
          [[], Math.max(...totals)],
        );
      }
    }
  });

  it('counts a player’s best fifteen, and lets ties share a place', () => {
    const entries = range(20).flatMap((daily) =>
      ['A', 'B', 'C', 'D'].slice(0, daily < 15 ? 4 : 1).map((name, at) => ({
        player: name,
        run: `${daily}${name}`,
        code: { game: `game ${daily % 5}` },
        day: daysAfter(MONDAY, Math.floor(daily / 5)),
        at: Date.parse(MONDAY) + 4 * DAY,
        result: { score: [9, 9, 5, 1][at] },
        ranking: ['most score'],
      })),
    );
    assert.deepEqual(rowsOf({ standings: { [MONDAY]: standingsOf(entries, TODAY, LATER) } }), [
      [1, 'A', 150],
      [1, 'B', 150],
      [3, 'C', 90],
      [4, 'D', 75],
    ]);
  });

  it('gives nothing for a second attempt, nor for practice', async () => {
    const drive = new FakeTeamFolder();
    const arcade = await player('Al', drive);
    const first = await playDaily(arcade, 9);
    const second = await playDaily(arcade, 1);
    await post(arcade, second);
    assert.deepEqual([drive.files.size, rowsOf(await teamOf(arcade))], [1, []]);
    await post(arcade, first);
    const { entries } = await teamOf(arcade);
    assert.ok(standingsOf(entries, TODAY, LATER)[0].dailies[0].result.ticks > 500);

    const elsewhere = await player('Al', drive);
    elsewhere.wait(HOUR);
    await elsewhere.window.records.change((all) => ({ ...all, player: arcade.scores.player }));
    assert.match(await post(elsewhere, await playDaily(elsewhere, 1)), /posted and wasn’t replaced/);
  });

  it('gives nothing for a copy under another name, whatever in it is changed', async () => {
    const drive = new FakeTeamFolder();
    const real = bot('Zed', 1);
    drive.add(postedFiles([real]));
    const copies = [
      {},
      { player: 'Al' },
      { player: 'Al', playerId: 'Al', at: real.at - 1 },
      { player: 'Al', playerId: undefined },
    ];
    for (const [index, change] of copies.entries())
      drive.add({ [`a${index}.arcade-replay`]: replayText({ ...real, ...change }) });
    assert.deepEqual(rowsOf(await teamOf(await player('Al', drive))), [[1, 'Zed', 10]]);
  });

  it('gives nothing for a result that is dated in the future, or outside its own time', async () => {
    const drive = new FakeTeamFolder();
    const noon = Date.parse(TODAY) + 12 * HOUR;
    drive.add(
      postedFiles(
        [0, 3 * HOUR, -2 * DAY, 7 * DAY].map((later, style) => bot(`P${style}`, style, { at: noon + later })),
      ),
    );
    const { entries } = await teamOf(await player('Al', drive));
    const namesAt = (now) =>
      standingsOf(entries, TODAY, now)
        .map(({ name }) => name)
        .sort();
    assert.deepEqual([namesAt(noon - 2 * DAY), namesAt(noon), namesAt(LATER)], [[], ['P0'], ['P0', 'P1']]);
  });

  it('locks a daily’s replay until the player’s own attempt has ended', async () => {
    const drive = new FakeTeamFolder();
    drive.add({ a: replayText(bot('Bo', 1)), practice: replayText(bot('Bo', 2, { day: undefined })) });
    const arcade = await player('Al', drive);
    const watched = () =>
      Promise.all(
        ['a', 'practice'].map(async (name) => (await arcade.shell.host.watch(`drive:/${name}`)).daily),
      );
    assert.deepEqual(await watched(), ['memory', 'memory']);
    await playDaily(arcade, 1);
    assert.deepEqual(await watched(), [undefined, undefined]);
  });
});

describe('the team’s folder', () => {
  it('lists a file that is not whole with its reason, and takes it in when it is', async () => {
    const drive = new FakeTeamFolder();
    const [[name, text]] = Object.entries(postedFiles([bot('Bo', 1)]));
    const arcade = await player('Al', drive);
    for (const [content, reason] of [
      ['', /is empty/],
      [text.slice(0, 500), /is corrupted/],
      [`<<<<<<< HEAD\n${text}`, /merge conflict/],
      [text.replace('"version": 1', '"version": 3'), /newer version/],
      [text.replace(/"ticks":\d+/, '"ticks":1'), /but its moves produce/],
    ]) {
      drive.add({ [name]: content });
      const team = await teamOf(arcade);
      assert.deepEqual([team.refusals.length, team.entries], [1, []]);
      assert.match(team.refusals[0], reason);
    }
    drive.add({ [name]: text, [name.replace('.arcade', ' (conflicted copy).arcade')]: text });
    const team = await teamOf(arcade);
    assert.deepEqual(rowsOf(team), [[1, 'Bo', 10]]);
    assert.match(team.refusals.join(), /^[^,]*is a conflicted copy/);
  });

  for (const operation of ['stat', 'read']) {
    it(`takes in a file that failed once (${operation}), in this week and an earlier one`, async () => {
      const drive = new FakeTeamFolder();
      drive.add(postedFiles([bot('Bo', 1), bot('Cy', 1, {}, '2026-10-01')]));
      const arcade = await player('Al', drive);
      drive.broken = [operation];
      assert.match((await teamOf(arcade)).refusals.join(), /EBUSY/);
      drive.broken = [];
      const team = await teamOf(arcade);
      assert.deepEqual(
        [rowsOf(team), team.winners.flatMap(({ names }) => names), team.refusals],
        [[[1, 'Bo', 10]], ['Bo', 'Cy'], []],
      );
    });
  }

  it('ignores what a Mac leaves beside a file, and knows each drive’s conflict copies', async () => {
    const drive = new FakeTeamFolder();
    const [[name, text]] = Object.entries(postedFiles([bot('Bo', 1)]));
    const copies = [' (1)', '-DESKTOP-4F2', ' 2', ' - Copy', '-Bo’s MacBook Pro'].map((suffix) =>
      name.replace('./', '').replace('.arcade', `${suffix}.arcade`),
    );
    drive.add({ [name]: text, [name.replace('./', '._')]: '\0\x05\x16\x07' });
    for (const copy of copies) drive.add({ [copy]: text });
    const team = await teamOf(await player('Al', drive));
    assert.deepEqual(
      team.refusals.map((refusal) => refusal.split(' is a conflicted copy')[0]),
      copies.sort(),
    );
    assert.deepEqual(rowsOf(team), [[1, 'Bo', 10]]);
  });

  it('ranks a conflict copy whose original is gone', async () => {
    const drive = new FakeTeamFolder();
    const [[name, text]] = Object.entries(postedFiles([bot('Bo', 1)]));
    drive.add({ [name.replace('.arcade', ' (1).arcade')]: text });
    assert.deepEqual(rowsOf(await teamOf(await player('Al', drive))), [[1, 'Bo', 10]]);
  });

  it('gets one post from a double click, and both clicks say so', async () => {
    const drive = new FakeTeamFolder();
    const arcade = await player('Al', drive);
    const id = await playDaily(arcade, 1);
    assert.deepEqual(
      await Promise.all([post(arcade, id), post(arcade, id)]),
      Array(2).fill('Saved to drive.'),
    );
  });

  it('has each file checked once, even across a reload, and ranks the workspace’s too', async () => {
    const drive = new FakeTeamFolder();
    const arcade = await player('Al', drive);
    drive.add(postedFiles([bot('Bo', 1), { ...dailyReplay('memory', '2026-10-01'), player: 'Cy' }]));
    arcade.machine.teamFolders.workspace.add(postedFiles([bot('Di', 2)]));
    const before = await teamOf(arcade);
    drive.reads = 0;
    await arcade.reload();
    assert.deepEqual([await teamOf(arcade), drive.reads], [before, 0]);
    assert.deepEqual([rowsOf(before).length, before.winners.map(({ names }) => names).at(-1)], [2, ['Cy']]);
  });

  for (const [fault, reason] of [
    ['isMissing', /is missing/],
    ['isReadOnly', /may be read-only/],
  ]) {
    it(`says so when it ${fault}, and gets the post later`, async () => {
      const drive = Object.assign(new FakeTeamFolder(), { [fault]: true });
      const arcade = await player('Al', drive);
      assert.match(await post(arcade, await playDaily(arcade, 1)), reason);
      await arcade.reload();
      await teamOf(arcade);
      assert.deepEqual([arcade.shell.host.unposted.value.count, drive.files.size], [1, 0]);
      drive[fault] = false;
      await teamOf(arcade);
      assert.deepEqual(
        [arcade.shell.host.unposted.value.count, rowsOf(await teamOf(arcade))],
        [0, [[1, 'Al', 10]]],
      );
    });
  }

  it('gets no daily by itself until the player chooses, nor in a workspace that they have never posted to', async () => {
    const arcade = await player('Al');
    const { files } = arcade.machine.teamFolders.workspace;
    const playNext = async () => (arcade.wait(DAY), await playDaily(arcade, 1), files.size);
    assert.equal(await playNext(), 0);
    await arcade.changeSettings({ postDailies: true });
    assert.equal(await playNext(), 0);
    await arcade.shell.host.requests.ask('unposted', { isWanted: true });
    assert.deepEqual([files.size, await playNext()], [1, 2]);
  });
});
