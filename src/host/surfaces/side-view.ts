import * as vscode from 'vscode';
import type { Destination } from '../../protocol/destination';
import { VIEW_ID } from '../ids';
import type { Origin } from './origin';
import type { Surface } from './surface';

/** The view's `when` clause. */
const VIEW_AWAY = 'breakArcade.viewAway';
const WITHDRAWAL_TIMEOUT_MS = 1000;

const execute = (command: string, ...given: unknown[]): Thenable<unknown> =>
  vscode.commands.executeCommand(command, ...given);

/** The editors' layout gives their size in one direction only. A lone group can be turned, unseen, to give the other. */
async function roomForEditors(bothWays: boolean): Promise<string> {
  const measure = (): Thenable<unknown> => execute('vscode.getEditorLayout');
  const turn = (): Thenable<unknown> => execute('workbench.action.toggleEditorGroupLayout');
  const steps =
    bothWays && vscode.window.tabGroups.all.length === 1 ? [measure, turn, measure, turn] : [measure];
  return JSON.stringify(await Promise.all(steps.map((step) => step())));
}

/** The arcade's view. No API hides a view, or says which part of the window it has been dragged to. */
export class SideView {
  surface?: Surface;
  private destination?: Destination;
  /** Known once the present view has been hidden. */
  private isInSideBar?: boolean;
  private partWasClosed = Promise.resolve(false);
  private onGone?: () => void;

  constructor(
    private readonly origin: Origin,
    private readonly surfaceIn: (frame: vscode.WebviewView, destination?: Destination) => Surface,
  ) {}

  async open(destination?: Destination): Promise<void> {
    const { sideBar } = this.origin;
    const before = this.surface?.visible ? undefined : roomForEditors(!sideBar);
    if (destination) this.surface?.go(destination);
    if (!this.surface) this.destination = destination;
    await execute(`${VIEW_ID}.focus`);
    // A part that opens takes room from the editors.
    if (before)
      this.partWasClosed = Promise.all([before, roomForEditors(!sideBar)]).then(
        ([then, now]) => then !== now,
      );
  }

  /** Leaves the view's part as it was, as far as that can be told, and the view alive wherever it can be. */
  async hide(isWide: boolean): Promise<void> {
    const wasClosed = await this.partWasClosed;
    this.partWasClosed = Promise.resolve(false);
    if (isWide) await this.leavePanel(wasClosed);
    else if (await this.findInSideBar()) {
      await execute('workbench.view.explorer');
      if (wasClosed || this.origin.sideBar === 'closed') await execute('workbench.action.closeSidebar');
    } else if (wasClosed) await execute('workbench.action.closeAuxiliaryBar');
    if (this.surface?.visible) await this.withdraw();
  }

  adopt(frame: vscode.WebviewView): void {
    const surface = (this.surface = this.surfaceIn(frame, this.destination));
    this.destination = this.isInSideBar = undefined;
    frame.onDidChangeVisibility(() => surface.noteVisibility());
    frame.onDidDispose(() => {
      surface.dispose();
      if (this.surface === surface) this.surface = undefined;
      this.onGone?.();
    });
  }

  /** Toggling the side bar tells, and is undone if the view proves to be elsewhere. */
  private async findInSideBar(): Promise<boolean> {
    if (this.isInSideBar !== undefined) return this.isInSideBar;
    await execute('workbench.action.toggleSidebarVisibility');
    this.isInSideBar = !this.surface?.visible;
    if (!this.isInSideBar) await execute('workbench.action.toggleSidebarVisibility');
    return this.isInSideBar;
  }

  /** Left to itself, the panel would start a new terminal. */
  private async leavePanel(wasClosed: boolean): Promise<void> {
    const hasTerminal = vscode.window.activeTerminal !== undefined;
    await execute(
      wasClosed || !hasTerminal ? 'workbench.action.closePanel' : 'workbench.action.terminal.focus',
    );
  }

  /** The last resort, which destroys the page: without the view, its part shows something else. */
  private async withdraw(): Promise<void> {
    const gone = new Promise<void>((resolve) => {
      this.onGone = resolve;
      setTimeout(resolve, WITHDRAWAL_TIMEOUT_MS);
    });
    await execute('setContext', VIEW_AWAY, true);
    await gone;
    await execute('setContext', VIEW_AWAY, false);
  }
}
