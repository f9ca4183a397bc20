import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { decidesTheDay } from '../../../src/records/daily';
import type { Plan } from '../../../src/runs/plan';
import { useAutofocus, walkButtons } from '../../kit/focus';
import type { GameView } from '../../kit/game-view';
import { mainLabel, type MenuKind, MenuLayout, type MenuAction } from '../../../src/layouts/MenuLayout';
import { SpeakerContext } from '../sound/speaker';
import { useShell } from '../state/context';
import { MainButton } from '../parts/MainButton';

interface MenuFrameProps {
  readonly view: GameView;
  /** What the main button starts. */
  readonly plan: Plan;
  /** The title of the chosen mode, where there is a choice. */
  readonly mode?: string;
  /** What there is to choose or to know first. */
  readonly children: ComponentChildren;
  readonly kind: MenuKind;
  readonly aside?: ComponentChildren;
  /** In place of the game's own. */
  readonly heading?: { readonly title: string; readonly tagline: string };
}

/** What every start menu has. */
export function MenuFrame({ view, plan, mode, children, kind, aside, heading }: MenuFrameProps): JSX.Element {
  const shell = useShell();
  const { host, navigation } = shell;
  const { id: game, title, tagline, lessons } = view.descriptor;
  const suspended = navigation.suspendedRun(plan) !== undefined;
  // A lesson may be played in another game.
  const [{ Tile }, played] = [view, navigation.viewOf(plan.game)];
  const speaker = useContext(SpeakerContext);
  useEffect(() => speaker?.prepare(view.music), [speaker, view]);

  function replaceRun(): void {
    navigation.question.value = {
      title: 'Restart this game?',
      detail: decidesTheDay({ plan }, host.scores.value.dailies)
        ? 'The paused game is the attempt that counts today. It ends here, as it stands.'
        : 'The paused game ends here.',
      yes: 'Restart',
      onYes: () => navigation.startRun(played, plan),
    };
  }

  const actions: Record<MenuAction, () => void> = {
    Restart: replaceRun,
    Rules: () => navigation.openPage({ name: 'rules', view }),
    'Best Scores': () => navigation.openPage({ name: 'scores', game, table: plan.table }),
    'All Modes': () => navigation.show({ name: 'menu', view }),
    'Daily Challenge': () => shell.go({ place: 'daily', game }),
    Learn: () => shell.go({ place: 'learn', game }),
    'Design or Import…': () => host.post({ type: 'command', name: 'editPack' }),
    Options: () => navigation.openPage({ name: 'options', view }),
  };
  const main = (
    <MainButton onClick={() => navigation.playPlan(played, plan)}>{mainLabel(suspended, mode)}</MainButton>
  );

  return (
    <MenuLayout
      {...{ game, title, tagline, kind, main, aside, ...heading }}
      isPaused={suspended}
      hasLessons={lessons !== undefined}
      act={(action) => actions[action]()}
      tile={<Tile />}
      root={useAutofocus<HTMLDivElement>()}
      onButtonKey={walkButtons}
    >
      {children}
    </MenuLayout>
  );
}
