import assert from 'node:assert/strict';
import { ticksIn } from '../../../src/contract/time';
import { invaders } from '../../../src/games/invaders/game';
import { range } from '../../../src/primitives/lists';
import { cue } from '../../../webview/games/invaders/cues';
import { Effects } from '../../../webview/games/invaders/effects';
import { MUSIC_LOOP } from '../../../webview/games/invaders/music';
import { humanBot, playOut } from '../../../scripts/bots/invaders';

const byHue = (sprite) => new Proxy({}, { get: () => sprite });
const SPRITES = {
  rings: byHue('ring'),
  shards: byHue('shard'),
  looseCaps: ['cap'],
  boss: () => ({ wincing: ['boss'] }),
  scale: 2,
  label: ({ text }) => ({ text, halfWidth: 100 }),
};

/** What the effects of one event show, every 20 ms for a second and a half. */
function film([event, state], still) {
  const effects = new Effects(SPRITES, still);
  effects.react(event, state, 0);
  return range(75).map((frame) => {
    const now = 20 * frame;
    const stamps = [];
    effects.paint({ stampZoomed: (sprite, x, y, zoom) => stamps.push({ sprite, x, y, zoom }) }, now);
    const jolts = [effects.shakeAt(now), effects.kickAt(now), effects.winceAt(now)];
    return { now, stamps, jolts: jolts.some((jolt) => jolt !== 0) };
  });
}

describe('Bug Invaders: effects and sounds', () => {
  const examples = new Map();

  before(() => {
    const watch = ({ state, events }) => events.forEach((event) => examples.set(event.type, [event, state]));
    playOut(invaders.start({ mode: 'endless' }, 1), humanBot(1), { watch });
    assert.equal(examples.size, 15);
  });

  it('bursts a squashed bug and shows its points', () => {
    const [event] = examples.get('squashed');
    const { stamps } = film(examples.get('squashed'), false)[5];
    const places = stamps
      .filter(({ sprite }) => sprite === 'shard')
      .map(({ x }) => Math.sign(x - event.bug.x));
    assert.ok(places.includes(-1) && places.includes(1));
    assert.equal(stamps.at(-1).sprite.text, `+${event.points}`);
  });

  it('keeps words inside the field, wherever they arise', () => {
    const [event, state] = examples.get('collected');
    const lastArea = (at) => {
      const frames = film([{ ...event, at }, state], false);
      const { x, y } = frames.flatMap(({ stamps }) => stamps).findLast(({ sprite }) => sprite.text);
      return [x, Math.round(y)];
    };
    assert.deepEqual(lastArea({ x: 0, y: -10 }), [50, 14]);
    assert.deepEqual(lastArea({ x: 300, y: 500 }), [250, 416]);
  });

  it('jolts for a shot, a lost life and a hit on the boss, and for nothing else', () => {
    const jolting = [...examples].filter(([, example]) => film(example, false).some(({ jolts }) => jolts));
    assert.deepEqual(jolting.map(([type]) => type).sort(), ['bossBeaten', 'bossHit', 'fired', 'hurt']);
  });

  it('shows only words, which hold still, with reduced motion', () => {
    for (const [type, example] of examples) {
      const frames = film(example, true);
      const stamps = frames.flatMap((frame) => frame.stamps);
      assert.ok(!frames.some(({ jolts }) => jolts), type);
      assert.deepEqual(
        stamps.filter((stamp) => !stamp.sprite.text || stamp.y !== stamps[0].y || stamp.zoom !== 1),
        [],
      );
    }
    assert.equal(film(examples.get('hurt'), true)[0].stamps[0].sprite.text, '−1 life');
  });

  it('finishes every effect within the finale', () => {
    const { ticksLeft } = examples.get('lost')[1].phase;
    for (const [type, example] of examples) {
      const late = film(example, false).filter(({ now }) => ticksIn(now) >= ticksLeft);
      assert.ok(late.length > 0 && late.every(({ stamps, jolts }) => stamps.length === 0 && !jolts), type);
    }
  });

  it('speaks of turning points, and not of every shot', () => {
    const spoken = [...examples].filter(([, example]) => cue(...example)?.say).map(([type]) => type);
    assert.deepEqual(spoken.sort(), [
      'bossArrived',
      'bossBeaten',
      'caught',
      'collected',
      'hurt',
      'waveBegan',
    ]);
  });

  it('has a tune in A minor whose notes all begin within its loop', () => {
    const notes = MUSIC_LOOP.tones.filter(({ wave }) => wave === 'square' || wave === 'triangle');
    const aboveA = notes.map(({ hertz }) => Math.round(12 * Math.log2(hertz / 27.5)) % 12);
    assert.deepEqual(new Set(aboveA), new Set([0, 2, 3, 5, 7, 8, 10, 11]));
    assert.ok(MUSIC_LOOP.tones.every(({ at }) => at >= 0 && at < MUSIC_LOOP.seconds));
  });
});
