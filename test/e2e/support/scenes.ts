import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../../scripts/project';
import { customSetup } from '../../../src/games/blocks/setup';
import { invaders } from '../../../src/games/invaders/game';
import { memory } from '../../../src/games/memory/game';
import { oneTouch } from '../../../src/games/one-touch/game';
import { finish } from '../../../src/games/one-touch/solver';
import { engine } from '../../../src/games/blocks/game';
import { range } from '../../../src/primitives/lists';
import { readPack } from '../../../src/packs/read';
import { perfectBot, playOut } from '../../unit/invaders/bots';
import { playOn } from '../../unit/tetris/bot';
import type { Scene } from './staging';

const builtIn = (name: string) =>
  readPack(fs.readFileSync(path.join(ROOT, `media/packs/${name}.arcade.xml`), 'utf8')).pack;
const after = (game, state, actions) => actions.reduce((now, action) => game.act(now, action).state, state);
const later = (game, state, ticks: number) => range(ticks).reduce((now) => game.tick(now).state, state);
const stacked = (rows: number) => (state) =>
  state.lines >= 2 && state.well.rows.length >= rows && state.phase.name === 'falling';

function tetris() {
  const played = playOn(
    engine.start({ mode: 'marathon', firstLevel: 1 }, 4),
    (state) => state.lines > 24 && stacked(6)(state),
  );
  return later(engine, after(engine, played, [{ type: 'press', command: 'hold', hand: 0 }]), 100);
}

function customTetris() {
  const { games, shapes } = builtIn('Arcade');
  const special = games.find(({ name }) => name === 'Special')!;
  return later(engine, playOn(engine.start(customSetup(special, shapes, 2), 2), stacked(4)), 40);
}

function memoryCards() {
  const dealt = memory.start({ rows: 4, columns: 4, players: 1 }, 8);
  const pairOf = (card: number) =>
    range(16).filter((other) => dealt.cards[other].face === dealt.cards[card].face);
  const turns = [...[0, 6, 11].flatMap(pairOf), 13].map((card) => ({ type: 'turn', card }));
  return later(memory, after(memory, dealt, turns), 900);
}

function halfDrawn(setup) {
  const visits = finish(setup.figure, [])!.map((node) => ({ kind: 'visit', node }));
  return after(oneTouch, oneTouch.start(setup, 1), visits.slice(0, 11));
}

const bugs = () =>
  playOut(invaders.start({ mode: 'endless' }, 3), perfectBot(), {
    until: (state) => state.boss?.ageTicks === 150,
  });

/** A moment from the middle of each game, reached by its own rules. */
export function scenes(): Scene[] {
  const cat = { kind: 'figure', figure: builtIn('One Touch').figures[10], level: 11 } as const;
  return [
    { game: 'tetris', state: tetris(), title: 'Marathon' },
    { game: 'custom-tetris', state: customTetris(), title: 'Special' },
    { game: 'memory', state: memoryCards(), title: '4×4' },
    { game: 'one-touch', state: halfDrawn(cat), setup: cat, title: cat.figure.name },
    { game: 'invaders', state: bugs(), setup: { mode: 'endless' }, title: 'Endless' },
  ];
}
