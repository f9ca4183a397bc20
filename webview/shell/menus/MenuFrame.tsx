import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { mainLabel, type MenuAction, type MenuKind, MenuLayout } from '../../../src/layouts/MenuLayout';
import { t } from '../../../src/primitives/words';
import { decidesTheDay } from '../../../src/records/daily';
import type { Plan } from '../../../src/runs/plan';
import { useAutofocus, navigateButtons } from '../../kit/focus';
import type { GameView } from '../../kit/game-view';
import { MainButton } from '../parts/Buttons';
import { SpeakerContext } from '../sound/speaker';
import { useShell } from '../state/hooks';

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
  /** Replaces the game's own title and tagline. */
  readonly heading?: { readonly title: string; readonly tagline: string };
}

/** What every start menu has. */
export function MenuFrame({ view, plan, mode, children, kind, aside, heading }: MenuFrameProps): JSX.Element {
  const shell = useShell();
  const { host, navigation, launcher } = shell;
  const { id: game, title, tagline, lessons } = view.descriptor;
  const suspended = launcher.suspendedRun(plan) !== undefined;
  const { Tile } = view;
  // A lesson may be played in another game.
  const played = navigation.viewOf(plan.game);
  const speaker = useContext(SpeakerContext);
  useEffect(() => speaker?.prepare(view.music), [speaker, view]);

  function replaceRun(): void {
    navigation.question.value = {
      title: t('Restart this game?'),
      detail: decidesTheDay({ plan }, host.scores.value.dailies)
        ? t('The paused game is your scored attempt. Restarting ends it with its current result.')
        : t('This will end your paused game.'),
      yes: t('Restart'),
      onYes: () => launcher.startRun(played, plan),
    };
  }

  const actions: Record<MenuAction, () => void> = {
    restart: replaceRun,
    rules: () => navigation.openPage({ name: 'rules', view }),
    scores: () => navigation.openPage({ name: 'scores', game, table: plan.table }),
    modes: () => navigation.show({ name: 'menu', view }),
    daily: () => shell.go({ place: 'daily', game }),
    learn: () => shell.go({ place: 'learn', game }),
    design: () => host.post({ type: 'command', name: 'editPack' }),
    options: () => navigation.openPage({ name: 'options', view }),
  };
  const main = (
    <MainButton onClick={() => launcher.playPlan(played, plan)}>{mainLabel(suspended, mode)}</MainButton>
  );

  return (
    <MenuLayout
      {...{ game, title, tagline, kind, main, aside, ...heading }}
      isPaused={suspended}
      canDesign={host.can('editPack')}
      hasLessons={lessons !== undefined}
      act={(action) => actions[action]()}
      tile={<Tile />}
      root={useAutofocus<HTMLDivElement>()}
      onButtonKey={navigateButtons}
    >
      {children}
    </MenuLayout>
  );
}
