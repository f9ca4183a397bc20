import * as v from 'valibot';
import { Day } from '../src/contract/schemas';
import { hasDaily } from '../src/games/seasons';
import { daysAfter } from '../src/primitives/dates';
import { dailyPuzzle } from './daily-puzzle';

const USAGE = `Usage:
  npm run -s puzzles -- trace DATE  Print that day's puzzle as JSON, with cells numbered by rows from 0`;

const EXIT = { printed: 0, misused: 2 };

function problemWith([game, day, ...rest]: string[]): string | undefined {
  if (game !== 'trace' || day === undefined || rest.length > 0) return USAGE;
  if (!v.is(Day, day) || daysAfter(day, 0) !== day)
    return `${JSON.stringify(day)} is not a date. Write it like 2027-01-22.`;
  return hasDaily(game, day) ? undefined : `Trace had no daily yet on ${day}.`;
}

function run(given: string[]): number {
  const [game = '', day = ''] = given;
  const problem = problemWith(given);
  if (game === '--help' || game === '-h') console.log(USAGE);
  else if (problem === undefined) console.log(JSON.stringify(dailyPuzzle(game, day)));
  else {
    console.error(problem);
    return EXIT.misused;
  }
  return EXIT.printed;
}

process.exitCode = run(process.argv.slice(2));
