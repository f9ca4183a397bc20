import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { decidesTheDay } from '../../../src/records/daily';
import type { Plan } from '../../../src/runs/plan';
import { SHELL_KEYS } from '../../../src/settings/keys';
import { useAutofocus, walkButtons } from '../../kit/focus';
import type { GameView } from '../../kit/game-view';
import { KeyCaps, Keys } from '../../kit/Keys';
import {
  mainLabel,
  type MenuKind,
  MenuLayout,
  type MenuLink,
  menuLinks,
} from '../../../src/layouts/MenuLayout';
import { SpeakerContext } from '../sound/speaker';
import { useShell } from '../state/context';
import { MainButton } from './MainButton';

interface MenuFrameProps {
  readonly view: GameView;
  /** What the main button starts. */
  readonly plan: Plan;
  /** The title of the chosen mode, where there is a choice. */
  readonly mode?: string;
  /** What there is to choose or to know first. */
  readonly children: ComponentChildren;
  readonly kind: MenuKind;
}

/** What every start menu has. */
export function MenuFrame({ view, plan, mode, children, kind }: MenuFrameProps): JSX.Element {
  const shell = useShell();
  const { host, input, navigation } = shell;
  const { id: game, title, tagline } = view.descriptor;
  const suspended = navigation.suspendedRun(plan) !== undefined;
  const { Tile } = navigation.viewOf(game);
  const speaker = useContext(SpeakerContext);
  useEffect(() => speaker?.prepare(view.music), [speaker, view]);

  function replaceRun(): void {
    navigation.question.value = {
      title: 'Restart this game?',
      detail: decidesTheDay({ plan }, host.scores.value.dailies)
        ? 'The paused game is the attempt that counts today. It ends here, as it stands.'
        : 'The paused game ends here.',
      yes: 'Restart',
      onYes: () => navigation.startRun(view, plan),
    };
  }

  const actions: Record<MenuLink, () => void> = {
    Restart: replaceRun,
    'Rules and Controls': () => navigation.openPage({ name: 'rules', view }),
    'Best Scores': () => navigation.openPage({ name: 'scores', game, table: plan.table }),
    'All Modes': () => navigation.show({ name: 'menu', view }),
    'Daily Challenge': () => shell.go({ place: 'daily', game }),
    'Design or Import…': () => host.post({ type: 'command', name: 'editPack' }),
    Options: () => navigation.openPage({ name: 'options', view }),
    'Back to Work': input.backToWork,
  };
  const main = (
    <MainButton onClick={() => navigation.playPlan(view, plan)}>{mainLabel(suspended, mode)}</MainButton>
  );
  const links = menuLinks(suspended, kind).map((label) => (
    <button key={label} onClick={actions[label]}>
      {label}
    </button>
  ));
  const hints = (
    <>
      <span>
        <KeyCaps codes={['Enter']} /> plays
      </span>
      <span>
        <Keys game={SHELL_KEYS} controls={['mute']} /> mutes
      </span>
    </>
  );

  return (
    <MenuLayout
      {...{ game, title, tagline, kind, main, links, hints }}
      tile={<Tile />}
      root={useAutofocus<HTMLDivElement>()}
      onButtonKey={walkButtons}
    >
      {children}
    </MenuLayout>
  );
}
