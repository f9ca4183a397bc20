// A team's first week of featured dailies, and its standings worked out without the league's code.
import { dailyReplay } from '../../../scripts/bots/league';
import { once } from '../../../src/primitives/once';

const FEATURED = {
  '2027-01-18': 'trace',
  '2027-01-19': 'tetris',
  '2027-01-20': 'trace',
  '2027-01-21': 'memory',
  '2027-01-22': 'trace',
  '2027-01-23': 'custom-tetris',
  '2027-01-24': 'one-touch',
};
const DAYS = Object.keys(FEATURED);
/** The week is over in the last time zone. */
const DEADLINE = Date.parse('2027-01-25T12:00Z');

/** From Monday to Sunday: x is a result, . a missed day, s one finished on Sunday, and L one finished too late. */
const PLAYED = {
  Ada: 'xxxxxxx',
  Bo: 'xxxxx..',
  Cy: 'x.s.x.x',
  Di: 'x.LxLx.',
  Eve: 'x.x....',
  Flo: 'x..x...',
  Gus: 'x......',
  Hal: 'x.....L',
  Ivy: 'x......',
};
const ENDED = { s: Date.parse('2027-01-24T20:00Z'), L: DEADLINE };

export const featuredWeek = once(() => {
  const replays = [];
  function play(player: string, game: string, day: string, mark = 'x') {
    const replay = dailyReplay(game, day, { style: replays.length });
    replays.push({ ...replay, player, playerId: player, at: ENDED[mark] ?? replay.at });
  }
  for (const [player, marks] of Object.entries(PLAYED)) {
    for (const [index, day] of DAYS.entries()) {
      if (marks[index] !== '.') play(player, FEATURED[day], day, marks[index]);
    }
  }
  // None of these is featured on its day, and Jo plays nothing else.
  for (const player of ['Gus', 'Jo']) {
    play(player, 'memory', DAYS[0]);
    play(player, 'trace', DAYS[1]);
  }
  return replays;
});

/** Each player's points on each day that they ranked. */
export function pointsByHand(replays): Record<string, number[]> {
  const earned = {};
  for (const day of DAYS) {
    const finishers = replays
      .filter((replay) => replay.day === day && replay.game === FEATURED[day] && replay.at < DEADLINE)
      .map(({ player, result }) => ({ player, cost: result.ticks ?? -result.score }));
    const costs = finishers.map(({ cost }) => cost).sort((one, other) => one - other);
    for (const { player, cost } of finishers)
      (earned[player] ??= []).push([10, 8, 6, 5, 4, 3, 2, 1, 1][costs.indexOf(cost)]);
  }
  return earned;
}

/** Rows of place, name and points. */
export function standingsByHand(replays) {
  const totals = Object.entries(pointsByHand(replays))
    .map(([name, days]) => {
      const [first, second = 0, third = 0, fourth = 0] = days.toSorted((one, other) => other - one);
      return { name, total: first + second + third + fourth };
    })
    .sort((one, other) => other.total - one.total || one.name.localeCompare(other.name));
  return totals.map(({ name, total }) => [totals.findIndex((row) => row.total === total) + 1, name, total]);
}
