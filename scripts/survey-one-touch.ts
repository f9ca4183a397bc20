// Prints the table of difficulty in docs/games/one-touch.md.
// It plays 200,000 seeded strokes on each level, and 10,000 on each of 100 generated figures of each size. `chanceOf`
// says what a random stroke is. The figures do not depend on the machine.
import { chanceOf } from '../src/games/one-touch/difficulty';
import { mirrorFigure } from '../src/games/one-touch/mirror-figures';
import { Size } from '../src/games/one-touch/setup';
import { groupBy, range } from '../src/primitives/lists';
import { median } from './bench/measurements';
import { readBuiltIn } from './bots/built-in';

const LEVEL_TRIES = 200_000;
const ENDLESS_FIGURES = 100;
const ENDLESS_TRIES = 10_000;

const percent = (chance: number): string => `${Number((chance * 100).toPrecision(2))}%`;

function printRow(title: string, chances: number[]): void {
  const summary = [Math.max(...chances), median(chances), Math.min(...chances)];
  console.log(`| ${title} | ${summary.map(percent).join(' | ')} |`);
}

console.log('| Figures | Easiest | Median | Hardest |\n| --- | --- | --- | --- |');
for (const [title, figures] of groupBy(
  readBuiltIn('One Touch').pack.figures,
  ({ chapter = '' }) => chapter,
)) {
  printRow(
    title,
    figures.map((figure) => chanceOf(figure, LEVEL_TRIES)),
  );
}
for (const size of Size.options) {
  printRow(
    `Endless, ${size}`,
    range(ENDLESS_FIGURES).map((seed) => chanceOf(mirrorFigure(size, seed), ENDLESS_TRIES)),
  );
}
