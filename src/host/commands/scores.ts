import * as vscode from 'vscode';
import type { Descriptor } from '../../contract/descriptor';
import { CATALOGUE } from '../../games/catalogue';
import { counted } from '../../primitives/text';
import { withoutInherited } from '../../records/inheritance';
import { type Listing, tablesOf } from '../../records/listing';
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
    { part: 'progress', key, title: `${game}: solved levels`, size: solved, noun: 'level' },
    { part: 'dailies', key, title: `${game}: daily challenges`, size: days, noun: 'day' },
  ];
  return candidates.filter(({ size }) => size > 0);
}

async function resetScores(services: Services): Promise<void> {
  const { records, reporter } = services;
  await records.refresh();
  const listing = await loadListing(services, 'all');
  const all = CATALOGUE.flatMap((descriptor) => candidatesFor(descriptor, listing));
  if (all.length === 0) return reporter.inform('There are no scores to reset.');

  const picked = await vscode.window.showQuickPick(
    [
      {
        label: 'Everything',
        description: 'Packs and paused games stay',
        title: 'all scores and progress',
        all,
      },
      ...all.map((one) => ({
        label: plainLabel(one.title),
        description: counted(one.size, one.noun),
        title: `"${one.title}"`,
        all: [one],
      })),
    ],
    { placeHolder: 'What should be reset?' },
  );
  if (!picked) return;

  const detail = 'This reaches every window and synced machine. Only restoring a backup undoes it.';
  if (await vscode.window.showWarningMessage(`Reset ${picked.title}?`, { modal: true, detail }, 'Reset')) {
    await records.changeScores((scores) => reset(scores, picked.all, Date.now()));
  }
}
