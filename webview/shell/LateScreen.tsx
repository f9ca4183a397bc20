import type { JSX } from 'preact';
import { HistoryPage } from './history/HistoryPage';
import { ScoresPage } from './history/ScoresPage';
import { Home } from './menus/Home';
import { LearnMenu } from './menus/LearnMenu';
import { StartMenu } from './menus/StartMenu';
import { ReplayPage } from './replay/ReplayPage';
import { SolutionPage } from './replay/SolutionPage';
import type { Late } from './state/screens';
import { TeamPage } from './team/TeamPage';

/** The screens that a link to the standalone page does not need. They load along with the other games' views. */
export function LateScreen({ shown }: { readonly shown: Late }): JSX.Element {
  switch (shown.name) {
    case 'home':
      return <Home />;
    case 'menu':
      return <StartMenu view={shown.view} mode={shown.mode} />;
    case 'learn':
      return <LearnMenu view={shown.view} />;
    case 'scores':
      return <ScoresPage {...shown} />;
    case 'history':
      return <HistoryPage {...shown} />;
    case 'team':
      return <TeamPage {...shown} />;
    case 'replay':
      return <ReplayPage key={shown.id} opened={shown} />;
    case 'solution':
      return <SolutionPage failed={shown.failed} />;
  }
}
