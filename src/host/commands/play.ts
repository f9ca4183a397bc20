import * as vscode from 'vscode';
import { loadListing } from '../../arcade/link/deps';
import type { Descriptor } from '../../contract/descriptor';
import { pickerPrompt } from '../../contract/library';
import { CATALOG, findGame, GAME_IDS } from '../../games/catalog';
import { bestOf, type Listing, modesOf, progressOf } from '../../menus/listing';
import { t } from '../../primitives/words';
import type { Destination } from '../../protocol/destination';
import type { RunHeader } from '../../runs/checkpoint';
import { nameOfRival } from '../../runs/plan';
import { seedCode } from '../../sharing/codes';
import { PLAY_PATH, readLink } from '../../sharing/links';
import { MAX_PASTE_LENGTH, readShared } from '../../sharing/pasted-text';
import { plainLabel, plainMessage } from '../adapters/plain-text';
import type { Breaks } from '../breaks/breaks';
import type { Services } from '../breaks/services';
import type { Commands } from '../ids';

export function breakCommands(breaks: Breaks): Commands {
  const { moves } = breaks;
  return {
    backToWork: () => moves.backToWork(),
    quickBreak: (args) => moves.quickBreak(args),
    toggleBreak: (args) => moves.toggle(args),
    move: () => moves.move(),
    showHome: () => moves.openHere({ place: 'home' }),
  };
}

interface PlayItem extends vscode.QuickPickItem {
  readonly destination?: Destination;
  readonly isPaused?: boolean;
}

export function playCommands(breaks: Breaks, services: Services): Commands {
  const eachGame = CATALOG.map(
    ({ id, command }) => [command, () => breaks.moves.open({ place: 'game', game: id })] as const,
  );
  return {
    ...Object.fromEntries(eachGame),
    playToday: () => breaks.moves.open({ place: 'today' }),
    async pasteResults() {
      // One character more is enough for the page to refuse it.
      const text = (await vscode.env.clipboard.readText()).slice(0, MAX_PASTE_LENGTH + 1);
      await breaks.moves.openHere({ place: 'paste', text });
    },
    async play(wanted) {
      const destination = typeof wanted === 'string' ? destinationOf(wanted) : await pick(services);
      if (destination) await breaks.moves.open(destination);
    },
  };
}

/** Anyone can send a link, so it only ever leads to a start screen. */
export async function openLink(breaks: Breaks, { reporter }: Services, link: vscode.Uri): Promise<void> {
  // A seed code has a "#" in it, so its end arrives as the fragment.
  const code = [new URLSearchParams(link.query).get('code'), link.fragment].filter(Boolean).join('#');
  const shared = readLink(link.path === PLAY_PATH ? code : '', GAME_IDS);
  if ('refusal' in shared) reporter.warn(shared.refusal);
  else await breaks.moves.open({ place: 'challenge', ...shared });
}

function destinationOf(wanted: string): Destination {
  if (findGame(wanted)) return { place: 'game', game: wanted };
  const challenge = readShared(wanted, GAME_IDS);
  if (challenge && 'refusal' in challenge) throw new Error(challenge.refusal);
  if (challenge) return { place: 'challenge', ...challenge };
  throw new Error(
    plainMessage(
      t('“{wanted}” isn’t a game ({gameIds}) or a seed like tetris#1k3x9a.', {
        wanted,
        gameIds: GAME_IDS.join(', '),
      }),
    ),
  );
}

function itemsFor(descriptor: Descriptor, listing: Listing, runs: readonly RunHeader[]): PlayItem[] {
  const { id: game, title } = descriptor;
  const modes = modesOf(descriptor, listing);
  const items = modes
    .filter(({ level, tier }) => !level && !tier?.locked)
    .map((mode): PlayItem => {
      const best = bestOf(descriptor, mode, listing.scores);
      const isPaused = runs.some(({ plan }) => plan.game === game && plan.mode === mode.id);
      return {
        label: plainLabel(`${title}: ${mode.title}`),
        description: [isPaused && t('Paused'), best && t('Best {best}', { best })]
          .filter(Boolean)
          .join(' · '),
        destination: { place: 'game', game, mode: mode.id },
        isPaused,
      };
    });
  const progress = progressOf(descriptor, modes, listing.scores);
  const levelSelect: PlayItem = {
    label: `${title}: ${t('Levels')}`,
    description: progress,
    destination: { place: 'menu', game },
  };
  return [
    { label: title, kind: vscode.QuickPickItemKind.Separator },
    ...(progress ? [levelSelect] : []),
    ...items,
    {
      label: `${title}: ${t('Daily Challenge')}`,
      destination: { place: 'daily', game },
    },
  ];
}

/** The modes of one game would fill the list's first screen, so paused runs and the games themselves come before them. */
function allItems(listing: Listing, runs: readonly RunHeader[]): PlayItem[] {
  const modes = CATALOG.flatMap((descriptor) => itemsFor(descriptor, listing, runs));
  const games = CATALOG.map(({ id: game, title, tagline }): PlayItem => ({
    label: title,
    description: tagline,
    destination: { place: 'menu', game },
  }));
  return [
    ...modes.filter(({ isPaused }) => isPaused),
    ...games,
    ...modes.filter(({ isPaused }) => !isPaused),
  ];
}

async function pick(services: Services): Promise<Destination | undefined> {
  const listing = await loadListing(services, 'all');
  const items = allItems(listing, services.runs.paused);
  const picker = vscode.window.createQuickPick<PlayItem>();
  picker.placeholder = pickerPrompt(t('Select a game, or paste a shared result'), listing.packsLeftOut);
  picker.items = items;

  picker.onDidChangeValue((typed) => {
    const challenge = readShared(typed, GAME_IDS);
    if (challenge && 'refusal' in challenge) {
      picker.items = [
        { label: `$(warning) ${t('Unable to play')}`, detail: challenge.refusal, alwaysShow: true },
      ];
    } else if (challenge) {
      const description =
        challenge.rival && plainLabel(t('vs. {name}', { name: nameOfRival(challenge.rival) }));
      picker.items = [
        {
          label: t('Play seed {challenge}', { challenge: seedCode(challenge) }),
          description,
          alwaysShow: true,
          destination: { place: 'challenge', ...challenge },
        },
      ];
    } else {
      // The editor would put "Custom Tetris: Daily Challenge" first for "Tetris Daily".
      const named = CATALOG.find(({ title }) =>
        [' ', ':'].some((end) => typed.toLowerCase().startsWith(title.toLowerCase() + end)),
      );
      picker.items = named ? itemsFor(named, listing, services.runs.paused) : items;
    }
  });

  return new Promise<Destination | undefined>((resolve) => {
    picker.onDidAccept(() => {
      const destination = picker.selectedItems[0]?.destination;
      if (destination) resolve(destination);
    });
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => picker.dispose());
}
