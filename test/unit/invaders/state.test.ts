import assert from 'node:assert/strict';
import * as v from 'valibot';
import { invaders } from '../../../src/games/invaders/game';
import { humanBot, pacifistBot, perfectBot, playOut } from '../../../scripts/bots/invaders';
import { busiestEndless } from '../../../scripts/bots/busiest';
import { cruisingBoss, press, run, scene } from './scenes';

const HOUR_TICKS = 60 * 60 * 60;

function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

const population = ({ bugs, shots, bolts, gifts }) =>
  bugs.length + shots.length + bolts.length + gifts.length;

describe('Bug Invaders: the state', () => {
  const midBossFight = () =>
    playOut(invaders.start({ mode: 'endless' }, 5), perfectBot(), { until: ({ bolts }) => bolts.length > 0 });

  it('continues exactly after it is saved and read back', () => {
    const live = midBossFight();
    const saved = v.parse(invaders.stateFormat.schema, JSON.parse(JSON.stringify(live)));
    const until = ({ wave }) => wave.number > 7;
    assert.deepEqual(playOut(saved, perfectBot(), { until }), playOut(live, perfectBot(), { until }));
  });

  it('is never changed in place, and can be saved at any moment', () => {
    const watch = ({ state }) => {
      frozen(state);
      if (state.ticks % 20 === 0) v.assert(invaders.stateFormat.schema, state);
    };
    const end = playOut(invaders.start({ mode: 'endless' }, 2), perfectBot(), {
      watch,
      until: ({ wave }) => wave.number > 7,
    });
    assert.equal(end.wave.number, 8);
  });

  it('changes its score, lives, wave and boss only with an event, which the displays rely on', () => {
    const figures = ({ score, lives, wave, boss }) => [score, lives, wave.number, boss?.health].join();
    for (const mode of ['classic', 'endless']) {
      const first = invaders.start({ mode }, 3);
      let shown = figures(first);
      const watch = ({ state, events }) => {
        if (events.length > 0) shown = figures(state);
        assert.equal(shown, figures(state));
      };
      playOut(first, humanBot(3), { watch });
    }
  });

  it('is refused when a part of it is damaged', () => {
    const state = midBossFight();
    for (const damage of [{ lives: -1 }, { bugs: [{}] }, { boss: { ...state.boss, x: null } }]) {
      assert.equal(v.is(invaders.stateFormat.schema, { ...state, ...damage }), false);
    }
  });

  it('stays small through an hour of Endless, with lives to spare', () => {
    let state = press(invaders.start({ mode: 'endless' }, 1), 'fire');
    let most = 0;
    while (state.ticks < HOUR_TICKS) {
      if (state.lives < 3) state = { ...state, lives: 5 };
      if (state.ticks % 90 === 0) state = press(state, state.ticks % 180 ? 'left' : 'right');
      state = invaders.tick(state).state;
      most = Math.max(most, population(state));
    }
    assert.ok(state.wave.number > 50, `only wave ${state.wave.number}`);
    assert.ok(most < 60, `${most} things at once`);
  });

  it('stays small while a player dodges the Boss Bug for minutes', () => {
    const state = playOut(scene('classic', { score: 150, boss: cruisingBoss(0) }), pacifistBot(), {
      until: ({ ticks }) => ticks >= 3 * 3600,
    });
    assert.equal(state.lives, 3);
    assert.ok(population(state) <= 2);
  });

  it('has a busiest moment that can be saved, and that stays busy under fire', () => {
    const busiest = v.parse(invaders.stateFormat.schema, busiestEndless());
    const { state } = run(press(busiest, 'fire'), 470);
    assert.ok(busiest.bugs.length >= 7, `${busiest.bugs.length} bugs at first`);
    assert.ok(population(state) >= 15, `${population(state)} things at last`);
  });

  it('rests, and ignores keys, once the run is over', () => {
    const over = invaders.resign(scene('classic'));
    assert.deepEqual([invaders.restsFor(scene('classic')), invaders.restsFor(over)], [1, Infinity]);
    assert.equal(run(press(over, 'fire')).state, over);
  });
});
