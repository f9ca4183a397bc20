// Prints how the bots fare, for docs/games/invaders.md.
import { TICKS_PER_SECOND } from '../src/contract/time';
import { invaders } from '../src/games/invaders/game';
import { range } from '../src/primitives/lists';
import { humanBot, perfectBot, playOut } from './bots/invaders';

const SEEDS = range(100);

function spread(values: number[]): string {
  const sorted = values.toSorted((one, other) => one - other);
  return [sorted[0], sorted[sorted.length / 2], sorted.at(-1)].join(' / ');
}

const rows = (['classic', 'endless'] as const).flatMap((mode) =>
  [humanBot, perfectBot].map((bot) => {
    const ends = SEEDS.map((seed) => playOut(invaders.start({ mode }, seed), bot(seed)));
    const seconds = ends.map(({ ticks }) => Math.round(ticks / TICKS_PER_SECOND));
    return {
      mode,
      bot: bot.name,
      wins: ends.filter((end) => invaders.outcome(end)?.won).length,
      seconds: spread(seconds),
      wave: spread(ends.map(({ wave }) => wave.number)),
      'lasted 2 to 5 minutes': seconds.filter((lasted) => lasted >= 120 && lasted <= 300).length,
    };
  }),
);
console.table(rows);
