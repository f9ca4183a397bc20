import assert from 'node:assert/strict';
import { until } from '../../../scripts/until';
import { memory } from '../../../src/games/memory/game';
import { announced, assertAsleep, boxReady, button, hud, phase, tableRows } from '../../support/screen/game';
import { ending, pass, resumeAt, settles, start, useGames } from '../support/gameplay';
import { pictureOn, playMemory } from '../support/memory';

describe('Memory', () => {
  const newPlayer = useGames();
  let player;
  let frame;
  beforeEach(async () => {
    player = await newPlayer();
    frame = player.frame;
  });

  it('gives nothing away, and sleeps until the first card, and shows two cards after three quick clicks', async () => {
    await player.play('memory');
    await frame.getByRole('radio', { name: 'Green' }).click();
    await frame.getByRole('radio', { name: '4×5' }).dblclick();
    await phase(frame, 'playing');
    const backs = await frame
      .locator('[data-card="down"]')
      .evaluateAll((cards) => cards.map((card) => card.innerHTML));
    assert.deepEqual([backs.length, new Set(backs).size], [20, 1]);
    await assertAsleep(frame);
    await settles(async () => (await player.settings())['memory.cardBack'], 'green');

    const sides = await frame.locator('[data-card]').evaluateAll(async (cards: HTMLElement[]) => {
      for (const index of [0, 0, 1, 2]) cards[index].click();
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return cards.slice(0, 3).map((card) => card.dataset.card);
    });
    assert.deepEqual(sides, ['up', 'up', 'down']);
    await pass(frame, 1500);
    await frame.waitForFunction(
      () =>
        document.querySelectorAll('[data-card="up"]').length < 2 &&
        !document.querySelector('[data-card="down"] svg'),
    );
  });

  it('resumes mid-move after a reload, and counts none of the time that it was paused', async () => {
    await start(player, 'memory', '4×5');
    await frame.locator('[data-card]').nth(7).click();
    await pass(frame, 2250);
    await player.press('p');
    await phase(frame, 'paused');
    await pass(frame, 2000);

    await player.reload();
    await player.play('memory', '[data-phase="paused"]');
    assert.equal(await hud(frame, 'time'), '0:02');
    await boxReady(frame);
    await player.press('Enter');
    await frame.locator('[data-card="up"]:focus').waitFor();
    assert.equal(await frame.locator('[data-card]').nth(7).getAttribute('data-card'), 'up');
  });

  it('can be finished by keys and announcements alone, and its time is in the right table', async () => {
    await start(player, 'memory', '4×5');
    await frame.locator('[data-card]:focus').waitFor();
    let cursor = 0;
    await playMemory(frame, async (card) => {
      const before = await announced(frame);
      const down = (Math.floor(card / 5) - Math.floor(cursor / 5) + 4) % 4;
      const right = ((card % 5) - (cursor % 5) + 5) % 5;
      await player.press(...Array(down).fill('ArrowDown'), ...Array(right).fill('ArrowRight'), 'Enter');
      cursor = card;
      await until('the card to be named', async () => (await announced(frame)) !== before);
      await frame.evaluate(() => new Promise(requestAnimationFrame));
      return (await announced(frame)).split(/[,.]/)[0];
    });
    await ending(frame);
    await boxReady(frame);
    const time = await frame.locator('.ending-result').innerText();
    await player.page.keyboard.type('Ada');
    await button(frame, 'New best').click();
    await frame.getByRole('tab', { name: '4×5', selected: true }).waitFor();
    await frame.getByRole('cell', { name: 'Ada' }).waitFor();
    assert.deepEqual(
      (await tableRows(frame)).map((row) => row.slice(0, 3)),
      [['1', 'Ada', time]],
    );
  });

  it('shows its ending after a double click on the last card, and still does after a reload', async () => {
    const state = memory.start({ rows: 4, columns: 5, players: 1 }, 1);
    const last = 17;
    const { face } = state.cards[17];
    const cards = state.cards.map((card) => (card.face === face ? card : { ...card, wonBy: 0 }));
    const open = [cards.findIndex((card, index) => card.face === face && index !== last)];
    await resumeAt(player, { game: 'memory', state: { ...state, cards, open } });
    await frame.locator('[data-card]').nth(last).dblclick({ delay: 60 });
    await boxReady(frame);
    await player.reload();
    await frame.getByRole('heading', { name: 'All pairs found' }).waitFor();
  });

  it('ends a game of two with a winner or a draw, and records nothing', async () => {
    await player.play('memory');
    await frame.getByRole('radio', { name: '4×4' }).click();
    await frame.getByRole('radio', { name: 'Two players' }).dblclick();
    await phase(frame, 'playing');
    await playMemory(frame, async (card) => {
      await frame.locator('[data-card]').nth(card).click();
      return pictureOn(frame, card);
    });
    await phase(frame, 'over');
    const [first, second] = (await frame.locator('[data-hud="pairs"]').allTextContents()).map(Number);
    assert.equal(first + second, 8);
    const headline = first === second ? 'It’s a tie' : `Player ${first > second ? 1 : 2} wins`;
    await frame.getByRole('heading', { name: headline }).waitFor();

    await player.open({ place: 'scores' }, '[role=tablist]');
    await frame.getByRole('tab', { name: 'Memory' }).click();
    await frame.getByText('No results yet').waitFor();
  });
});
