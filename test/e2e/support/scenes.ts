import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../../scripts/project';
import { customSetup } from '../../../src/games/custom-tetris/setup';
import { invaders } from '../../../src/games/invaders/game';
import { memory } from '../../../src/games/memory/rules';
import { oneTouch } from '../../../src/games/one-touch/rules';
import { finish } from '../../../src/games/one-touch/solver';
import { engine } from '../../../src/games/tetris/engine';
import { range } from '../../../src/lists';
import { readPack } from '../../../src/packs/read';
import { perfectBot, playOut } from '../../unit/invaders/bots';
import { playOn } from '../../unit/tetris/bot';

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

function figure() {
  const cat = builtIn('One Touch').figures[10];
  const stroke = finish(cat, [])!.slice(0, 11);
  const visits = stroke.map((node) => ({ kind: 'visit', node }));
  return after(oneTouch, oneTouch.start({ kind: 'figure', figure: cat, level: 11 }, 1), visits);
}

const bugs = () =>
  playOut(invaders.start({ mode: 'endless' }, 3), perfectBot(), { until: (state) => state.bugs.length >= 7 });

/** A moment from the middle of each game, reached by its own rules. */
export const scenes = (): [game: string, state: unknown, title: string][] => [
  ['tetris', tetris(), 'Marathon'],
  ['custom-tetris', customTetris(), 'Special'],
  ['memory', memoryCards(), '4×4'],
  ['one-touch', figure(), 'Cat'],
  ['invaders', bugs(), 'Endless'],
];
