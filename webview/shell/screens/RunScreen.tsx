import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { focusOn } from '../../kit/focus';
import { notice } from '../navigation';
import { banner } from '../run/cues';
import type { LiveRun } from '../run/live-run';
import { prepareMusic } from '../sound/speaker';
import { EndingBox } from './EndingBox';
import { NoticeBox } from './NoticeBox';
import { PauseMenu } from './PauseMenu';

export function RunScreen({ run }: { readonly run: LiveRun }): JSX.Element {
  const { Board, descriptor } = run.view;
  const phase = run.phase.value;
  const stage = useRef<HTMLDivElement>(null);
  const board = useMemo(() => <Board play={run} />, [Board, run]);
  useEffect(() => prepareMusic(run.view.music), [run]);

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
        aria-label={`${descriptor.title}. Escape pauses.`}
        tabIndex={0}
        inert={phase !== 'playing'}
        data-autofocus
      >
        {board}
      </div>
      <Flourishes run={run} />
      <Overlay run={run} />
    </div>
  );
}

function Overlay({ run }: { readonly run: LiveRun }): JSX.Element | null {
  if (run.phase.value === 'playing') return null;
  if (run.ending) return <EndingBox run={run} ending={run.ending} />;
  return notice.value ? <NoticeBox run={run} told={notice.value} /> : <PauseMenu run={run} />;
}

function Flourishes({ run }: { readonly run: LiveRun }): JSX.Element | null {
  if (run.countingIn.value) {
    return (
      <div class="count-in" aria-hidden="true">
        Ready
      </div>
    );
  }
  if (!banner.value) return null;
  const { serial, headline, detail } = banner.value;
  return (
    <div key={serial} class="banner" aria-hidden="true">
      <strong>{headline}</strong>
      {detail && <span>{detail}</span>}
    </div>
  );
}
