import * as vscode from 'vscode';
import { loadListing } from '../../arcade/link/deps';
import type { Descriptor } from '../../contract/descriptor';
import { CATALOG } from '../../games/catalog';
import { type Listing, tablesOf } from '../../menus/listing';
import { groupBy, itemAt } from '../../primitives/lists';
import { sum } from '../../primitives/numbers';
import { andList, plural, sentences, t } from '../../primitives/words';
import { dailiesIn } from '../../records/daily';
import { historyIn } from '../../records/history';
import { mergeRecords, type Records, reset } from '../../records/records';
import { LISTS } from '../../records/resets';
import { plainLabel } from '../adapters/plain-text';
import type { Breaks } from '../breaks/breaks';
import type { Services } from '../breaks/services';
import type { Commands } from '../ids';

const COUNTS = {
  results: (count: number) => plural(count, '{count} result', '{count} results'),
  levels: (count: number) => plural(count, '{count} solved level', '{count} solved levels'),
  dailies: (count: number) => plural(count, '{count} daily attempt', '{count} daily attempts'),
};

interface ResettableList {
  readonly list: string;
  readonly title: string;
  readonly size: number;
  readonly kind: keyof typeof COUNTS;
}

export function scoreCommands(breaks: Breaks, services: Services): Commands {
  return {
    showScores: () => breaks.moves.openHere({ place: 'scores' }),
    showHistory: () => breaks.moves.openHere({ place: 'history' }),
    showTeam: () => breaks.moves.openHere({ place: 'team' }),
    async resetScores() {
      const surface = breaks.surfaces.current;
      const isFromArcade = breaks.tracker.isOnBreak;
      await resetScores(services);
      // The editor's dialog gives the focus to the open file.
      if (surface && isFromArcade) await breaks.surfaces.focus(surface);
    },
  };
}

function resettableLists(descriptor: Descriptor, listing: Listing, { runs }: Records): ResettableList[] {
  const { id: key, title: game } = descriptor;
  const solved = Object.keys(listing.scores.progress[key]?.solved ?? {}).length;
  const days = dailiesIn(runs)[key]?.attempts.length ?? 0;
  const candidates: ResettableList[] = [
    ...tablesOf(descriptor, listing).map(({ key, title, entries }): ResettableList => ({
      list: LISTS.table(key),
      title: `${game}: ${title}`,
      size: entries.length,
      kind: 'results',
    })),
    { list: LISTS.levels(key), title: t('{game}: solved levels', { game }), size: solved, kind: 'levels' },
    { list: LISTS.dailies(key), title: t('{game}: daily challenges', { game }), size: days, kind: 'dailies' },
  ];
  return candidates.filter(({ size }) => size > 0);
}

async function resetScores(services: Services): Promise<void> {
  const { records, replays, reporter } = services;
  await records.refresh();
  const listing = await loadListing(services, 'all');
  const shown = records.current;
  const watchable = await replays.list();
  const all = CATALOG.flatMap((descriptor) => resettableLists(descriptor, listing, shown));
  const past = historyIn(shown.runs).length;
  const runs = plural(past, '{count} run', '{count} runs');
  const kept = plural(watchable.length, '{count} replay', '{count} replays');
  if (all.length + past === 0) return reporter.inform(t('There are no scores to reset.'));

  const picked = await vscode.window.showQuickPick(
    [
      {
        label: t('Everything'),
        description: t('Keeps packs and paused games'),
        question: t('Reset everything?'),
        all,
        withHistory: true,
      },
      ...(past > 0
        ? [
            {
              label: t('History and replays'),
              description: plural(past, '{count} run', '{count} runs'),
              question: t('Reset history?'),
              all: [],
              withHistory: true,
            },
          ]
        : []),
      ...all.map((one) => ({
        label: plainLabel(one.title),
        description: COUNTS[one.kind](one.size),
        question: t('Reset “{title}”?', { title: one.title }),
        all: [one],
        withHistory: false,
      })),
    ],
    { placeHolder: t('Select what to reset') },
  );
  if (!picked) return;

  const cleared = [...groupBy(picked.all, ({ kind }) => kind).values()].map((parts) =>
    COUNTS[itemAt(parts, 0).kind](sum(parts.map(({ size }) => size))),
  );
  const detail = sentences(
    cleared.length > 0 &&
      t('This clears {cleared} in all windows and on synced machines.', { cleared: andList(cleared) }),
    picked.withHistory
      ? t('This clears {runs} from your history and {replays} from this machine.', { runs, replays: kept })
      : t('Your history is kept.'),
    t('Packs, paused games, and team files are kept. You can only undo this by restoring a backup.'),
  );
  if (!(await vscode.window.showWarningMessage(picked.question, { modal: true, detail }, t('Reset')))) return;
  const lists = [...picked.all.map(({ list }) => list), ...(picked.withHistory ? [LISTS.history] : [])];
  // What has been earned while the question was open was not in its count, and stays.
  await records.change((present) => mergeRecords(present, { resets: reset(shown, lists).resets }));
  await (picked.withHistory ? replays.remove(watchable) : replays.prune());
}
