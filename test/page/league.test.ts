import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import { BUILT_IN } from '../../scripts/bots/built-in';
import { dailyReplay, postedFiles } from '../../scripts/bots/league';
import { settles, until } from '../../scripts/until';
import { GAME_IDS, gameCalled } from '../../src/games/catalog';
import { range } from '../../src/primitives/lists';
import { dailyCode, setupOf } from '../../src/sharing/codes';
import { axeFindings, button, phase, playButton, shared } from '../support/screen/game';
import { standings } from '../support/screen/league';
import { senderCalled, sharedDaily } from '../support/sharing';
import { FakeTeamFolder } from '../support/team-folders';
import { type Player, SIZES, usePage } from './support/page';

const MEMORY = gameCalled('memory');
/** A Thursday. */
const DAY = '2026-11-05';
const NEXT_MONDAY = '2026-11-09';

async function findPairs(frame: Frame, day: string) {
  await phase(frame, 'playing');
  const code = dailyCode(MEMORY.descriptor, day);
  const { cards } = MEMORY.rules.start(setupOf(MEMORY.descriptor, code, BUILT_IN), code.seed);
  for (const card of [...cards.keys()].sort((one, other) => cards[one].face - cards[other].face))
    await frame.locator('[data-card]').nth(card).dispatchEvent('click');
  await frame.getByRole('button', { name: /^Share$|Reply/ }).waitFor();
}

async function playDaily(player: Player, day: string) {
  const frame = await player.open({ place: 'home' }, '.home');
  await frame.getByRole('button', { name: /^Daily .*: Memory$/ }).click();
  await playButton(frame).click();
  await findPairs(frame, day);
  return frame;
}

const showTeam = (player: Player) => player.open({ place: 'team' }, '.page');

