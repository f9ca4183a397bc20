import { firstOfEach } from '../contract/merging';
import { nameKey } from '../packs/names';
import { ascending, groupBy } from '../primitives/lists';
import { markOf } from '../sharing/result-code';
import { type TeamEntry, ID_MATCHES, keyOfMark, playerKeyOf } from './entry';

/**
 * Keeps one entry per run, however often its file was copied. Two players who really made the same moves ended at
 * different times, and each has a file in their own name.
 */
export function withoutCopies(entries: readonly TeamEntry[]): TeamEntry[] {
  const claimed = new Set(
    entries.filter(({ fileNameMatch }) => fileNameMatch === ID_MATCHES).map(({ run }) => run),
  );
  return firstOfEach(
    entries.filter(({ run, fileNameMatch }) => fileNameMatch === ID_MATCHES || !claimed.has(run)),
    ({ run, at }) => `${run} ${at}`,
    (first, second) =>
      second.fileNameMatch - first.fileNameMatch || ascending(playerKeyOf(first), playerKeyOf(second)),
  );
}

/** Sorts first the file whose name was given last. */
export function byLatestName(
  first: Pick<TeamEntry, 'namedAt' | 'at'>,
  second: Pick<TeamEntry, 'namedAt' | 'at'>,
): number {
  return (second.namedAt ?? second.at) - (first.namedAt ?? first.at);
}

/**
 * Returns a function that gives an entry's main player id. It is a union-find over the ids and aliases in the
 * files.
 */
function mainIds(entries: readonly TeamEntry[]): (entry: TeamEntry) => string {
  const parents = new Map<string, string>();
  function rootOf(start: string): string {
    const path: string[] = [];
    let id = start;
    for (let parent = parents.get(id); parent !== undefined; parent = parents.get(id)) {
      path.push(id);
      id = parent;
    }
    for (const step of path) parents.set(step, id);
    return id;
  }
  for (const entry of entries) {
    const [first = '', ...others] = new Set(
      [playerKeyOf(entry), ...(entry.aliases ?? [])].map(rootOf).sort(),
    );
    for (const other of others) parents.set(other, first);
  }
  return (entry) => rootOf(playerKeyOf(entry));
}

/**
 * The entries, with one id and one label for each player. The second to go by a name is "Sam (2)".
 * `latest` are those of `latestFiles`, which are the same whichever weeks the entries are of.
 */
export function resolvePlayers(entries: readonly TeamEntry[], latest: readonly TeamEntry[]): TeamEntry[] {
  const runs = withoutCopies(entries);
  const idOf = mainIds([...latest, ...runs]);
  const dated = latest.filter(({ day }) => day !== undefined);
  const byName = [runs, dated].flatMap((some) => firstOfEach(some, idOf, byLatestName));
  const names = new Map(byName.map((entry) => [idOf(entry), entry.player]));
  const filed = new Set([...latest, ...runs].filter(({ source }) => !source).map(idOf));
  // Teammates know a player who has no file only by their mark, and namesakes must be numbered alike for everyone.
  const orderOf = (id: string): string => (filed.has(id) || id.startsWith('~') ? id : keyOfMark(markOf(id)));
  const players = [...names].sort(([one], [other]) => ascending(orderOf(one), orderOf(other)));
  const labels = new Map(
    [...groupBy(players, ([, name]) => nameKey(name)).values()].flatMap((namesakes) =>
      namesakes.map(([id, name], before) => [id, before > 0 ? `${name} (${before + 1})` : name]),
    ),
  );
  return entries.map((entry) => ({
    ...entry,
    playerId: idOf(entry),
    player: labels.get(idOf(entry)) ?? entry.player,
  }));
}
