import { signal } from '@preact/signals';
import type { Outcome } from '../../../src/contract/game';
import { finished, type Task } from '../../../src/primitives/task';
import type { RunHeader } from '../../../src/runs/checkpoint';
import type { ProgressCurve } from '../../../src/runs/pace';
import { nameOfRival } from '../../../src/runs/plan';
import { Playback, type Position } from '../../../src/runs/playback';
import { recordingIn } from '../../../src/sharing/replay-file';
import type { GameView, RivalBoard } from '../../kit/game-view';
import { inSlices, type Timing } from '../../kit/timing';
import type { HostLink } from '../link/host-link';

/** The player may be playing while the rival catches up, so each slice leaves room for a frame. */
const SLICE_MS = 4;

interface Deps {
  readonly host: Pick<HostLink, 'watch'>;
  readonly timing: Timing;
}

interface Playing {
  readonly name: string;
  readonly playback: Playback;
  position: Position;
}

interface RacingRun {
  readonly header: RunHeader;
  readonly ticks: number;
  readonly outcome?: Outcome;
  repaint(): void;
}

/** The replay that a run races. It follows the run's ticks and has no clock or saves of its own. */
export class RecordedRival {
  readonly curve = signal<ProgressCurve | undefined>(undefined);
  /** Set once the replay has caught up with the run, for a game that shows it. */
  readonly board = signal<RivalBoard<unknown> | undefined>(undefined);
  /** Unset while the replay loads or catches up. */
  private playing?: Playing;
  private readonly state = signal<unknown>(undefined);
  private cancelCatchUp?: () => void;
  private closed = false;

  constructor(
    private readonly view: GameView,
    private readonly run: RacingRun,
    private readonly deps: Deps,
  ) {
    void this.load();
  }

  /** Brings the board to the run's tick. Once the run is over, the board goes on to the finish that it is ranked against. */
  follow(): void {
    const { playing } = this;
    if (!playing) return;
    if (this.run.outcome && !playing.playback.isAtEnd(playing.position)) return this.catchUp(playing);
    finished(this.advance(playing));
    this.state.value = playing.position.state;
  }

  /** How many of the run's ticks can pass before the board changes. */
  restsFor(): number {
    if (!this.playing) return Infinity;
    const { playback, position } = this.playing;
    return Math.max(1, position.ticks + playback.restsFor(position) - this.run.ticks);
  }

  close(): void {
    this.closed = true;
    this.cancelCatchUp?.();
  }

  private async load(): Promise<void> {
    const { plan, seed } = this.run.header;
    const { rival } = plan;
    if (rival?.replay === undefined) return;
    // The host refuses a daily's replay until the player's own attempt has ended.
    const found = await this.deps.host.watch(rival.replay);
    if (this.closed || 'refusal' in found) return;
    // The file may have been replaced by another game since the race began.
    if (found.replay.game !== plan.game || found.replay.seed !== seed) return;
    this.curve.value = found.curve;
    if (!this.view.showsRival?.(plan.setup)) return;

    const playback = new Playback(this.view.game, recordingIn(found.replay));
    this.catchUp({ name: nameOfRival(rival), playback, position: playback.start });
  }

  /** Plays a long way between frames, and then shows the board. */
  private catchUp(playing: Playing): void {
    const show = (): void => {
      this.playing = playing;
      this.state.value = playing.position.state;
      this.board.value ??= { name: playing.name, state: this.state };
      this.run.repaint();
    };
    this.playing = undefined;
    this.cancelCatchUp = inSlices(this.advance(playing), this.deps.timing, show, SLICE_MS);
  }

  private *advance(playing: Playing): Task<void> {
    const { playback } = playing;
    while (playback.isBehind(playing.position, this.run.outcome ? Infinity : this.run.ticks)) {
      playing.position = playback.after(playing.position);
      yield;
    }
  }
}
