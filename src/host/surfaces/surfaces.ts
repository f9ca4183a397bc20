import * as vscode from 'vscode';
import type { Router } from '../../arcade/link/router';
import type { Area, Surface } from '../../arcade/link/surface';
import type { Destination } from '../../protocol/destination';
import type { OPEN_IN } from '../../settings/general';
import { PANEL_TYPE } from '../ids';
import type { BreakTracker } from './break-tracker';
import { ArcadePage, pageOptions } from './page';
import { SideView } from './side-view';
import { allTabs, isPanelTab } from './tabs';

const TITLE = 'Break Arcade';
const AREA_KEY = 'lastArea';

export type OpenIn = (typeof OPEN_IN)['default'];

/** The two places where the arcade shows: one editor panel and one side-bar view. */
export class Surfaces {
  private panel?: { readonly frame: vscode.WebviewPanel; readonly surface: Surface };
  readonly view: SideView;
  /** The tabs of replay files. Each is an arcade like any other, which starts at its replay. */
  private readonly fileTabs = new Map<Surface, vscode.WebviewPanel>();
  private readonly page: ArcadePage;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly router: Router,
    private readonly tracker: BreakTracker,
    private readonly state: vscode.Memento,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.view = new SideView(tracker, (frame, destination) => this.surfaceIn('sideBar', frame, destination));
    this.page = new ArcadePage(extensionUri);
  }

  /** Where the player last was, in this workspace. */
  get lastArea(): Area | undefined {
    return this.state.get(AREA_KEY);
  }

  set lastArea(area: Area | undefined) {
    if (area !== this.lastArea) void this.state.update(AREA_KEY, area);
  }

  /** A restored tab wakes only when it is shown, and by then there may be another. */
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
    const where = wanted === 'sideBar' && this.strayTabs.some(({ isActive }) => isActive) ? 'editor' : wanted;
    const area = where === 'sideBar' ? where : 'editor';
    const other = this.all.find((surface) => surface.area !== area);
    if (other?.visible) {
      await other.settle();
      other.send({ type: 'standDown' });
    }
    const opening =
      where === 'sideBar' ? this.view.open(destination) : this.openPanel(where === 'beside', destination);
    this.lastArea = area;
    await opening;
  }

  async focus(surface: Surface): Promise<void> {
    if (!surface.visible) return;
    if (surface.area === 'sideBar') await this.view.open();
    else (this.fileTabs.get(surface) ?? this.panel?.frame)?.reveal();
  }

  /** Puts a surface out of sight, and leaves the focus alone. `isWide` is what its page said when it settled. */
  async close(surface: Surface, isWide = false): Promise<void> {
    this.lastArea = surface.area;
    if (surface.area === 'sideBar') await this.view.hide(isWide);
    else if (this.panel?.surface === surface) await closePanel(this.panel.frame);
    else this.fileTabs.get(surface)?.dispose();
  }

  get all(): Surface[] {
    return [this.panel?.surface, this.view.surface, ...this.fileTabs.keys()].filter(
      (surface) => surface !== undefined,
    );
  }

  /** Tabs that this host has not been given: one that has not been shown since a reload, or one whose host was restarted. */
  private get strayTabs(): vscode.Tab[] {
    return this.panel ? [] : allTabs().filter(isPanelTab);
  }

  private async openPanel(beside: boolean, destination: Destination): Promise<void> {
    const { Active, Beside } = vscode.ViewColumn;
    const strays = this.strayTabs;
    const tab = allTabs().find(isPanelTab);
    // A panel that was created a moment ago has no tab yet.
    const coversWork = tab ? tab.group.isActive && !tab.isActive : !this.panel;
    const column = beside && coversWork ? Beside : tab?.group.viewColumn;
    if (this.panel) {
      this.panel.frame.reveal(column);
      return this.panel.surface.go(destination);
    }
    this.adoptPanel(
      vscode.window.createWebviewPanel(PANEL_TYPE, TITLE, column ?? Active, pageOptions(this.extensionUri)),
      destination,
    );
    if (strays.length > 0) await vscode.window.tabGroups.close(strays, true);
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
    const surface = this.router.connect(area, frame);
    if (destination) surface.go(destination);
    // The editor drops the focus that it gave a page if that page's process starts at the wrong moment.
    // It also learns late of a click in another webview, and then makes that one's group the active one.
    surface.onDidBecomeReady((wasAskedFor) => {
      if (!frame.visible || this.fileTabs.has(surface)) return;
      if (area === 'sideBar' && this.view.isUninvited) return;
      const { isOnBreak } = this.tracker;
      const isActive = !('active' in frame) || frame.active;
      const isRebuiltInUse =
        isOnBreak && this.lastArea === area && !this.all.some((other) => other !== surface && other.focused);
      if (wasAskedFor ? isActive || isOnBreak : isActive && isRebuiltInUse) surface.send({ type: 'focus' });
    });
    frame.webview.options = pageOptions(this.extensionUri);
    this.load(surface, frame.webview, destination).catch(this.onFailure);
    return surface;
  }

  /** A page can do without its first picture. */
  private async load(surface: Surface, webview: vscode.Webview, destination?: Destination): Promise<void> {
    const picture = destination && (await this.router.pictureOf(destination).catch(() => undefined));
    const html = await this.page.html(webview, picture);
    if (!surface.isDisposed) webview.html = html;
  }
}

/** Disposing of a panel does not wait for its tab to go, and a tab that goes later takes the focus with it.
 * So would a webview behind it, once loaded, unless it is uncovered without the focus. */
async function closePanel(frame: vscode.WebviewPanel): Promise<void> {
  await vscode.window.tabGroups.close(allTabs().filter(isPanelTab), true);
  frame.dispose();
}
