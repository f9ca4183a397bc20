import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Tagged } from '../../../src/contract/game';
import { PAUSE_BUTTONS } from '../../../src/layouts/BoxLayout';
import { t } from '../../../src/primitives/words';
import { backLabel } from '../../../src/runs/plan';
import { SHELL_KEYS } from '../../../src/settings/keys';
import { device } from '../../kit/controls/device';
import { KeyCaps, Keys } from '../../kit/controls/Keys';
import { focusOn } from '../../kit/focus';
import { rich } from '../../kit/rich';
import { useElapsed } from '../../kit/timing';
import { EndingBox } from '../ending/EndingBox';
import { MainButton } from '../parts/Buttons';
import { Box } from '../parts/Containers';
import type { LiveRun } from '../run/live-run';
import { giveUpForSolution, skipExercise } from '../state/coaching';
import { useShell } from '../state/hooks';
import { NoticeBox } from '../work/Notices';
import { Cues } from './Cues';
import { Lesson } from './Lesson';

function PauseMenu({ run }: { readonly run: LiveRun }): JSX.Element {
  const shell = useShell();
  const { host, input, navigation, launcher } = shell;
  const { plan } = run.header;
  const view = run.home;

  function endRun(): void {
    const detail = t('This will end the game. Any score so far is kept.');
    const onYes = (): void => run.resign();
    if (plan.trial) onYes();
    else navigation.question.value = { title: t('End this run?'), detail, yes: t('End Run'), onYes };
  }

  function resumeWith(action: Tagged): void {
    run.resume();
    run.act(action);
  }

  const actions = {
    restart: () => launcher.restart(run),
    end: endRun,
    rules: () => navigation.openPage({ name: 'rules', view }),
    options: () => navigation.openPage({ name: 'options', view }),
    menu: () => launcher.leaveRun(),
    work: input.backToWork,
  };
  const buttons = (
    <>
      <MainButton onClick={() => run.resume()}>{t('Resume')}</MainButton>
      {run.view.pauseActions?.(run.state.value).map(({ label, action }) => (
        <button key={label} onClick={() => resumeWith(action)}>
          {label}
        </button>
      ))}
      {(Object.keys(PAUSE_BUTTONS) as (keyof typeof actions)[])
        .filter((action) => action !== 'work' || host.isInEditor)
        .map((action) => (
          <button key={action} onClick={actions[action]}>
            {action === 'menu' ? backLabel(plan) : PAUSE_BUTTONS[action]}
          </button>
        ))}
      {run.teacher && <button onClick={() => void skipExercise(shell, run)}>{t('Skip Exercise')}</button>}
    </>
  );
  const hints = (
    <p class="hints">
      {device.value !== 'touch' && (
        <span>{rich(t('{keys} resume'), { keys: <Keys game={SHELL_KEYS} controls={['pause']} /> })}</span>
      )}
      {device.value === 'keys' && host.isInEditor && (
        <span>{rich(t('{keys} back to work'), { keys: <KeyCaps codes={['Escape']} /> })}</span>
      )}
    </p>
  );
  return (
    <Box class="pause" title={t('Paused')} buttons={buttons} footer={hints} ready={!run.guard.isUp.value} />
  );
}

/** The ending waits this long, so that the player can see the last move. */
const LAST_MOVE_MS = 300;

export function RunScreen({ run }: { readonly run: LiveRun }): JSX.Element {
  const shell = useShell();
  const { Board, descriptor } = run.view;
  const { title } = run.home.descriptor;
  const phase = run.phase.value;
  const [wasOver] = useState(phase === 'over');
  const hasResult = useElapsed(LAST_MOVE_MS, phase === 'over') || wasOver;
  const stage = useRef<HTMLDivElement>(null);
  const board = useMemo(() => <Board play={run} />, [Board, run]);

  useLayoutEffect(() => {
    // A board may have put the focus on one of its own parts.
    if (phase === 'playing' && !stage.current?.contains(document.activeElement)) focusOn(stage.current);
  }, [phase]);
  useLayoutEffect(
    () => run.requests.solution.event(() => giveUpForSolution(shell, run)).dispose,
    [shell, run],
  );

  return (
    <div
      class={hasResult ? 'run has-result' : 'run'}
      data-game={descriptor.id}
      data-phase={phase}
      data-guarded={run.guard.isUp.value || undefined}
    >
      <h1 class="hidden-text">{title}</h1>
      <div
        class="stage"
        ref={stage}
        role="application"
        aria-label={t('{title}. Press Escape to pause and view the rules and controls.', { title })}
        tabIndex={0}
        inert={phase !== 'playing'}
        data-autofocus
      >
        {board}
      </div>
      <Cues run={run} />
      {!hasResult && <Lesson key={run.header.id} run={run} />}
      {phase === 'paused' && <Pause run={run} />}
      {hasResult && run.outcome && <EndingBox run={run} outcome={run.outcome} />}
    </div>
  );
}

function Pause({ run }: { readonly run: LiveRun }): JSX.Element {
  const [notice] = useShell().interruptions.notices.value;
  return notice ? <NoticeBox run={run} first={notice} /> : <PauseMenu run={run} />;
}
