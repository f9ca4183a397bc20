import { batch, signal } from '@preact/signals';
import type { Task } from '../../../src/primitives/task';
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

/** The replay that a run races. It follows the run's ticks and has no clock or saves of its own. */
export class RecordedRival {
  readonly curve = signal<ProgressCurve | undefined>(undefined);
  /** Set once the replay has caught up with the run, for a game that shows it. */
  readonly board = signal<RivalBoard<unknown> | undefined>(undefined);
  private playing?: { readonly playback: Playback; position: Position };
  private readonly state = signal<unknown>(undefined);
  private cancelCatchUp?: () => void;
  private closed = false;

  constructor(
    private readonly view: GameView,
    private readonly run: { readonly header: RunHeader; readonly ticks: number; repaint(): void },
    private readonly deps: Deps,
  ) {
    void this.load();
  }

  /** Brings the board to the run's tick. */
  follow(): void {
    if (!this.playing) return;
    const { playback } = this.playing;
    while (playback.isBehind(this.playing.position, this.run.ticks))
      this.playing.position = playback.after(this.playing.position);
    this.state.value = this.playing.position.state;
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
    const show = (position: Position): void => {
      this.playing = { playback, position };
      batch(() => {
        this.follow();
        this.board.value = { name: nameOfRival(rival), state: this.state };
      });
      this.run.repaint();
    };
    this.cancelCatchUp = inSlices(this.catchUp(playback), this.deps.timing, show, SLICE_MS);
  }

  private *catchUp(playback: Playback): Task<Position> {
    let position = playback.start;
    while (playback.isBehind(position, this.run.ticks)) {
      position = playback.after(position);
      yield;
    }
    return position;
  }
}
