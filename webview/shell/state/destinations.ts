// Takes the page to where a command, a link or its own memory says.

import { GAME_IDS } from '../../../src/games/catalog';
import { type Destination, runAt } from '../../../src/protocol/destination';
import { nextChallenge } from '../../../src/records/daily';
import type { Checkpoint } from '../../../src/runs/checkpoint';
import { dailyCode, isDue, isFromPack } from '../../../src/sharing/codes';
import type { GameView } from '../../kit/game-view';
import type { HostLink } from '../link/host-link';
import type { Launcher } from './launcher';
import type { Navigation } from './navigation';
import { answerPaste } from './pasting';
import { isPage, type PageDestination } from './screens';

interface Deps {
  readonly navigation: Navigation;
  readonly launcher: Launcher;
  readonly host: HostLink;
}

/** Resolves once the destination shows, which for a game may mean waiting for its view and its packs. */
export async function goTo(deps: Deps, destination: Destination): Promise<void> {
  const { navigation, launcher, host } = deps;
  navigation.liveRun.value?.pause();
  const isLatest = navigation.beginMove();
  if (destination.place === 'paste') return followPaste(deps, destination.text, isLatest);
  const needed = destination.place === 'challenge' ? destination.game : undefined;
  if (!navigation.views.has(needed)) {
    await navigation.views.load(needed);
    if (!isLatest()) return;
    // Home says what went wrong.
    if (!navigation.views.has(needed)) return navigation.show({ name: 'home' });
  }
  if (destination.place === 'home') return navigation.show({ name: 'home' });
  if (destination.place === 'connect')
    return navigation.show({ name: 'connect', instructions: destination.instructions });
  if (destination.place === 'today') {
    const game = nextChallenge(GAME_IDS, host.scores.value.dailies, launcher.today);
    return goTo(deps, game === undefined ? { place: 'home' } : { place: 'daily', game });
  }
  if (isPage(destination)) {
    if (!navigation.screen.value) navigation.show({ name: 'home' });
    navigation.question.value = undefined;
    return navigation.openPage(
      destination.place === 'replay'
        ? { name: 'replay', id: destination.id, reviews: destination.reviews }
        : { ...destination, name: destination.place },
    );
  }
  const { game } =
    'game' in destination
      ? destination
      : 'plan' in destination
        ? destination.plan
        : destination.checkpoint.plan;
  const saved = runAt(destination, host.runs.value);
  const view = navigation.viewOf(saved?.plan.game ?? game);
  // A run carries its own setup, but what comes after it may need packs.
  const wanted = destination.place === 'challenge' && isFromPack(destination) ? 'all' : 'stored';
  const packs = view.descriptor.usesPacks && host.needPacks(wanted);
  if (packs && (!saved || isDue(saved.plan, launcher.today))) await packs;

  if (isLatest()) arrive(deps, navigation.viewOf(game), destination);
}

async function followPaste(deps: Deps, text: string, isLatest: () => boolean): Promise<void> {
  const { navigation, host } = deps;
  const { destination, note } = await answerPaste(host, text, navigation.page.value?.name === 'team');
  if (!isLatest()) return;
  if (destination ?? !navigation.screen.value) await goTo(deps, destination ?? { place: 'home' });
  navigation.note.value = note;
}

/** A run that is on screen already stays as it is. */
function returnTo({ navigation, launcher }: Deps, saved: Checkpoint): void {
  if (navigation.liveRun.value?.isAt(saved)) navigation.page.value = navigation.question.value = undefined;
  else launcher.openRun(navigation.viewOf(saved.plan.game), saved);
}

function arrive(
  deps: Deps,
  view: GameView,
  destination: Exclude<Destination, PageDestination | { place: 'home' | 'today' | 'connect' | 'paste' }>,
): void {
  const { navigation, launcher, host } = deps;
  switch (destination.place) {
    case 'menu':
      return navigation.show({ name: 'menu', view, mode: destination.mode });
    case 'learn':
      return navigation.show({ name: 'learn', view });
    case 'game': {
      const { mode } = destination;
      const saved = runAt(destination, host.runs.value);
      return saved ? returnTo(deps, saved) : navigation.show({ name: 'menu', view, mode });
    }
    case 'ending':
      return returnTo(deps, destination.checkpoint);
    case 'daily':
      return launcher.offer(view, dailyCode(view.descriptor, launcher.today));
    case 'challenge':
      return launcher.offer(view, destination);
    case 'trial': {
      const { plan, start } = destination;
      return start ? launcher.begin(view, plan) : navigation.show({ name: 'plan', view, plan });
    }
  }
}
