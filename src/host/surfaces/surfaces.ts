import * as vscode from 'vscode';
import type { Destination } from '../../protocol/destination';
import type { ToPage } from '../../protocol/to-page';
import type { OPEN_IN } from '../../settings/general';
import { loadPage } from './page';
import { Surface, type Place, type SurfaceOwner } from './surface';

const PANEL_TYPE = 'breakArcade.panel';
const VIEW_ID = 'breakArcade.view';
/** The view's `when` clause. */
const VIEW_AWAY = 'breakArcade.viewAway';
const TITLE = 'Break Arcade';
const HIDE_TIMEOUT_MS = 1000;

export type OpenIn = (typeof OPEN_IN)['default'];

/** The two places where the arcade shows: one editor panel and one side-bar view. */
export class Surfaces implements vscode.Disposable {
  /** Where the player last was. */
  lastPlace?: Place;
  private panel?: { readonly frame: vscode.WebviewPanel; readonly surface: Surface };
  private view?: Surface;
  private forNextView?: Destination;
  private onViewGone?: () => void;
  private readonly registrations: vscode.Disposable;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly owner: SurfaceOwner,
  ) {
    this.registrations = vscode.Disposable.from(
      vscode.window.registerWebviewViewProvider(VIEW_ID, {
        resolveWebviewView: (view) => this.adoptView(view),
      }),
      vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, {
        deserializeWebviewPanel: (panel) => {
          // A restored tab wakes only when it is shown, and by then there may be a new panel.
          if (this.panel) this.panel.frame.dispose();
          this.adoptPanel(panel);
          return Promise.resolve();
        },
      }),
    );
  }

  get visible(): Surface[] {
    return this.all.filter(({ visible }) => visible);
  }

  /** The surface that a command is about. */
  get current(): Surface | undefined {
    const { visible } = this;
    return (
      visible.find(({ focused }) => focused) ??
      visible.find(({ place }) => place === this.lastPlace) ??
      visible[0]
    );
  }

  broadcast(message: ToPage, except?: Surface): void {
    for (const surface of this.all) if (surface !== except) surface.send(message);
  }

  async open(where: OpenIn, destination: Destination): Promise<void> {
    const place = where === 'sideBar' ? where : 'editor';
    const other = this.all.find((surface) => surface.place !== place);
    if (other?.visible) {
      await other.settle();
      other.send({ type: 'standDown' });
    }
    this.lastPlace = place;
    if (where === 'sideBar') await this.openView(destination);
    else this.openPanel(where === 'beside', destination);
  }

  /** Saves any run there, puts the surface out of sight, and resolves to what it was showing. */
  async close(surface: Surface): Promise<Destination | undefined> {
    const whereabouts = await surface.settle();
    this.lastPlace = surface.place;
    if (surface.place === 'editor') this.panel?.frame.dispose();
    else await this.hideView();
    return whereabouts;
  }

  dispose(): void {
    this.registrations.dispose();
  }

  private get all(): Surface[] {
    return [this.panel?.surface, this.view].filter((surface) => surface !== undefined);
  }

  private openPanel(beside: boolean, destination: Destination): void {
    const { Active, Beside } = vscode.ViewColumn;
    if (this.panel) {
      const { frame } = this.panel;
      const coversWork =
        frame.viewColumn === vscode.window.tabGroups.activeTabGroup.viewColumn && !frame.active;
      frame.reveal(beside && coversWork ? Beside : undefined);
    } else {
      this.adoptPanel(vscode.window.createWebviewPanel(PANEL_TYPE, TITLE, beside ? Beside : Active));
    }
    this.panel?.surface.go(destination);
  }

  private adoptPanel(frame: vscode.WebviewPanel): void {
    const surface = new Surface('editor', frame, this.owner);
    this.panel = { frame, surface };
    frame.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    loadPage(frame.webview, this.extensionUri, 'arcade', TITLE);
    frame.onDidChangeViewState(() => surface.noteVisibility());
    frame.onDidDispose(() => {
      surface.dispose();
      if (this.panel?.frame === frame) this.panel = undefined;
    });
  }

  private async openView(destination: Destination): Promise<void> {
    if (this.view) this.view.go(destination);
    else this.forNextView = destination;
    await vscode.commands.executeCommand(`${VIEW_ID}.focus`);
  }

  private adoptView(frame: vscode.WebviewView): void {
    const surface = (this.view = new Surface('sideBar', frame, this.owner));
    if (this.forNextView) surface.go(this.forNextView);
    this.forNextView = undefined;
    loadPage(frame.webview, this.extensionUri, 'arcade', TITLE);
    frame.onDidChangeVisibility(() => surface.noteVisibility());
    frame.onDidDispose(() => {
      surface.dispose();
      if (this.view === surface) this.view = undefined;
      this.onViewGone?.();
    });
  }

  /**
   * No API hides a view or says which part it has been dragged to, so closing the side bar could close the
   * wrong thing. Withdrawing the view for a moment makes its part, wherever that is, show something else.
   */
  private async hideView(): Promise<void> {
    const gone = new Promise<void>((resolve) => {
      this.onViewGone = resolve;
      setTimeout(resolve, HIDE_TIMEOUT_MS);
    });
    await vscode.commands.executeCommand('setContext', VIEW_AWAY, true);
    await gone;
    await vscode.commands.executeCommand('setContext', VIEW_AWAY, false);
  }
}
