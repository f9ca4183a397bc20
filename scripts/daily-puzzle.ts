import { gameCalled } from '../src/games/catalog';
import { finished } from '../src/primitives/task';
import { dailyCode, setupOf } from '../src/sharing/codes';

/** What a game's generator deals on a day, or nothing for a game that deals no puzzle. */
export function dailyPuzzle(game: string, day: string): unknown {
  const { descriptor, rules } = gameCalled(game);
  const code = dailyCode(descriptor, day);
  return rules.deal && finished(rules.deal(setupOf(descriptor, code, []), code.seed));
}
