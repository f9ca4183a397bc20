import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { decidesTheDay } from '../../../src/records/daily';
import type { Plan } from '../../../src/runs/plan';
import { SHELL_KEYS } from '../../../src/settings/keys';
import { useAutofocus, walkButtons } from '../../kit/focus';
import type { GameView } from '../../kit/game-view';
import { KeyCaps, Keys } from '../../kit/Keys';
import { type MenuButton, menuButtons, MenuLayout } from '../../layouts/MenuLayout';
import { SpeakerContext } from '../sound/speaker';
import { useShell } from '../state/context';
import { MainButton } from './MainButton';

interface MenuFrameProps {
  readonly view: GameView;
  /** What New Game starts. */
  readonly plan: Plan;
  /** What there is to choose or to know first. */
  readonly children: ComponentChildren;
  readonly listing: Parameters<typeof menuButtons>[1];
}

/** What every start menu has. */
export function MenuFrame({ view, plan, children, listing }: MenuFrameProps): JSX.Element {
  const shell = useShell();
  const { host, input, navigation } = shell;
  const { id: game, title, tagline } = view.descriptor;
  const suspended = navigation.suspendedRun(plan) !== undefined;
  const { Tile } = navigation.registered(game);
  const speaker = useContext(SpeakerContext);
  useEffect(() => speaker?.prepare(view.music), [speaker, view]);

  function replaceRun(): void {
    navigation.question.value = {
      title: 'Start a new game?',
      detail: decidesTheDay({ plan }, host.scores.value.dailies)
        ? 'The paused game is the attempt that counts today. It ends here, as it stands.'
        : 'The paused game ends here.',
      yes: 'New Game',
      onYes: () => navigation.startRun(view, plan),
    };
  }

  function quit(): void {
    if (!host.runs.value.some((run) => run.plan.game === game)) return input.backToWork();
    const detail = 'Your paused game is kept for next time.';
    navigation.question.value = { title: `Quit ${title}?`, detail, yes: 'Quit', onYes: input.backToWork };
  }

  const play = (): void => navigation.playPlan(view, plan);
  const actions: Record<MenuButton, () => void> = {
    Resume: play,
    'New Game': suspended ? replaceRun : play,
    'Rules and Controls': () => navigation.openPage({ name: 'rules', view }),
    'Best Scores': () => navigation.openPage({ name: 'scores', game, table: plan.table }),
    'All Modes': () => navigation.show({ name: 'menu', view }),
    'Daily Challenge': () => shell.go({ place: 'daily', game }),
    'Design Your Own…': () => host.post({ type: 'command', name: 'newPack' }),
    'Edit Pack…': () => host.post({ type: 'command', name: 'editPack' }),
    'Import Pack…': () => host.post({ type: 'command', name: 'importPack' }),
    Options: () => navigation.openPage({ name: 'options', view }),
    Quit: quit,
  };
  const buttons = menuButtons(suspended, listing).map((label, index) => {
    const Button = index === 0 ? MainButton : 'button';
    return (
      <Button key={label} onClick={actions[label]}>
        {label}
      </Button>
    );
  });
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
      {...{ game, title, tagline, buttons, hints }}
      tile={<Tile />}
      root={useAutofocus<HTMLDivElement>()}
      onButtonKey={walkButtons}
    >
      {children}
    </MenuLayout>
  );
}
