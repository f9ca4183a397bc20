import * as vscode from 'vscode';
import type { Destination } from '../../protocol/destination';
import type { OPEN_IN } from '../../settings/general';
import { PANEL_TYPE } from '../ids';
import type { Origin } from './origin';
import { ArcadePage, pageOptions } from './page';
import { SideView } from './side-view';
import { type Area, Surface, type SurfaceOwner } from '../link/surface';

const TITLE = 'Break Arcade';

export type OpenIn = (typeof OPEN_IN)['default'];

/** The two places where the arcade shows: one editor panel and one side-bar view. */
export class Surfaces {
  /** Where the player last was. */
  lastArea?: Area;
  private panel?: { readonly frame: vscode.WebviewPanel; readonly surface: Surface };
  readonly view: SideView;
  /** The tabs of replay files. Each is an arcade like any other, which starts at its replay. */
  private readonly fileTabs = new Map<Surface, vscode.WebviewPanel>();
  private readonly page: ArcadePage;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly owner: SurfaceOwner,
    private readonly origin: Origin,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.view = new SideView(origin, (frame, destination) => this.surfaceIn('sideBar', frame, destination));
    this.page = new ArcadePage(extensionUri);
  }

  /** A restored tab wakes only when it is shown, and by then there may be a new panel. */
  restorePanel(frame: vscode.WebviewPanel): void {
    this.panel?.frame.dispose();
    this.adoptPanel(frame);
  }

  showInFileTab(frame: vscode.WebviewPanel, destination: Destination): void {
    const surface = this.surfaceIn('editor', frame, destination);
    this.fileTabs.set(surface, frame);
    frame.onDidChangeViewState(() => surface.noteVisibility());
    frame.onDidDispose(() => {
      this.fileTabs.delete(surface);
      surface.dispose();
    });
  }

  get visible(): Surface[] {
    return this.all.filter(({ visible }) => visible);
  }

  /** The surface that a command is about. */
  get current(): Surface | undefined {
    const { visible } = this;
    return (
      visible.find(({ focused }) => focused) ??
      visible.find(({ area }) => area === this.lastArea) ??
      visible[0]
    );
  }

  async open(wanted: OpenIn, destination: Destination): Promise<void> {
    // What was played in a dead tab is held in the tabs' own storage, which only another tab can read.
    const where = (await this.closeDeadTab()) && wanted === 'sideBar' ? 'editor' : wanted;
    const area = where === 'sideBar' ? where : 'editor';
    const other = this.all.find((surface) => surface.area !== area);
    if (other?.visible) {
      await other.settle();
      other.send({ type: 'standDown' });
    }
    this.lastArea = area;
    if (where === 'sideBar') await this.view.open(destination);
    else this.openPanel(where === 'beside', destination);
  }

  async focus({ area, visible }: Surface): Promise<void> {
    if (visible && area === 'editor') this.panel?.frame.reveal();
    else if (visible) await this.view.open();
  }

  /** Saves any run there, puts the surface out of sight, and resolves to what it was showing. */
  async close(surface: Surface, { isMoving = false } = {}): Promise<Destination | undefined> {
    const settled = await surface.settle(!isMoving);
    this.lastArea = surface.area;
    if (surface.area === 'sideBar') await this.view.hide(settled?.isWide ?? false);
    else if (this.panel?.surface === surface) await closePanel(this.panel.frame, isMoving);
    else this.fileTabs.get(surface)?.dispose();
    return settled?.whereabouts;
  }

  get all(): Surface[] {
    return [this.panel?.surface, this.view.surface, ...this.fileTabs.keys()].filter(
      (surface) => surface !== undefined,
    );
  }

  /** A tab stays on screen when the extension host is restarted, but the new host is never given it. */
  private async closeDeadTab(): Promise<boolean> {
    const { tabGroups } = vscode.window;
    const dead = this.panel ? undefined : tabGroups.all.map(({ activeTab }) => activeTab).find(isPanelTab);
    return dead !== undefined && tabGroups.close(dead, true);
  }

  private openPanel(beside: boolean, destination: Destination): void {
    const { Active, Beside } = vscode.ViewColumn;
    if (!this.panel)
      return this.adoptPanel(
        vscode.window.createWebviewPanel(
          PANEL_TYPE,
          TITLE,
          beside ? Beside : Active,
          pageOptions(this.extensionUri),
        ),
        destination,
      );
    const { frame, surface } = this.panel;
    const coversWork =
      frame.viewColumn === vscode.window.tabGroups.activeTabGroup.viewColumn && !frame.active;
    frame.reveal(beside && coversWork ? Beside : undefined);
    surface.go(destination);
  }

  private adoptPanel(frame: vscode.WebviewPanel, destination?: Destination): void {
    const surface = this.surfaceIn('editor', frame, destination);
    this.panel = { frame, surface };
    frame.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    frame.onDidChangeViewState(() => surface.noteVisibility());
    frame.onDidDispose(() => {
      surface.dispose();
      if (this.panel?.frame === frame) this.panel = undefined;
    });
  }

  private surfaceIn(
    area: Area,
    frame: vscode.WebviewPanel | vscode.WebviewView,
    destination?: Destination,
  ): Surface {
    const surface = new Surface(area, frame, this.owner);
    if (destination) surface.go(destination);
    // The editor drops the focus that it gave a page if that page's process starts at the wrong moment.
    surface.onDidBecomeReady((wasAskedFor) => {
      const isInFront = 'active' in frame ? frame.active && !this.fileTabs.has(surface) : frame.visible;
      const isRebuiltInUse =
        this.origin.isOnBreak &&
        this.lastArea === area &&
        !this.all.some((other) => other !== surface && other.focused);
      if (isInFront && (wasAskedFor || isRebuiltInUse)) surface.send({ type: 'focus' });
    });
    frame.webview.options = pageOptions(this.extensionUri);
    this.load(surface, frame.webview, destination).catch(this.onFailure);
    return surface;
  }

  /** A page can do without its first picture. */
  private async load(surface: Surface, webview: vscode.Webview, destination?: Destination): Promise<void> {
    const picture = destination && (await this.owner.pictureOf(destination).catch(() => undefined));
    surface.load(await this.page.html(webview, picture));
  }
}

function isPanelTab(tab: vscode.Tab | undefined): tab is vscode.Tab {
  return tab?.input instanceof vscode.TabInputWebview && tab.input.viewType.endsWith(PANEL_TYPE);
}

/** Disposing of a panel does not wait for its tab to go, and a tab that goes later takes the focus with it.
 * So would a webview behind it, once loaded, unless it is uncovered without the focus. */
async function closePanel(frame: vscode.WebviewPanel, isMoving: boolean): Promise<void> {
  const { tabGroups } = vscode.window;
  const tab = tabGroups.all.find(({ viewColumn }) => viewColumn === frame.viewColumn)?.activeTab;
  if (isPanelTab(tab)) await tabGroups.close(tab, isMoving);
  frame.dispose();
}
