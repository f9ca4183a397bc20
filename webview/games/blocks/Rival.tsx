import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { ComponentChildren, JSX, Ref } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatResult } from '../../../src/contract/result';
import { engine } from '../../../src/games/blocks/game';
import { rulesAt } from '../../../src/games/blocks/model/rules';
import { screenSize } from '../../../src/games/blocks/model/screen';
import type { Strength } from '../../../src/games/blocks/model/setup';
import type { State } from '../../../src/games/blocks/model/state';
import { incomingLines } from '../../../src/games/blocks/play/garbage';
import { formatInteger, t } from '../../../src/primitives/words';
import type { RivalBoard } from '../../kit/game-view';
import { theme } from '../../kit/theme';
import type { BlocksPlay } from './input/play';
import type { Steering } from './input/steering';
import { cellIn, type StageSize } from './layout';
import { useRate } from './panels/Stats';
import { Well } from './Well';
import './rival.css';

export type Mood = 'calm' | 'smug' | 'worried';

/** Each head is drawn in a square of 32 units, around the same eyes and mouth. */
const RIVALS: Readonly<Record<Strength, { name: string; hue: string; head: string }>> = {
  1: { name: t('Duck'), hue: 'yellow', head: 'M16 6a12 12 0 1 0 .01 0zM14 7q-1-5 4-5q-2 2 0 5z' },
  2: {
    name: t('Linter'),
    hue: 'teal',
    head: 'M9 8h14q5 0 5 5v12q0 5-5 5h-14q-5 0-5-5v-12q0-5 5-5zM15 9v-4a2 2 0 1 1 2 0v4z',
  },
  3: { name: t('Daemon'), hue: 'purple', head: 'M4 2l7 7h10l7-7v18q0 10-12 10t-12-10z' },
  4: { name: t('Kernel'), hue: 'red', head: 'M4 3l6 5 6-6 6 6 6-5v21l-6 6h-12l-6-6z' },
  5: { name: t('Root'), hue: 'orange', head: 'M16 1l5 7 8-3-2 9v9l-11 8-11-8v-9l-2-9 8 3z' },
};

const FEATURES: Readonly<Record<Mood, string>> = {
  calm: 'M11.5 16v2M20.5 16v2M13 23.5q3 2 6 0',
  smug: 'M9.5 16l4 1.5M22.5 16l-4 1.5M12 23q5 3.5 9-1',
  worried: 'M11.5 15v3M20.5 15v3M12 25q2-3 4-1t4-1',
};

function RivalFace({ strength, mood }: { readonly strength: Strength; readonly mood: Mood }): JSX.Element {
  const { hue, head } = RIVALS[strength];
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      <path d={head} fill={`var(--arcade-${hue})`} />
      <path d={FEATURES[mood]} fill="none" stroke="var(--arcade-ground)" stroke-width={2.2} />
    </svg>
  );
}

const ATTACK_MS = 350;
const WORRYING_ROWS = 12;

interface Props {
  readonly play: BlocksPlay;
  readonly steering: Steering;
  /** The room for the well. */
  readonly room: StageSize;
}

interface RivalProps extends Props {
  readonly state: ReadonlySignal<State>;
  readonly label: string;
  readonly root?: Ref<HTMLDivElement>;
  /** The caption. */
  readonly children: ComponentChildren;
}

/** Another player's well, small and read-only. It is painted in the player's own frames, and has no effects. */
function Rival({ play, steering, room, state, label, root, children }: RivalProps): JSX.Element {
  const theirs = useMemo(
    (): BlocksPlay => ({
      state,
      phase: play.phase,
      act: () => undefined,
      control: () => undefined,
      onEvent: () => () => undefined,
      onFrame: (paint) => play.onFrame((_, frame) => paint(state.peek(), frame)),
      repaint: () => play.repaint(),
    }),
    [play, state],
  );
  // In a custom game the rival may be on another level, whose well lies another way.
  const rules = useComputed(() => rulesAt(state.value)).value;
  const board = screenSize(rules.size, rules.direction);
  const style = {
    '--cell': `${cellIn(room, board)}px`,
    '--columns': board.columns,
    '--rows': board.rows,
    '--room-width': `${room.width}px`,
    '--room-height': `${room.height}px`,
  };
  return (
    <div ref={root} class="tetris-rival" role="group" aria-label={label} style={style}>
      <div class="tetris-rival-name">{children}</div>
      <Well play={theirs} rules={rules} steering={{ ...steering, tags: undefined }} />
    </div>
  );
}

