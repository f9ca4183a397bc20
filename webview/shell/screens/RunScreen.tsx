import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { focusOn } from '../../kit/focus';
import type { LiveRun } from '../run/live-run';
import { useShell } from '../state/context';
import { Cues } from './Cues';
import { EndingBox } from './EndingBox';
import { NoticeBox } from './Notices';
import { PauseMenu } from './PauseMenu';

export function RunScreen({ run }: { readonly run: LiveRun }): JSX.Element {
  const { Board, descriptor } = run.view;
  const phase = run.phase.value;
  const stage = useRef<HTMLDivElement>(null);
  const board = useMemo(() => <Board play={run} />, [Board, run]);

  useLayoutEffect(() => {
    // A board may have put the focus on one of its own parts.
    if (phase === 'playing' && !stage.current?.contains(document.activeElement)) focusOn(stage.current);
  }, [phase]);

  return (
    <div class="run" data-game={descriptor.id} data-phase={phase}>
      <h1 class="hidden-text">{descriptor.title}</h1>
      <div
        class="stage"
        ref={stage}
        role="application"
        aria-label={`${descriptor.title}. Escape pauses, and leads to the rules and keys.`}
        tabIndex={0}
        inert={phase !== 'playing'}
        data-autofocus
      >
        {board}
      </div>
      <Cues run={run} />
      <Overlay run={run} />
    </div>
  );
}

function Overlay({ run }: { readonly run: LiveRun }): JSX.Element | null {
  const [notice] = useShell().interruptions.notices.value;
  if (run.phase.value === 'playing') return null;
  if (run.outcome) return <EndingBox run={run} outcome={run.outcome} />;
  return notice ? <NoticeBox run={run} first={notice} /> : <PauseMenu run={run} />;
}
