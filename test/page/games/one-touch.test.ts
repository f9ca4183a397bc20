import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import { until } from '../../../scripts/until';
import { finish } from '../../../src/games/one-touch/solver';
import {
  announced,
  announcedAfter,
  boxReady,
  button,
  hud,
  phase,
  tableRows,
} from '../../support/screen/game';
import { sketch } from '../../unit/one-touch/sketch';
import { ending, pass, useGames } from '../support/gameplay';
import { type Player, SIZES } from '../support/page';

const PACK = `<arcade version="1">
  <figure name="&lt;b&gt;Wedge" chapter="Tools">
    <node id="a" x="0" y="0"/> <node id="b" x="9" y="0"/> <node id="c" x="0" y="9"/>
    <edge from="a" to="b" one-way="true"/> <edge from="b" to="c"/> <edge from="c" to="a" times="2"/>
  </figure>
</arcade>`;

describe('One Touch', () => {
  const newPlayer = useGames({ packs: { 'Team.arcade.xml': PACK } });
  let player: Player;
  let frame: Frame;

  const node = (id: string) => frame.getByRole('button', { name: new RegExp(`^${id}, `) });
  const level = (name: string) => frame.getByRole('radio', { name, exact: true });
  const left = (count: number) =>
    until(`${count} to draw`, async () => (await hud(frame, 'lines')) === String(count));

  async function click(ids: string) {
    for (const id of ids) await node(id).click();
  }

  async function centerOf(id: string) {
    const { x, y, width, height } = await node(id).boundingBox();
    return [x + width / 2, y + height / 2] as const;
  }

  const hearAfter = (key: string) => announcedAfter(frame, () => player.press(key));

  /** Learns the figure from its description, and draws it by what each key is heard to do. */
  async function solveByEar() {
    const description = await hearAfter('KeyD');
    const edges = [...description.matchAll(/(\w), \d+ lines? left: (.*?)\./g)].flatMap(([, from, ways]) =>
      ways.split(', ').flatMap(([to]) => (from < to ? `${from}-${to}` : [])),
    );
    const figure = sketch(edges.join(' '));
    let heard = await hearAfter('KeyN');
    for (const step of finish(figure, [])) {
      while (/(?:Start at|To) (\w)/.exec(heard)[1] !== figure.nodes[step].id) heard = await hearAfter('KeyN');
      heard = await hearAfter('Enter');
      await pass(frame, 50);
    }
    assert.match(heard, /Solved/);
  }

  async function pressInBox(name: string) {
    await pass(frame, 750);
    await boxReady(frame);
    await button(frame, name).click();
  }

  beforeEach(async () => {
    player = await newPlayer();
    frame = await player.play('one-touch', ' :focus');
  });

  it('unlocks level after level, solved by clicks, by a drag and by ear, and refuses what the rules forbid', async () => {
    assert.equal(await level('Level 1, Kite').isChecked(), true);
    assert.equal(await frame.getByRole('radio', { name: /locked$/, disabled: true }).count(), 11);
    await player.press('Enter');
    await phase(frame, 'playing');

    const stage = frame.getByRole('application');
    await click('AD');
    await stage.getByText('No jumping').waitFor();
    await click('BA');
    await stage.getByText('You already drew').waitFor();
    await left(4);
    await click('CA');
    await stage.getByText('Dead end').waitFor();
    assert.match(await announced(frame), /Dead end/);
    await frame.getByRole('button', { name: 'Start over' }).click();
    await left(5);

    await click('BACBDC');
    await frame.getByRole('heading', { name: 'Solved' }).waitFor();
    await pressInBox('Next Level');

    const { mouse } = player.page;
    await left(6);
    await mouse.move(...(await centerOf('D')));
    await mouse.down();
    for (const id of 'AEBCDE') await mouse.move(...(await centerOf(id)), { steps: 3 });
    await mouse.up();
    await ending(frame);
    await boxReady(frame);
    await player.press('Enter');

    await left(8);
    await solveByEar();
    await pressInBox('Menu');
    assert.equal(await level('Level 4, Arrow').isEnabled(), true);
    assert.equal(await level('Level 5, Fish, locked').isDisabled(), true);
  });

  /** The pen is at D, with a step to redo, at which it aims. */
  async function assertResumes() {
    await phase(frame, 'paused');
    await pressInBox('Resume');
    assert.match(await hearAfter('KeyD'), /^At D, 6 to go\. To G lower left\./);
    await player.press('KeyY');
    await left(5);
    await player.press('KeyZ');
    await left(6);
  }

  it('resumes a half-drawn stroke after a visit to Home and a reload into another size, and keeps what is solved', async () => {
    for (const [name, stroke] of [
      ['Level 1, Kite', 'BACBDC'],
      ['Level 2', 'DAEBCDE'],
    ]) {
      await frame.getByRole('radio', { name }).dblclick();
      await click(stroke);
      await pressInBox('Menu');
    }
    await level('Level 3, House').dblclick();
    await left(8);
    await solveByEar();
    await pressInBox('Menu');

    await level('Level 4, Arrow').dblclick();
    await click('C');
    await player.press('ArrowUp', 'Enter', 'ArrowRight', 'Enter', 'ArrowDown', 'Enter', 'KeyZ');
    await left(6);
    await player.open({ place: 'home' }, '.home');
    await player.play('one-touch');
    await assertResumes();

    await player.press('Escape');
    await player.page.setViewportSize(SIZES.sideBar);
    await player.reload();
    await assertResumes();

    await player.press('Escape');
    await pressInBox('Menu');
    await level('Level 3, House, solved without a hint').waitFor();
    assert.equal(await frame.getByRole('radio', { name: /solved without a hint$/ }).count(), 3);
    assert.equal(await level('Level 4, Arrow, in progress').isEnabled(), true);
    assert.equal(await level('Level 5, Fish, locked').isDisabled(), true);
  });

  it("lists a workspace's figures as a chapter, and marks one that hints solved", async () => {
    await frame.getByRole('combobox', { name: 'Chapter' }).selectOption({ label: 'Tools (Team) · 0/1' });
    await level('<b>Wedge').dblclick();
    await left(4);
    for (let step = 0; step < 5; step++) await player.press('KeyH', 'Enter');
    await frame.getByText('<b>Wedge, with a hint.').first().waitFor();
    await pressInBox('Menu');
    await level('<b>Wedge, solved').waitFor();
  });

  it('says only that it was helped when a figure is solved after its solution', async () => {
    await player.press('Enter');
    await phase(frame, 'playing');
    await click('ABCA');
    await button(frame, 'Show Solution').click();
    await button(frame, 'Try Again').click();
    await solveByEar();
    await frame.getByText('marked as solved with help').waitFor();
    assert.doesNotMatch(await frame.locator('.run').textContent(), /without a hint/);
  });

  it('deals the same Endless figure after its solution, and does not rank it', async () => {
    await level('Endless Small').dblclick();
    await phase(frame, 'playing');
    const edges = () => frame.locator('.one-touch-sheet .one-touch-edges').getAttribute('d');
    const dealt = await edges();
    await player.press('Escape');
    await pressInBox('End Run');
    await player.press('Enter');
    await pressInBox('Show Solution');
    await button(frame, 'Try Again').click();
    await phase(frame, 'playing');
    assert.equal(await edges(), dealt);
    await solveByEar();
    await frame.getByText('this result doesn’t count').waitFor();
    assert.equal(await frame.locator('.ending-rank').count(), 0);
  });

  it('ranks an Endless figure by its time', async () => {
    await level('Endless Small').dblclick();
    await phase(frame, 'playing');
    await solveByEar();
    const time = await frame.getByText(/^\d+:\d\d\.\d\d$/).innerText();
    await pressInBox('New best');
    const rows = await tableRows(frame);
    assert.deepEqual(
      rows.map((row) => row.includes(time)),
      [true],
    );
  });
});
