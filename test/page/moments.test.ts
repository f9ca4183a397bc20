import fs from 'node:fs';
import { engine } from '../../src/games/blocks/game';
import { MAX_TICKS } from '../../src/sharing/replay-file';
import { EXAMPLE_PACK } from '../support/packs';
import { button, phase, playButton } from '../support/screen/game';
import { pass, passUntil, resume, resumeAt, settles, start, topOut, useGames } from './support/gameplay';

const SPRINT = fs.readFileSync(require.resolve('../fixtures/stored/sprint-1.arcade-replay'), 'utf8');

describe('the moment after', () => {
  const newPlayer = useGames();

  it('midnight has Home show the new day’s challenges', async () => {
    const player = await newPlayer({ now: '2026-12-01T23:59' });
    const daily = player.frame.getByRole('button', { name: /^Daily .*: Tetris/ });
    const before = await daily.textContent();
    await player.frame.evaluate(() => {
      // Only Home's own timer may notice, and not the focus event that comes with a change of the clock.
      dispatchEvent = () => true;
    });
    await player.setClock('2026-12-02T00:00');
    await pass(player.frame, 60_000, 60_000);
    await settles(async () => (await daily.textContent()) === before, false);
  });

  it('a first daily asks for a name', async () => {
    const player = await newPlayer();
    const frame = await player.open({ place: 'today' }, '.plan-terms');
    await playButton(frame).click();
    await phase(frame, 'playing');
    await topOut(player);
    await frame.locator('input.name:focus').waitFor();
  });

  it('a reload keeps a race’s pace and board, and has the team’s page open on a game with results', async () => {
    const player = await newPlayer();
    player.drive.add({ 'bot.arcade-replay': SPRINT });
    const frame = await start(player, 'memory');
    const paceShows = () =>
      passUntil(frame, 'the pace', () => frame.getByRole('img', { name: /Bot 1$/ }).count());
    await player.open({ place: 'team' }, 'main');
    await button(frame, 'Race Bot 1').click();
    await playButton(frame).click();
    await paceShows();
    await player.press('Escape');
    await player.reload();
    await resume(frame);
    await paceShows();
    await frame
      .getByRole('group', { name: 'Bot 1' })
      .getByText(/^\d+\/40$/)
      .waitFor();
  });

  it('a reload has Home know the workspace’s packs', async () => {
    const { frame } = await newPlayer({ packs: { 'Ours.arcade.xml': EXAMPLE_PACK } });
    await settles(() => frame.evaluate('probe.sent.needPacks?.wanted'), 'all');
  });

  it('a run that is too long for a replay offers none', async () => {
    const player = await newPlayer();
    const state = { ...engine.start({ mode: 'marathon', firstLevel: 1 }, 1), score: 10 };
    const frame = await resumeAt(player, { game: 'tetris', state }, { seed: 1, ticks: MAX_TICKS + 1 });
    await topOut(player);
    await button(frame, 'Share').click();
    await frame.getByText('Copied without your name.').waitFor();
    await settles(() => button(frame, 'Review').or(button(frame, 'Post to Team')).count(), 0);
  });
});
