import type { Descriptor } from '../contract/descriptor';
import type { LibraryPack } from '../contract/library';
import { firstOfEach } from '../contract/merging';
import { compareResults, type Result } from '../contract/result';
import { ascending, groupBy, itemAt } from '../primitives/lists';
import { t } from '../primitives/words';
import { dailyTitle } from '../runs/plan';
import { modeSetups, seedCode, seedDigits } from '../sharing/codes';
import { type TeamEntry, playerKeyOf } from './entry';
import { withoutCopies } from './players';

export interface TeamTable {
  readonly key: string;
  readonly title: string;
  /** The best first. */
  readonly entries: readonly TeamEntry[];
  /** Whether the leaderboard's mode is available to play here. */
  readonly isHere: boolean;
}

function bestFirst(first: TeamEntry, second: TeamEntry): number {
  return compareResults(first.ranking, first.result, second.result) || first.at - second.at;
}

function keyOf({ day, hasKnownSeed, code, table }: TeamEntry): string {
  return day ?? (hasKnownSeed ? seedCode(code) : table);
}

/** A game's tables, each with every player's best: the modes, then the latest days, then the seeds. */
export function teamTables(
  entries: readonly TeamEntry[],
  descriptor: Descriptor,
  packs: readonly LibraryPack[],
): TeamTable[] {
  const runs = withoutCopies(entries.filter(({ code }) => code.game === descriptor.id)).sort(
    (first, second) =>
      Number(first.hasKnownSeed) - Number(second.hasKnownSeed) ||
      ascending(second.day ?? '~', first.day ?? '~') ||
      ascending(first.part ?? first.table, second.part ?? second.table) ||
      second.at - first.at,
  );
  const bySeed = groupBy(runs, ({ code }) => seedCode(code));

  return [...groupBy(runs, keyOf)].map(([key, ofTable]) => {
    const { code, hasKnownSeed, day, part = '', table } = itemAt(ofTable, 0);
    const { mode, pack } = modeSetups(descriptor, packs).find(({ name }) => name === code.mode) ?? {};
    // A part that has been edited since, or whose pack is not here, keeps a table of its own.
    const played = !mode
      ? t('{title}, version {version}', { title: part, version: table.slice(-4) })
      : pack && pack.source !== 'built-in'
        ? `${mode.title} (${pack.name})`
        : mode.title;
    const ofSeed = t('{title}, seed {seed}', { title: played, seed: seedDigits(code.seed) });
    // A seed's table also has the run that set the challenge.
    const rivals = hasKnownSeed ? (bySeed.get(seedCode(code)) ?? []) : ofTable;
    const counted = firstOfEach(
      rivals,
      playerKeyOf,
      day ? (first, second) => first.at - second.at : bestFirst,
    );
    return {
      key,
      title: day ? dailyTitle(t('Daily'), day) : hasKnownSeed ? ofSeed : played,
      entries: counted.sort(bestFirst),
      isHere: day !== undefined || mode !== undefined,
    };
  });
}

/** The teammates whom `result` beats, and the player's earlier best, `before`, did not. */
export function passedIn({ entries }: TeamTable, result: Result, before?: Result): TeamEntry[] {
  const beats = (own: Result | undefined, { ranking, result: theirs }: TeamEntry): boolean =>
    own !== undefined && compareResults(ranking, own, theirs) < 0;
  return entries.filter((entry) => beats(result, entry) && !beats(before, entry));
}
