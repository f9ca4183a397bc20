import { sentences, t } from '../primitives/words';
import type { Draft, ResultDraft } from './draft';
import { readElement } from './element-rule';
import { byName, nameKey } from './names';
import type { PackResult } from './pack';
import { type PartKind, partsOf } from './part-kind';
import { guesser, type Report } from './report';
import { namesOf } from './source';
import { RESULT } from './vocabulary';
import { type Element, valueSpanOf } from './xml/element';
import { type NewElement, unless } from './xml/print';
import { quoted } from './xml/problems';

export function readResult(element: Element, report: Report): ResultDraft {
  return {
    element,
    result: { game: '', player: '', score: 0, ...readElement(element, RESULT, report) },
  };
}

export function resultElement({ game, player, level, score, date }: PackResult): NewElement {
  return { name: 'result', attributes: { game, player: unless(player, ''), level, score, date } };
}

/** The valid results, each naming its game as the game spells it. A result whose game is gone is kept. */
export function checkResults(draft: Draft, report: Report, kinds: readonly PartKind[]): PackResult[] {
  const names = kinds.filter(({ play }) => play?.hasResults).flatMap((kind) => namesOf(partsOf(draft, kind)));
  const games = byName(names, (name) => name);
  const guess = guesser(names);
  return draft.results
    .filter((part) => report.isValid(part))
    .map(({ element, result }) => {
      const game = games.get(nameKey(result.game));
      if (game === undefined) {
        const message = t('This pack has no game named {game}, so the result gets its own leaderboard.', {
          game: quoted(result.game),
        });
        report.warning(valueSpanOf(element, 'game'), sentences(message, guess(result.game)));
      }
      return { ...result, game: game ?? result.game };
    });
}
