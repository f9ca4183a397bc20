import { firstOfEach } from '../contract/merging';
import { nameKey } from '../packs/names';
import { ascending, groupBy } from '../primitives/lists';
import { type TeamEntry, WHOLE_CLAIM, whoseIs } from './entry';

/**
 * Each run once, however often its file has been copied. Two players who really made the same moves ended at
 * different times, and each has a file in their own name.
 */
export function originals(entries: readonly TeamEntry[]): TeamEntry[] {
  const claimed = new Set(entries.flatMap(({ run, claim }) => (claim === WHOLE_CLAIM ? run : [])));
  return firstOfEach(
    entries.filter(({ run, claim }) => claim === WHOLE_CLAIM || !claimed.has(run)),
    ({ run, at }) => `${run} ${at}`,
    (first, second) => second.claim - first.claim || ascending(whoseIs(first), whoseIs(second)),
  );
}

/** Each player's latest name, by `whoseIs`. The second to go by a name is "Sam (2)". */
export function namesOf(entries: readonly TeamEntry[]): Map<string, string> {
  const latest = firstOfEach(entries, whoseIs, (first, second) => second.at - first.at);
  const inOrder = latest.sort((first, second) => ascending(whoseIs(first), whoseIs(second)));
  return new Map(
    [...groupBy(inOrder, ({ player }) => nameKey(player)).values()].flatMap((namesakes) =>
      namesakes.map((entry, before) => [
        whoseIs(entry),
        before > 0 ? `${entry.player} (${before + 1})` : entry.player,
      ]),
    ),
  );
}
