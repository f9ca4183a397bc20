import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Outcome } from '../../../src/contract/game';
import { formatResult } from '../../../src/contract/result';
import { formatClock, TICKS_PER_SECOND } from '../../../src/contract/time';
import { codeOf } from '../../../src/sharing/codes';
import { recordingIn, type Replay } from '../../../src/sharing/replay-file';
import { useAutofocus } from '../../kit/focus';
import type { GameView } from '../../kit/game-view';
import { Icon } from '../../kit/Icon';
import { belongsToEditor, consume } from '../../kit/keyboard';
import { theme } from '../../kit/theme';
import { browserTiming } from '../../kit/timing';
import { PageFrame } from '../pages/PageFrame';
import { ReplayRun } from '../run/replay-run';
import { useShell } from '../state/context';
import './replay.css';

const SPEEDS = [0.5, 1, 2, 4, 8];
const STEP_FRAMES = 5 * TICKS_PER_SECOND;

type Loaded = { readonly replay: Replay; readonly view: GameView } | { readonly refusal: string };

/** All the figures, of which the ending had room for three. */
function summaryOf({ figures = [], footnote }: Partial<Outcome> = {}): string {
  return [...figures.map(([label, value]) => `${label}\u00a0${value}`), footnote].filter(Boolean).join(' · ');
}

export function ReplayPage({ id }: { readonly id: string }): JSX.Element | null {
  const { host, navigation } = useShell();
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => {
    void host
      .watch(id)
      .then((found) =>
        setLoaded('refusal' in found ? found : { ...found, view: navigation.viewOf(found.replay.game) }),
      );
  }, [host, navigation, id]);

  if (!loaded) return null;
  return 'refusal' in loaded ? (
    <PageFrame title="No Replay" forReading>
      <p role="alert" class="refusals">
        {loaded.refusal}
      </p>
    </PageFrame>
  ) : (
    <Player id={id} {...loaded} />
  );
}

function Player({
  id,
  replay,
  view,
}: {
  readonly id: string;
  readonly replay: Replay;
  readonly view: GameView;
}): JSX.Element {
  const shell = useShell();
  const { Board, descriptor, game } = view;
  const { player, result, setup } = replay;
  const run = useMemo(() => new ReplayRun(game, recordingIn(replay), browserTiming), [game, replay]);
  useLayoutEffect(() => {
    const pause = (): void => run.pause();
    addEventListener('blur', pause);
    if (!theme.peek().reducedMotion) run.play();
    return () => {
      removeEventListener('blur', pause);
      run.close();
    };
  }, [run]);

  const isRunning = run.isRunning.value;
  const toggle = (): void => (run.isRunning.peek() ? run.pause() : run.play());
  const frame = useComputed(() => run.frame.value - (run.frame.value < run.frames ? run.frame.value % 6 : 0));
  const clock = useComputed(() => `${formatClock(run.frame.value)} / ${formatClock(run.frames)}`);

  function onSliderKey(event: KeyboardEvent): void {
    const step = { ArrowLeft: -STEP_FRAMES, ArrowRight: STEP_FRAMES, ' ': 0 }[event.key];
    if (step === undefined || belongsToEditor(event)) return;
    consume(event);
    if (step === 0) toggle();
    else run.seek(run.frame.peek() + step);
  }

  async function race(): Promise<void> {
    if (descriptor.usesPacks) await shell.host.needPacks('all');
    shell.go({
      place: 'challenge',
      ...codeOf(descriptor, replay, shell.host.packs.value),
      rival: { name: player || 'the replay', result, replay: id },
    });
  }

  return (
    <div
      class="layer replay"
      data-game={descriptor.id}
      data-phase="replay"
      ref={useAutofocus<HTMLDivElement>()}
    >
      <div class="replay-head">
        <h1>
          {descriptor.titleOf(setup)}
          {result && `, ${formatResult(result, descriptor.rankingOf(setup))}`}
          {player && (
            <span class="muted">
              {' '}
              by <bdi>{player}</bdi>
            </span>
          )}
        </h1>
        <p class="replay-figures">{summaryOf(run.outcome)}</p>
      </div>
      <div class="replay-stage">
        <div class="stage" inert>
          <Board key={run.jumps.value} play={run} />
        </div>
      </div>
      <div class="replay-controls">
        <button class="icon" data-autofocus aria-label={isRunning ? 'Pause' : 'Play'} onClick={toggle}>
          <Icon name={isRunning ? 'pause' : 'play'} />
        </button>
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={clock}
          min={0}
          max={run.frames}
          value={frame}
          onInput={({ currentTarget }) => run.seek(Number(currentTarget.value))}
          onKeyDown={onSliderKey}
        />
        <span class="muted">{clock}</span>
        <span class="replay-more">
          <select
            aria-label="Speed"
            value={run.speed.value}
            onChange={({ currentTarget }) => (run.speed.value = Number(currentTarget.value))}
          >
            {SPEEDS.map((speed) => (
              <option key={speed} value={speed}>
                {speed}×
              </option>
            ))}
          </select>
          <button onClick={() => void race()}>Race It</button>
          <button onClick={() => shell.host.post({ type: 'saveReplay', id })}>Save…</button>
        </span>
      </div>
    </div>
  );
}
