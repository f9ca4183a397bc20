import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { decidesTheDay } from '../../../src/records/daily';
import type { Plan } from '../../../src/runs/plan';
import { SHELL_KEYS } from '../../../src/settings/keys';
import { useAutofocus, walkButtons } from '../../kit/focus';
import type { GameView } from '../../kit/game-view';
import { KeyCaps, Keys } from '../../kit/Keys';
import { SpeakerContext } from '../sound/speaker';
import { useShell } from '../state/context';
import { MainButton } from './MainButton';

interface MenuFrameProps {
  readonly view: GameView;
  /** What New Game starts. */
  readonly plan: Plan;
  /** What there is to choose or to know first. */
  readonly children: ComponentChildren;
  readonly moreButtons: ComponentChildren;
}

/** What every start menu has. */
export function MenuFrame({ view, plan, children, moreButtons }: MenuFrameProps): JSX.Element {
  const { host, input, navigation } = useShell();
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

  return (
    <div class="menu" data-game={game} data-phase="ready" ref={useAutofocus<HTMLDivElement>()}>
      <div class="menu-title">
        <span class="tile" aria-hidden="true">
          <Tile />
        </span>
        <div>
          <h1>{title}</h1>
          <p class="muted">{tagline}</p>
        </div>
      </div>
      <div class="menu-choice">{children}</div>
      <div class="menu-side">
        <div class="actions" onKeyDown={walkButtons}>
          <MainButton onClick={() => navigation.playPlan(view, plan)}>
            {suspended ? 'Resume' : 'New Game'}
          </MainButton>
          {suspended && <button onClick={replaceRun}>New Game</button>}
          <button onClick={() => navigation.openPage({ name: 'rules', view })}>Rules and Controls</button>
          <button onClick={() => navigation.openPage({ name: 'scores', game, table: plan.table })}>
            Best Scores
          </button>
          {moreButtons}
          <button onClick={() => navigation.openPage({ name: 'options', descriptor: view.descriptor })}>
            Options
          </button>
          <button onClick={quit}>Quit</button>
        </div>
        <p class="hints">
          <span>
            <KeyCaps codes={['Enter']} /> plays
          </span>
          <span>
            <Keys game={SHELL_KEYS} controls={['mute']} /> mutes
          </span>
        </p>
      </div>
    </div>
  );
}
