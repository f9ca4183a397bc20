import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { SHELL_KEYS } from '../../../src/settings/keys';
import type { Plan } from '../../../src/runs/plan';
import { useAutofocus, walkButtons } from '../../kit/focus';
import type { GameView } from '../../kit/game-view';
import { backToWork, runs } from '../host';
import { openPage, playPlan, question, startRun, suspendedRun } from '../navigation';
import { KeyCaps, Keys } from '../../kit/Keys';
import { prepareMusic } from '../sound/speaker';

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
  const { id: game, title, tagline } = view.descriptor;
  const suspended = suspendedRun(plan) !== undefined;
  useEffect(() => prepareMusic(view.music), [view]);

  function replaceRun(): void {
    question.value = {
      title: 'Start a new game?',
      detail: 'The paused game ends here. Any score that it has is kept.',
      yes: 'New Game',
      onYes: () => startRun(plan),
    };
  }

  function quit(): void {
    if (!runs.value.some((run) => run.plan.game === game)) return backToWork();
    const detail = 'Your paused game is kept for next time.';
    question.value = { title: `Quit ${title}?`, detail, yes: 'Quit', onYes: backToWork };
  }

  return (
    <div class="menu" data-game={game} data-phase="ready" ref={useAutofocus<HTMLDivElement>()}>
      <div class="menu-title">
        <span class="tile" aria-hidden="true">
          <view.Tile />
        </span>
        <div>
          <h1>{title}</h1>
          <p class="muted">{tagline}</p>
        </div>
      </div>
      <div class="menu-choice">{children}</div>
      <div class="menu-side">
        <div class="actions" onKeyDown={walkButtons}>
          <button class="primary" onClick={() => playPlan(plan)}>
            {suspended ? 'Resume' : 'New Game'}
          </button>
          {suspended && <button onClick={replaceRun}>New Game</button>}
          <button onClick={() => openPage({ name: 'rules', game })}>Rules and Controls</button>
          <button onClick={() => openPage({ name: 'scores', game, table: plan.table })}>Best Scores</button>
          {moreButtons}
          <button onClick={() => openPage({ name: 'options', game })}>Options</button>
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
