import * as vscode from 'vscode';
import type { Descriptor } from '../../contract/descriptor';
import { CATALOGUE } from '../../games/catalogue';
import { groupBy } from '../../primitives/lists';
import { sum } from '../../primitives/numbers';
import { allOf, counted } from '../../primitives/text';
import { type Listing, tablesOf } from '../../menus/listing';
import { dailiesIn } from '../../records/daily';
import { historyIn } from '../../records/history';
import { mergeRecords, type Records, reset } from '../../records/records';
import { LISTS } from '../../records/resets';
import type { Arcade } from '../arcade/arcade';
import { type Services } from '../arcade/services';
import { loadListing } from '../link/ports';
import type { Commands } from '../commands';
import { plainLabel } from '../plain-text';

interface Candidate {
  readonly list: string;
  readonly title: string;
  readonly size: number;
  readonly noun: string;
}

export function scoreCommands(arcade: Arcade, services: Services): Commands {
  return {
    showScores: () => arcade.moves.openHere({ place: 'scores' }),
    showHistory: () => arcade.moves.openHere({ place: 'history' }),
    showTeam: () => arcade.moves.openHere({ place: 'team' }),
    async resetScores() {
      const surface = arcade.surfaces.current;
      const isFromArcade = arcade.origin.isOnBreak;
      await resetScores(services);
      // The editor's dialog gives the focus to the open file.
      if (surface && isFromArcade) await arcade.surfaces.focus(surface);
    },
  };
}

function candidatesFor(descriptor: Descriptor, listing: Listing, { runs }: Records): Candidate[] {
  const { id: key, title: game } = descriptor;
  const solved = Object.keys(listing.scores.progress[key]?.solved ?? {}).length;
  const days = dailiesIn(runs)[key]?.attempts.length ?? 0;
  const candidates: Candidate[] = [
    ...tablesOf(descriptor, listing).map(({ key, title, entries }) => ({
      list: LISTS.table(key),
      title: `${game}: ${title}`,
      size: entries.length,
      noun: 'result',
    })),
    { list: LISTS.levels(key), title: `${game}: solved levels`, size: solved, noun: 'solved level' },
    { list: LISTS.dailies(key), title: `${game}: daily challenges`, size: days, noun: 'daily attempt' },
  ];
  return candidates.filter(({ size }) => size > 0);
}

async function resetScores(services: Services): Promise<void> {
  const { records, replays, reporter } = services;
  await records.refresh();
  const listing = await loadListing(services, 'all');
  const [shown, watchable] = [records.current, await replays.list()];
  const all = CATALOGUE.flatMap((descriptor) => candidatesFor(descriptor, listing, shown));
  const past = historyIn(shown.runs).length;
  const pastWords = `${counted(past, 'run')} of the history and ${counted(watchable.length, 'replay')}`;
  if (all.length + past === 0) return reporter.inform('There are no scores to reset.');

  const picked = await vscode.window.showQuickPick(
    [
      {
        label: 'Everything',
        description: 'Packs and paused games stay',
        title: 'everything',
        all,
        withHistory: true,
      },
      ...(past > 0
        ? [
            {
              label: 'History and replays',
              description: counted(past, 'run'),
              title: 'the history',
              all: [],
              withHistory: true,
            },
          ]
        : []),
      ...all.map((one) => ({
        label: plainLabel(one.title),
        description: counted(one.size, one.noun),
        title: `"${one.title}"`,
        all: [one],
        withHistory: false,
      })),
    ],
    { placeHolder: 'What should be reset?' },
  );
  if (!picked) return;

  const cleared = [...groupBy(picked.all, ({ noun }) => noun)].map(([noun, parts]) =>
    counted(sum(parts.map(({ size }) => size)), noun),
  );
  const detail = [
    ...(cleared.length > 0 ? [`This clears ${allOf(cleared)}, in every window and on synced machines.`] : []),
    picked.withHistory ? `It clears ${pastWords} on this machine.` : 'The history stays.',
    'Packs, paused games and the team’s files stay. Only restoring a backup undoes it.',
  ].join(' ');
  if (!(await vscode.window.showWarningMessage(`Reset ${picked.title}?`, { modal: true, detail }, 'Reset')))
    return;
  const lists = [...picked.all.map(({ list }) => list), ...(picked.withHistory ? [LISTS.history] : [])];
  // What has been earned while the question was open was not in its count, and stays.
  await records.change((present) => mergeRecords(present, { resets: reset(shown, lists).resets }));
  await (picked.withHistory ? replays.remove(watchable) : replays.prune());
}
