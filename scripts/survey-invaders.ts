// Prints how the bots fare, for docs/contributing/balance.md: `survey-invaders.ts [seeds] [tier…]`. Naming tiers skips the other modes.
// The bots have a player's three keys. The perfect one sees everything at once and aims exactly. The slow one sees the
// field as it was 250 ms ago, thinks again ten times a second, and aims up to 20 units off on a field 300 wide.
// Times are game time, so they do not depend on the machine.
import * as v from 'valibot';
import { compareResults, type Result } from '../src/contract/result';
import { TICKS_PER_SECOND } from '../src/contract/time';
import { invadersDescriptor } from '../src/games/invaders/descriptor';
import { invaders } from '../src/games/invaders/game';
import { SET_NAMES } from '../src/games/invaders/sets';
import type { State } from '../src/games/invaders/state';
import { type Tier, TIERS } from '../src/games/invaders/tiers';
import { itemAt, range } from '../src/primitives/lists';
import { choosing, humanBot, perfectBot, playOut } from './bots/invaders';

/** Refactor was tuned on seeds below this one. */
const FIRST_UNTUNED_SEED = 4000;

const [seedCount = 100, ...namedTiers] = process.argv.slice(2).map(Number);
const tiers = v.parse(v.array(v.picklist(TIERS)), namedTiers);

const secondsOf = ({ ticks }: State): number => Math.round(ticks / TICKS_PER_SECOND);
const isWon = (end: State): boolean => invaders.outcome(end)?.won ?? false;

function spread(values: number[]): string {
  if (values.length === 0) return '';
  const sorted = values.toSorted((one, other) => one - other);
  return [sorted[0], sorted[Math.floor(sorted.length / 2)], sorted.at(-1)].join(' / ');
}

function surveyOtherModes(): void {
  const rows = (['classic', 'endless', 'refactor'] as const).flatMap((mode) =>
    [humanBot, perfectBot].map((bot) => {
      const ends = range(seedCount).map((seed) =>
        playOut(invaders.start({ mode }, seed), choosing(bot(seed), seed)),
      );
      return {
        mode,
        bot: bot.name,
        wins: ends.filter(isWon).length,
        seconds: spread(ends.map(secondsOf)),
        wave: spread(ends.map(({ wave }) => wave.number)),
      };
    }),
  );
  console.table(rows);
}

/** The slow bot plays each seed with random picks, and then once for each set, which it takes whenever it can. */
function surveyTier(tier: Tier): void {
  const setup = { mode: 'tiered', tier } as const;
  const ranking = invadersDescriptor.rankingOf(setup);
  const builds = [undefined, ...SET_NAMES];
  const bySeed = range(seedCount).map((index) => {
    const seed = FIRST_UNTUNED_SEED + index;
    return builds.map((set) => playOut(invaders.start(setup, seed), choosing(humanBot(seed), seed, set)));
  });
  const resultOf = (end: State): Result => invaders.outcome(end)?.result ?? {};
  const bests = bySeed.map(
    (ends) => ends.toSorted((one, other) => compareResults(ranking, resultOf(one), resultOf(other)))[0],
  );
  const rows = builds.map((set, build) => {
    const ends = bySeed.map((ofSeed) => itemAt(ofSeed, build));
    const winSeconds = ends.filter(isWon).map(secondsOf);
    return {
      tier,
      build: set ?? 'random',
      wins: winSeconds.length,
      'in 4 to 6 minutes': winSeconds.filter((seconds) => seconds >= 240 && seconds <= 360).length,
      'seconds to win': spread(winSeconds),
      'best on': ends.filter((end) => bests.includes(end)).length,
    };
  });
  console.table(rows);
}

if (tiers.length === 0) surveyOtherModes();
for (const tier of tiers.length > 0 ? tiers : TIERS) surveyTier(tier);
