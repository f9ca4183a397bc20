import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Finding } from '../../../src/contract/coach';
import { formatClock, TICKS_PER_SECOND } from '../../../src/contract/time';
import { t, tAs } from '../../../src/primitives/words';
import type { Recording } from '../../../src/runs/run';
import { useAutofocus } from '../../kit/focus';
import type { GameView } from '../../kit/game-view';
import { Icon } from '../../kit/Icon';
import { belongsToEditor, consume } from '../../kit/keyboard';
import { theme } from '../../kit/theme';
import { browserTiming } from '../../kit/timing';
import { ReplayRun } from '../run/replay-run';
import './replay.css';

const SPEEDS = [0.5, 1, 2, 4, 8];
const STEP_FRAMES = 5 * TICKS_PER_SECOND;

/** A recording that starts to play, unless it is opened at some frame. */
export function useReplayRun(
  { game, coach }: GameView,
  recording: Recording,
  { reviews = false, frame }: { readonly reviews?: boolean; readonly frame?: number } = {},
): ReplayRun {
  const [run] = useState(() => {
    const made = new ReplayRun(game, recording, browserTiming, reviews ? coach : undefined);
    if (frame !== undefined) made.seek(frame);
    else if (!theme.peek().reducedMotion) made.play();
    return made;
  });
  useLayoutEffect(() => {
    const pause = (): void => run.pause();
    addEventListener('blur', pause);
    return () => {
      removeEventListener('blur', pause);
      run.close();
    };
  }, [run]);
  return run;
}

interface Props {
  readonly view: GameView;
  readonly run: ReplayRun;
  readonly head: ComponentChildren;
  /** Between the board and the seek bar, on which its findings are marked. */
  readonly panel?: ComponentChildren;
  readonly marked?: readonly Finding[];
  /** The buttons after the speed. */
  readonly children: ComponentChildren;
}

export function Player({
  view: { Board, descriptor },
  run,
  head,
  panel,
  marked = [],
  children,
}: Props): JSX.Element {
  const isRunning = run.isRunning.value;
  const frames = run.frames.value;
  const toggle = (): void => (run.isRunning.peek() ? run.pause() : run.play());
  const frame = useComputed(
    () => run.frame.value - (run.frame.value < run.frames.value ? run.frame.value % 6 : 0),
  );
  const clock = useComputed(() => `${formatClock(run.frame.value)} / ${formatClock(run.frames.value)}`);

  function onSliderKey(event: KeyboardEvent): void {
    const step = { ArrowLeft: -STEP_FRAMES, ArrowRight: STEP_FRAMES, ' ': 0 }[event.key];
    if (step === undefined || belongsToEditor(event)) return;
    consume(event);
    if (step === 0) toggle();
    else run.seek(run.frame.peek() + step);
  }

  return (
    <div
      class="layer replay"
      data-game={descriptor.id}
      data-phase="replay"
      ref={useAutofocus<HTMLDivElement>()}
    >
      <div class="replay-head">{head}</div>
      <div class="replay-stage">
        <div class="stage" inert>
          <Board key={run.jumps.value} play={run} />
        </div>
      </div>
      <div class="replay-foot">
        {panel}
        <div class="replay-controls">
          <button
            class="icon"
            data-autofocus
            aria-label={isRunning ? t('Pause') : tAs('a recording', 'Play')}
            onClick={toggle}
          >
            <Icon name={isRunning ? 'pause' : 'play'} />
          </button>
          <span class="replay-bar">
            {marked.map((finding, index) => (
              <i
                key={index}
                class={finding === run.shown.value ? 'shown' : undefined}
                style={{ '--at': finding.frame / Math.max(1, frames) }}
                onClick={() => run.goTo(finding)}
              />
            ))}
            <input
              type="range"
              aria-label={t('Position')}
              aria-valuetext={clock}
              min={0}
              max={frames}
              value={frame}
              onInput={({ currentTarget }) => run.seek(Number(currentTarget.value))}
              onKeyDown={onSliderKey}
            />
          </span>
          <span class="muted">{clock}</span>
          <select
            aria-label={t('Speed')}
            value={run.speed.value}
            onChange={({ currentTarget }) => (run.speed.value = Number(currentTarget.value))}
          >
            {SPEEDS.map((speed) => (
              <option key={speed} value={speed}>
                {t('{speed}×', { speed })}
              </option>
            ))}
          </select>
        </div>
        <div class="replay-more">{children}</div>
      </div>
    </div>
  );
}