function progressOf(state: State): string {
  const { clock, goal } = rulesAt(state);
  const progress = formatInteger(engine.progress(state));
  return clock === 'countsUp' && goal ? `${progress}/${goal}` : progress;
}

/** How the run ended: its result, or else why it has none. */
function finishOf(state: State): string | undefined {
  const outcome = engine.outcome(state);
  return outcome && (outcome.result ? formatResult(outcome.result) : outcome.headline);
}

/** The replay that the player races, with its lines or score, and then its finish. */
export function ReplayRival({ raced, ...props }: Props & { readonly raced: RivalBoard<State> }): JSX.Element {
  const { name, state } = raced;
  const { play } = props;
  const progress = useComputed(() => progressOf(state.value));
  const finish = useComputed(() => finishOf(state.value)).value;
  useLayoutEffect(() => {
    if (finish !== undefined && play.phase.peek() === 'playing')
      play.cue?.({ say: t('{name} finished: {result}', { name, result: finish }) });
  }, [play, name, finish]);
  return (
    <Rival {...props} state={state} label={name}>
      <bdi title={name}>{name}</bdi>
      {finish === undefined ? (
        <span class="tetris-rival-progress">{progress}</span>
      ) : (
        <span class="tetris-rival-progress finished">{finish}</span>
      )}
    </Rival>
  );
}

/** Sends a bolt from the middle of one well to the foot of the other. */
function showAttack(rival: HTMLElement, isOurs: boolean, lines: number): void {
  const wells = [...(rival.parentElement?.querySelectorAll('.tetris-well') ?? [])].map((well) =>
    well.getBoundingClientRect(),
  );
  const [from, to] = isOurs ? wells : wells.toReversed();
  if (!from || !to) return;
  const origin = rival.getBoundingClientRect();
  const at = (x: number, y: number): Keyframe => ({ translate: `${x - origin.left}px ${y - origin.top}px` });
  const bolt = Object.assign(document.createElement('b'), {
    className: isOurs ? 'tetris-bolt ours' : 'tetris-bolt',
    textContent: lines,
    ariaHidden: 'true',
  });
  rival.append(bolt);
  const way = [at(from.left + from.width / 2, from.top + from.height / 2), at(to.left, to.bottom - 12)];
  bolt.animate(way, { duration: ATTACK_MS, easing: 'ease-in' }).onfinish = () => bolt.remove();
}

export function ComputerRival(props: Props): JSX.Element | null {
  const { play } = props;
  const state = useComputed(() => play.state.value.rival?.side ?? play.state.value);
  const root = useRef<HTMLDivElement>(null);
  const apm = useRate(state, 'apm');
  const mood = useComputed((): Mood => {
    if (state.value.well.rows.length > WORRYING_ROWS) return 'worried';
    return incomingLines(play.state.value) > 0 || play.state.value.well.rows.length > WORRYING_ROWS
      ? 'smug'
      : 'calm';
  }).value;
  useLayoutEffect(
    () =>
      play.onEvent((event) => {
        if (
          (event.type === 'sent' || event.type === 'received') &&
          root.current &&
          !theme.peek().reducedMotion
        )
          showAttack(root.current, event.type === 'sent', event.lines);
      }),
    [play],
  );
  const { setup } = play.state.peek();
  if (setup.mode !== 'versus') return null;
  const { name } = RIVALS[setup.strength];
  return (
    <Rival {...props} state={state} root={root} label={t('{name}, the computer', { name })}>
      <RivalFace strength={setup.strength} mood={mood} />
      <span aria-hidden="true">{name}</span>
      <span class="tetris-rival-rate">
        {apm} {t('APM')}
      </span>
    </Rival>
  );
}
