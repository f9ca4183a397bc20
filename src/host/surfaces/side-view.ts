import * as vscode from 'vscode';
import type { Surface } from '../../arcade/link/surface';
import type { Destination } from '../../protocol/destination';
import { VIEW_ID } from '../ids';
import type { BreakTracker } from './break-tracker';
import {
  closeAtNextKey,
  replaceableSideBar,
  showContainer,
  showWithoutFocus,
  type SideBarState,
} from './side-bar';

const layout = async (): Promise<string> =>
  JSON.stringify(await vscode.commands.executeCommand('vscode.getEditorLayout'));
const rotate = (): Thenable<unknown> =>
  vscode.commands.executeCommand('workbench.action.toggleEditorGroupLayout');

/** The editors' layout gives their size in one direction only. A lone group can be rotated, unseen, to give the other. */
async function measure(mayRotate: boolean): Promise<{ along: string; across?: string }> {
  if (!mayRotate || vscode.window.tabGroups.all.length > 1) return { along: await layout() };
  const [along, , across] = await Promise.all([layout(), rotate(), layout(), rotate()]);
  return { along, across };
}

/** Notes the room that the editors have, which is the only sign of what else is open. The function tells whether they have it again. */
function noteRoom(mayRotate: () => boolean): () => Promise<boolean> {
  const measuring = measure(mayRotate());
  return async () => {
    const before = await measuring;
    const now = await measure(mayRotate());
    return before.along === now.along && (!before.across || !now.across || before.across === now.across);
  };
}

/** The view's `when` clause. */
const VIEW_AWAY = 'breakArcade.viewAway';
const WITHDRAWAL_TIMEOUT_MS = 1000;

const execute = (command: string, ...given: unknown[]): Thenable<unknown> =>
  vscode.commands.executeCommand(command, ...given);

/** The arcade's view. No API hides a view, or says which part of the window it has been dragged to. */
export class SideView {
  surface?: Surface;
  /** The view last appeared by itself, and the player has not turned to it since. Its page must not take the focus. */
  isUninvited = false;
  private destination?: Destination;
  /** Known once the present view has been hidden. */
  private isInSideBar?: boolean;
  /** Tells whether the editors have the room that they had before the view was opened. */
  private isRoomAsBefore?: () => Promise<boolean>;
  private onGone?: () => void;
  /** What the side bar showed before the view appeared by itself, for as long as the view stays in sight. */
  private replaced?: SideBarState;
  private closing?: vscode.Disposable;

  constructor(
    private readonly tracker: BreakTracker,
    private readonly surfaceIn: (frame: vscode.WebviewView, destination?: Destination) => Surface,
  ) {}

  /** The view is uninvited, and still in sight. */
  get isUntouched(): boolean {
    return this.replaced !== undefined && this.isUninvited;
  }

  /** Shows the view without the focus, unless that could disturb the user. */
  async appear(destination: Destination): Promise<void> {
    this.closing?.dispose();
    const replaced = await replaceableSideBar();
    if (!replaced || this.isVisible()) return;
    this.replaced = replaced;
    this.isUninvited = true;
    this.isRoomAsBefore = undefined;
    // A break that the player just walked away from is over.
    this.tracker.isOnBreak = false;
    this.goTo(destination);
    await showWithoutFocus(VIEW_ID);
  }

  /** Undoes `appear`, unless the player has turned to the view or put it away. */
  async disappear(): Promise<void> {
    if (!this.isUntouched) return;
    const { replaced } = this;
    this.replaced = undefined;
    await showContainer(replaced);
    if (replaced === 'closed') this.closing = closeAtNextKey();
  }

  async open(destination?: Destination): Promise<void> {
    this.isUninvited = false;
    // Rotating a group gives it the focus, which would take what is being typed elsewhere.
    if (!this.surface?.visible)
      this.isRoomAsBefore = noteRoom(() => !this.tracker.sideBar && this.tracker.part === 'editor');
    if (destination) this.goTo(destination);
    await execute(`${VIEW_ID}.focus`);
    this.surface?.send({ type: 'focus' });
  }

  /** Leaves the view's part as it was, as far as that can be told, and the view alive wherever it can be. */
  async hide(isWide: boolean): Promise<void> {
    // What is typed from now on is for the work, so nothing below takes the focus.
    if (!this.isVisible()) return;
    const { replaced } = this;
    if (isWide) await this.leavePanel();
    else if (await this.findInSideBar()) await this.leaveSideBar(replaced);
    this.isRoomAsBefore = undefined;
    if (this.isVisible()) await this.withdraw();
  }

  private goTo(destination: Destination): void {
    if (this.surface) this.surface.go(destination);
    else this.destination = destination;
  }

  private isVisible(): boolean {
    return this.surface?.visible ?? false;
  }

  adopt(frame: vscode.WebviewView): void {
    const surface = this.surfaceIn(frame, this.destination);
    this.surface = surface;
    this.destination = undefined;
    this.isInSideBar = undefined;
    frame.onDidChangeVisibility(() => {
      if (!frame.visible) this.replaced = undefined;
      surface.noteVisibility();
    });
    frame.onDidDispose(() => {
      this.replaced = undefined;
      surface.dispose();
      if (this.surface === surface) this.surface = undefined;
      this.onGone?.();
    });
  }

  /** Toggles the side bar to see whether that hides the view, and toggles it back if the view is elsewhere. */
  private async findInSideBar(): Promise<boolean> {
    if (this.isInSideBar !== undefined) return this.isInSideBar;
    await execute('workbench.action.toggleSidebarVisibility');
    this.isInSideBar = !this.surface?.visible;
    if (!this.isInSideBar) await execute('workbench.action.toggleSidebarVisibility');
    return this.isInSideBar;
  }

  private async leaveSideBar(replaced?: SideBarState): Promise<void> {
    await showContainer(replaced);
    if (replaced === 'closed' || this.tracker.sideBar === 'closed')
      await execute('workbench.action.closeSidebar');
    else if (
      !this.tracker.sideBar &&
      (await this.isRoomAsBefore?.()) === false &&
      !(await this.closePart('closeSidebar'))
    )
      await showContainer();
  }

  /** Left to itself, the panel would start a new terminal. */
  private async leavePanel(): Promise<void> {
    this.tracker.notePanelTaken();
    if (!(await this.closePart('closePanel'))) vscode.window.activeTerminal?.show(true);
  }

  /** Closes a part of the window, and tells whether it was also closed before the break. */
  private async closePart(action: string): Promise<boolean> {
    await execute(`workbench.action.${action}`);
    return (await this.isRoomAsBefore?.()) ?? false;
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