describe('the league', () => {
  const newPlayer = usePage({ size: SIZES.sideBar, now: `${DAY}T15:00`, settings: { playerName: 'Ada' } });

  for (const [day, game] of [
    ['2027-01-03', 'Tetris'],
    ['2027-01-18', 'Trace'],
  ])
    it(`offers a daily that earns points when nobody has any on ${day}`, async () => {
      const frame = await showTeam(await newPlayer({ now: `${day}T15:00` }));
      await button(frame, `Play the ${game} Daily`).click();
      await frame.getByText(/it earns league points/).waitFor();
    });

  it('is the same for three players over two weeks, two of one name and one a day ahead', async () => {
    const drive = new FakeTeamFolder();
    const players: Player[] = [];
    for (const [playerName, timezoneId, hoursAhead] of [
      ['Sam', 'UTC', 0],
      ['Sam', 'UTC', 0],
      ['Mei', 'Pacific/Kiritimati', 14],
    ] as const) {
      // For Mei it is that day already, while for the others it is the evening before.
      // Each has a minute of their own: a run is known by the moment that it ended.
      const morningOf = (day: string) =>
        new Date(Date.parse(day) + (9 - hoursAhead) * 3_600_000 + players.length * 60_000)
          .toISOString()
          .slice(0, -1);
      const settings = { playerName, teamFolder: '/drive', postDailies: true };
      const player = await newPlayer({ drive, settings, now: morningOf(DAY), context: { timezoneId } });
      for (const day of [DAY, NEXT_MONDAY]) {
        const posted = drive.files.size;
        await player.setClock(morningOf(day));
        await playDaily(player, day);
        await settles(() => drive.files.size, posted + 1);
      }
      players.push(player);
    }

    const files = [...drive.files.values()].map((text) => JSON.parse(text));
    const ids = [...new Set(files.map(({ playerId }) => playerId))];
    function expected(day: string) {
      const ofDay = files.filter((file) => file.day === day);
      return ofDay
        .map(({ playerId, result }) => ({
          name: ['Sam', 'Sam (2)', 'Mei'][ids.indexOf(playerId)],
          behind: ofDay.filter((other) => other.result.ticks < result.ticks).length,
        }))
        .sort((one, other) => one.behind - other.behind || one.name.localeCompare(other.name))
        .map(({ name, behind }) => `${behind + 1} ${name} ${[10, 8, 6][behind]}`);
    }
    for (const player of players) {
      await player.setClock(`${NEXT_MONDAY}T20:00`);
      const frame = await showTeam(player);
      await settles(() => standings(frame), expected(NEXT_MONDAY));
      await frame.locator('.league-earlier button').click();
      await settles(() => standings(frame), expected(DAY));
    }
  });

  it('fits twenty players, works by keyboard, and keeps a daily locked until it has been played', async () => {
    const replays = range(20).flatMap((style) =>
      GAME_IDS.map((game) => ({
        ...dailyReplay(game, DAY, { style, maxTicks: game === 'memory' ? undefined : 400 }),
        player: style === 3 ? 'Maximiliana Featherstonehaugh' : `Bot ${style}`,
      })),
    );
    const drive = new FakeTeamFolder();
    drive.add(postedFiles(replays));
    const player = await newPlayer({ drive });
    const { frame } = player;
    await frame.getByRole('button', { name: /leads this week/ }).click();
    await button(frame, 'Copy').waitFor();
    assert.equal((await standings(frame)).length, 20);
    assert.deepEqual(await axeFindings(frame), []);
    assert.ok(await frame.locator('.page').evaluate((page) => page.scrollWidth <= page.clientWidth));

    const focused = () => frame.evaluate(() => document.activeElement.getAttribute('title') ?? '');
    await until('the grid', async () => (await player.press('Tab'), /points?$/.test(await focused())));
    await until(
      'Memory’s column',
      async () => (await player.press('ArrowRight'), /, Memory:/.test(await focused())),
    );
    await player.press('Enter');
    await frame.getByText('Finish your own attempt to unlock it').waitFor();
    await button(frame, 'Daily Challenge').click();
    await playButton(frame).click();
    await findPairs(frame, DAY);
    await frame.getByText(/^You passed .* more$/).waitFor();
    await showTeam(player);
    await frame.getByRole('button', { name: /^Bot 1, Memory:/ }).click();
    await phase(frame, 'replay');
  });

  it('posts a daily when auto-post is checked at its ending, under the name that History gave it', async () => {
    const player = await newPlayer();
    const frame = await playDaily(player, DAY);
    await player.open({ place: 'history' }, '.page');
    await frame
      .getByRole('row', { name: /Scored attempt/ })
      .getByRole('button', { name: 'Ada' })
      .click();
    await frame.getByRole('textbox', { name: 'Name' }).fill('Grace');
    await player.press('Enter');
    await button(frame, 'Back').click();
    await button(frame, 'Share').click();
    await frame.locator('.ending-name', { hasText: 'Grace' }).waitFor();
    await frame.getByRole('checkbox').check();
    await frame.getByText('Saved to').waitFor();
    await showTeam(player);
    await settles(() => standings(frame), ['1 Grace 10']);
  });

  it('says that a daily which was paused on Sunday earns nothing on Monday, before and after it ends', async () => {
    const sunday = '2026-11-08';
    const player = await newPlayer({ now: `${sunday}T22:00` });
    const frame = await player.play('memory');
    await button(frame, 'Daily Challenge').click();
    await playButton(frame).click();
    await phase(frame, 'playing');
    await player.press('Escape');
    await player.setClock(`${NEXT_MONDAY}T09:30`);
    await button(frame, 'Menu').click();
    await frame.getByText('This attempt doesn’t earn league points. That week is over.').waitFor();
    await playButton(frame).click();
    await findPairs(frame, sunday);
    await frame.locator('.ending').getByText('That week is over.').waitFor();
  });

  it('comes from a chat on the web page, on a phone, and offers Play but no Watch', async () => {
    const player = await newPlayer({ asShipped: true, size: SIZES.phone });
    const { frame } = player;
    await button(frame, 'Team Scores').click();
    await frame.getByRole('heading', { name: 'Start a league from your chat' }).waitFor();
    const chat = ['Bo', '<b>Mei</b>'].map((name, place) =>
      sharedDaily(senderCalled(name), 'memory', DAY, { ticks: 3000 + place }),
    );
    await frame.getByRole('textbox').fill(chat.join('\n'));
    await button(frame, 'Add').click();
    await frame.getByText('Added 2 results.').waitFor();
    await settles(() => standings(frame), ['1 Bo 10', '2 <b>Mei</b> 8']);
    assert.equal(await frame.getByRole('button', { name: /^Watch/ }).count(), 0);
    await button(frame, 'Play against Bo').waitFor();
    await frame.getByText('2 pasted results').click();
    await frame.getByRole('button', { name: /^Remove: Bo/ }).click();
    await settles(() => standings(frame), ['1 <b>Mei</b> 10']);
    assert.deepEqual(await axeFindings(frame), []);

    await frame.getByRole('button', { name: /self-reported, not verified$/ }).click();
    await playButton(frame).click();
    await findPairs(frame, DAY);
    await frame.getByText('You passed <b>Mei</b>').waitFor();
  });

  it('keeps a post for a folder that is missing, posts from History, and opens a past day as practice', async () => {
    const player = await newPlayer();
    player.drive.isMissing = true;
    const frame = await playDaily(player, DAY);
    await (await shared(frame, 'Post to Team')).click();
    await frame.getByText(/is missing.*try to post it again/).waitFor();
    await showTeam(player);
    await frame.getByText('1 result is waiting').waitFor();
    player.drive.isMissing = false;
    await button(frame, 'History').click();
    await button(frame, 'Team Scores').click();
    await settles(() => standings(frame), ['1 Ada 10']);

    await button(frame, 'History').click();
    await frame.getByRole('button', { name: /^Post to Team/ }).click();
    await frame.getByText('is already posted').waitFor();
    await frame.getByRole('radio', { name: /\b2\b.*: 0 dailies/ }).click();
    assert.deepEqual(await axeFindings(frame), []);
    await frame.locator('.calendar-dailies button', { hasText: 'Memory' }).click();
    await frame.getByText('Practice · Daily 2026-11-02').waitFor();
  });
});
