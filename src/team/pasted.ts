// Results that were pasted from a chat: what is kept of each, and which are refused.

import * as v from 'valibot';
import type { LibraryPack } from '../contract/library';
import { byContent, type Mergeable, mergeRows } from '../contract/merging';
import { formatResult, Ranking, ranksBy, Result } from '../contract/result';
import { Count, Day } from '../contract/schemas';
import { GAME_IDS, gameCalled } from '../games/catalog';
import { dailyMode, hasDaily } from '../games/seasons';
import { nameKey } from '../packs/names';
import { canonicalJson } from '../primitives/text';
import { t } from '../primitives/words';
import { earnsRow } from '../records/scoring';
import { dailyTitle } from '../runs/plan';
import { setupOf } from '../sharing/codes';
import { type Chat, type Refusal, SEPARATOR } from '../sharing/pasted-text';
import type { SharedResult } from '../sharing/result-code';
import { isFromTheFuture } from './entry';

/** Over a year of twenty players. The earliest days go first. */
export const MAX_PASTED = 10_000;
const MAX_REFUSALS_LISTED = 20;

/** A first attempt at a daily, as its player reported it. */
export const PastedResult = v.object({
  day: Day,
  game: v.picklist(GAME_IDS),
  mark: v.optional(v.string()),
  name: v.string(),
  result: Result,
  ranking: Ranking,
  /** How often it has been removed or put back. A removed row is kept, so that the next paste does not add it again. */
  toggles: v.optional(Count),
});
export type PastedResult = v.InferOutput<typeof PastedResult>;

export function isRemoved({ toggles = 0 }: PastedResult): boolean {
  return toggles % 2 === 1;
}

/** It sorts by day. A result that is shared again under a new name keeps its id. */
export function pastedId({ day, game, mark, name, result }: PastedResult): string {
  return `${day} ${game} ${mark ?? `~${nameKey(name)}`} ${canonicalJson(result)}`;
}

const PastedResults = v.object({ version: v.literal(1), results: v.array(PastedResult) });
export type PastedResults = v.InferOutput<typeof PastedResults>;

function mergeResult(one: PastedResult, other: PastedResult): PastedResult {
  const toggles = Math.max(one.toggles ?? 0, other.toggles ?? 0);
  const named = byContent([one.name, one.ranking], [other.name, other.ranking]) > 0 ? one : other;
  const kept = one.name === '' ? other : other.name === '' ? one : named;
  return toggles > 0 ? { ...kept, toggles } : kept;
}

export function withResults({ results }: PastedResults, more: readonly PastedResult[]): PastedResults {
  return { version: 1, results: mergeRows([...results, ...more], pastedId, mergeResult).slice(-MAX_PASTED) };
}

export const PASTED_RESULTS: Mergeable<PastedResults> = {
  version: 1,
  schema: PastedResults,
  hasRows: true,
  empty: { version: 1, results: [] },
  merge: (one, other) => withResults(one, other.results),
};

export function withRemoved(pasted: PastedResults, id: string, removed: boolean): PastedResults {
  const row = pasted.results.find((result) => pastedId(result) === id);
  if (!row || isRemoved(row) === removed) return pasted;
  return withResults(pasted, [{ ...row, toggles: (row.toggles ?? 0) + 1 }]);
}

/** What a paste came to. */
export const PasteReport = v.object({
  added: Count,
  known: Count,
  refused: Count,
  /** The first of those that were refused. Each has a few words that tell which it was, and the cause. */
  refusals: v.array(v.object({ quote: v.string(), refusal: v.string() })),
  /** The latest day that was added, or else known. */
  day: v.optional(Day),
});
export type PasteReport = v.InferOutput<typeof PasteReport>;

/** What pasted results are judged by. */
export interface Judging {
  readonly now: number;
  readonly builtIn: readonly LibraryPack[];
  /** Whether it is the player's own result, which counts without being pasted. */
  isOwn(this: void, result: PastedResult): boolean;
}

function claimOf(shared: SharedResult, { now, builtIn }: Judging): PastedResult | Refusal {
  const { game, mode, day, mark, name, result } = shared;
  if (day === undefined) return { refusal: t('This isn’t a daily. Paste it by itself to play it.') };
  if (isFromTheFuture({ day, at: now }, now)) return { refusal: t('Its date is in the future.') };
  const { descriptor } = gameCalled(game);
  const isDealt = hasDaily(game, day) && mode === dailyMode(game, day);
  const setup = isDealt ? setupOf(descriptor, shared, builtIn) : undefined;
  if (setup === undefined)
    return { refusal: t('That day’s daily is a different mode. One of you needs to update.') };
  if (!shared.isFirstAttempt)
    return { refusal: t('It wasn’t a first attempt, or it was finished after its week ended.') };
  const ranking = descriptor.rankingOf(setup);
  const measures = Object.keys(result ?? {}) as (keyof Result)[];
  if (!earnsRow(result) || !measures.some((measure) => ranksBy(ranking, measure)))
    return { refusal: t('It has no result to rank.') };
  return { day, game: v.parse(PastedResult.entries.game, game), mark, name, result, ranking };
}

function quoteOf({ name, game, day, result }: SharedResult): string {
  const { title } = gameCalled(game).descriptor;
  return [name || t('Someone'), day ? dailyTitle(title, day) : title, result && formatResult(result)]
    .filter(Boolean)
    .join(SEPARATOR);
}

/** Adds the daily results of a chat to those that are kept. */
export function addChat(
  before: PastedResults,
  chat: Chat | Refusal,
  judging: Judging,
): { pasted: PastedResults; report: PasteReport } {
  const { results, unread } = 'refusal' in chat ? { results: [], unread: [{ quote: '', ...chat }] } : chat;
  const refusals = [...unread];
  const claims: [PastedResult, SharedResult][] = [];
  for (const shared of results) {
    const claim = claimOf(shared, judging);
    if ('refusal' in claim) refusals.push({ quote: quoteOf(shared), ...claim });
    else claims.push([claim, shared]);
  }
  const rows = claims.map(([claim]) => claim);
  const pasted = rows.length > 0 ? withResults(before, rows) : before;
  const had = new Set(before.results.map(pastedId));
  const kept = new Map(pasted.results.map((result) => [pastedId(result), result]));
  const added: string[] = [];
  const known: string[] = [];
  for (const [id, shared] of new Map(claims.map(([claim, shared]) => [pastedId(claim), shared]))) {
    const row = kept.get(id);
    if (row && !isRemoved(row)) (had.has(id) || judging.isOwn(row) ? known : added).push(row.day);
    else {
      const refusal = row ? t('You removed it.') : t('It’s older than the oldest result still stored.');
      refusals.push({ quote: quoteOf(shared), refusal });
    }
  }
  const report = {
    added: added.length,
    known: known.length,
    refused: refusals.length,
    refusals: refusals.slice(0, MAX_REFUSALS_LISTED),
    day: added.sort().at(-1) ?? known.sort().at(-1),
  };
  return { pasted, report };
}
