// Prints the difficulty stats for docs/contributing/balance.md.
// It plays 2,000 seeded strokes on each level, and 200 on each of 300 generated figures of each size. difficulty.ts
// says how those strokes are made. The numbers do not depend on the machine.
import { chanceOf } from '../src/games/one-touch/difficulty';
import { oneTouch } from '../src/games/one-touch/game';
import { EndlessSize } from '../src/games/one-touch/setup';
import { groupBy, range } from '../src/primitives/lists';
import { sum } from '../src/primitives/numbers';
import { readBuiltIn } from './bots/built-in';

const LEVEL_TRIES = 2000;
const ENDLESS_FIGURES = 300;
const ENDLESS_TRIES = 200;

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

function printRow(title: string, chances: number[]): void {
  const summary = [Math.max(...chances), sum(chances) / chances.length, Math.min(...chances)];
  console.log(`| ${title} | ${summary.map(percent).join(' | ')} |`);
}

console.log('| Figures | Easiest | Average | Hardest |\n| --- | --- | --- | --- |');
for (const [title, figures] of groupBy(
  readBuiltIn('One Touch').pack.figures,
  ({ chapter = '' }) => chapter,
)) {
  printRow(
    title,
    figures.map((figure) => chanceOf(figure, LEVEL_TRIES)),
  );
}
for (const size of EndlessSize.options) {
  printRow(
    `Endless, ${size}`,
    range(ENDLESS_FIGURES).map((seed) =>
      chanceOf(oneTouch.start({ kind: 'generated', size, mirrored: true }, seed).figure, ENDLESS_TRIES),
    ),
  );
}
