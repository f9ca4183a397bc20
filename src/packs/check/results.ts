import type { Draft } from '../draft';
import { byName, nameKey } from '../names';
import type { PackResult } from '../pack';
import { quoted } from '../xml/problems';
import type { Report } from '../report';
import { placeOf } from '../xml/element';
import { guesser } from './guess';

/** The sound results, each naming its game as the game spells it. One may outlive its game. */
export function checkResults(draft: Draft, report: Report): PackResult[] {
  const names = draft.games.map(({ name }) => name);
  const games = byName(names, (name) => name);
  const guess = guesser(names);
  return draft.results
    .filter((part) => report.isSound(part))
    .map(({ element, result }) => {
      const game = games.get(nameKey(result.game));
      if (game === undefined) {
        const message = `This pack has no game ${quoted(result.game)}, so the result gets a table of its own.${guess(result.game)}`;
        report.warning(placeOf(element, 'game'), message);
      }
      return { ...result, game: game ?? result.game };
    });
}
