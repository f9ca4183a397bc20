import * as vscode from 'vscode';
import type { Descriptor } from '../../contract/descriptor';
import { CATALOGUE } from '../../games/catalogue';
import { groupBy } from '../../primitives/lists';
import { sum } from '../../primitives/numbers';
import { allOf, counted } from '../../primitives/text';
import { withoutInherited } from '../../records/inheritance';
import { type Listing, tablesOf } from '../../menus/listing';
import { reset, type Resettable } from '../../records/scoring';
import type { Arcade } from '../arcade/arcade';
import { loadListing, type Services } from '../arcade/services';
import type { Commands } from '../commands';
import { plainLabel } from '../plain-text';

interface Candidate extends Resettable {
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

function candidatesFor(descriptor: Descriptor, listing: Listing): Candidate[] {
  const { id: key, title: game } = descriptor;
  const solved = Object.keys(withoutInherited(listing.scores).progress[key]?.solved ?? {}).length;
  const days = listing.scores.dailies[key]?.attempts.length ?? 0;
  const candidates: Candidate[] = [
    ...tablesOf(descriptor, listing).map(
      ({ key, title, entries }) =>
        ({ part: 'tables', key, title: `${game}: ${title}`, size: entries.length, noun: 'result' }) as const,
    ),
    { part: 'progress', key, title: `${game}: solved levels`, size: solved, noun: 'solved level' },
    { part: 'dailies', key, title: `${game}: daily challenges`, size: days, noun: 'daily attempt' },
  ];
  return candidates.filter(({ size }) => size > 0);
}

async function resetScores(services: Services): Promise<void> {
  const { records, history, reporter } = services;
  await records.refresh();
  const listing = await loadListing(services, 'all');
  const all = CATALOGUE.flatMap((descriptor) => candidatesFor(descriptor, listing));
  const past = (await history.runs.refresh()).runs.length;
  const pastWords = `${counted(past, 'run')} of the history and ${counted((await history.watchable()).length, 'replay')}`;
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
  await records.changeScores((scores) => reset(scores, picked.all, Date.now()));
  if (picked.withHistory) await history.clear();
}
