import path from 'node:path';
import type { Frame, Locator, Page } from 'playwright-core';
import { VIEW_ID } from '../../src/host/ids';
import { englishManifest } from '../manifest';
import { until } from '../until';
import { type HostFunction, runInHost, socketFor } from './companion';

const THEMES = {
  dark: { name: 'Dark Modern', marker: 'vs-dark' },
  light: { name: 'Light Modern', marker: 'vs' },
  'high-contrast': { name: 'Default High Contrast', marker: 'hc-black' },
  'high-contrast-light': { name: 'Default High Contrast Light', marker: 'hc-light' },
} as const;
export type ThemeKind = keyof typeof THEMES;
export const THEME_KINDS = Object.keys(THEMES) as ThemeKind[];

/** The editor saves its list of terminals this long after the last change. An earlier reload loses them. */
const TERMINALS_SAVED_AFTER_MS = 500;
/** The editor tells a webview to take the focus this long after it has given it. That closes a picker opened in between. */
const FOCUS_SENT_AFTER_MS = 50;

/** Waits out a timer that a page has set and that shows no sign, as timers of one length run in the order they were set. */
const outlastTimer = (page: Page | Frame, delayMs: number): Promise<void> =>
  page.evaluate((delay) => new Promise<void>((resolve) => setTimeout(resolve, delay)), delayMs);

/** An editor tab, or the view of the side bar. */
type Place = 'tab' | 'view';

/** Webviews float above the workbench, so only their position tells which part they belong to. */
function placeOf(webview: Element): Place {
  const { x, y, width, height } = webview.getBoundingClientRect();
  const beneath = document.elementsFromPoint(x + width / 2, y + height / 2);
  return beneath.some((element) => element.matches('.part.editor')) ? 'tab' : 'view';
}

async function shows(frame: Frame, selector: string, place?: Place): Promise<boolean> {
  const outer = frame.parentFrame();
  if (!outer?.parentFrame() || !(await frame.locator(selector).first().isVisible())) return false;
  // The first picture is left alone, unless it is asked for.
  if (!selector.includes('aria-busy') && (await frame.locator('main[aria-busy]').count())) return false;
  const [inner, holder] = await Promise.all([frame.frameElement(), outer.frameElement()]);
  if (!(await inner.isVisible()) || !(await holder.isVisible())) return false;
  return place === undefined || place === (await holder.evaluate(placeOf));
}

const manifest = englishManifest();

function commandCalled(title: string): (typeof manifest.contributes.commands)[number] {
  const found = manifest.contributes.commands.find((command) => command.title === title);
  if (!found) throw new Error(`The extension has no command "${title}".`);
  return found;
}

/** What a window needs of the sandbox that it is in. */
interface WindowServer {
  /** Holds the companions' sockets. */
  readonly home: string;
  readonly hostPids: Set<number>;
}

/** One window of the editor, driven as a user would. */
export class Workbench {
  constructor(
    private readonly server: WindowServer,
    readonly page: Page,
    readonly folder: string,
  ) {}

  /** Resolves once the extension host is running. */
  async ready(): Promise<void> {
    this.server.hostPids.add(await until('the extension host', () => this.host(() => process.pid), 90_000));
  }

  /** Runs a function in this window's extension host, with the editor's API. */
  host<Argument, Value>(run: HostFunction<Argument, Value>, argument?: Argument): Promise<Value> {
    return runInHost(socketFor(this.server.home, this.folder), run, argument);
  }

  /** Runs a command by its id, leaving the focus alone. */
  async execute(...call: [id: string, argument?: unknown]): Promise<void> {
    await this.host(async ({ commands }, given) => {
      await commands.executeCommand(...given);
    }, call);
  }

  /** Starts a command that will ask something. From the palette, a slow webview could take the focus from its picker. */
  async begin(id: string): Promise<void> {
    await this.focusSettled();
    await this.host(({ commands }, given) => void commands.executeCommand(given), id);
  }

  /** Changes the user's settings. Null removes one. */
  async changeSettings(changes: Readonly<Record<string, unknown>>): Promise<void> {
    await this.host(async ({ workspace }, given) => {
      for (const [key, value] of Object.entries(given)) {
        await workspace.getConfiguration().update(key, value ?? undefined, true);
      }
    }, changes);
  }

  /** Runs a command from the palette, by its whole title. */
  async command(title: string): Promise<void> {
    const input = this.page.locator('.quick-input-box input');
    await until(`the command "${title}"`, async () => {
      // An open palette does not list commands that arrive later.
      if (await input.isVisible()) await input.press('Escape');
      await this.page.keyboard.press('F1');
      await input.fill(`>${title}`, { timeout: 2000 });
      await this.row(title, true).click({ timeout: 3000 });
      return true;
    });
  }

  /** Runs one of the extension's commands from the palette, which must list it. */
  async arcade(title: string): Promise<void> {
    await this.command(`${commandCalled(title).category}: ${title}`);
  }

  /** Runs one of the extension's commands, and resolves to the webview once it shows `selector`. */
  async open(title: string, selector = '[data-game]', place?: Place): Promise<Frame> {
    await this.page.bringToFront();
    await this.execute(commandCalled(title).command);
    return until('the webview to have the focus', async () => {
      const frames = await this.webviews(selector, place ?? (title === 'Quick Break' ? 'view' : undefined));
      for (const frame of frames) if (await frame.evaluate(() => document.hasFocus())) return frame;
      return undefined;
    });
  }

  /** A row of the open picker. */
  row(label: string, exact = false): Locator {
    const name = this.page.locator('.label-name').getByText(label, { exact });
    return this.page.locator('.quick-input-list .monaco-list-row', { has: name }).first();
  }

  pick(label: string): Promise<void> {
    return this.row(label).click();
  }

  /** For a row that may be too far down its list to be drawn. */
  async typeAndPick(label: string): Promise<void> {
    await this.page.locator('.quick-input-box input').fill(label);
    await this.pick(label);
  }

  /** Answers an input box, or a file dialog, that is open. */
  async answer(text: string): Promise<void> {
    await this.page.locator('.quick-input-box input').fill(text);
    await this.page.keyboard.press('Enter');
  }

  async openFile(name: string): Promise<void> {
    await this.host(
      async ({ commands, Uri }, file) => {
        await commands.executeCommand('vscode.open', Uri.file(file), { preview: false });
      },
      path.join(this.folder, name),
    );
    await this.page.locator('.tab.active', { hasText: name }).waitFor();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The webview, in sight, that shows `selector`. Hiding a webview destroys its frame, so ask again after that. */
  webview(selector = '[data-game]', place?: Place): Promise<Frame> {
    return until(`a webview that shows ${selector}`, async () => (await this.webviews(selector, place))[0]);
  }

  /** Moves the active tab to a window of its own, and resolves to its webview there. */
  async floatEditor(selector: string): Promise<Frame> {
    const [page] = await Promise.all([
      this.page.waitForEvent('popup'),
      this.execute('workbench.action.moveEditorToNewWindow'),
    ]);
    return new Workbench(this.server, page, this.folder).webview(`${selector} :focus`);
  }

  notification(text: string | RegExp): Locator {
    return this.page.locator('.notifications-toasts .notification-list-item', { hasText: text });
  }

  /** A button of the editor's modal dialog. */
  dialogButton(name: string): Locator {
    return this.page.locator('.monaco-dialog-box').getByRole('button', { name, exact: true });
  }

  /** No person reloads within a tenth of a second of a move. A page whose host has gone is not waited for long. */
  async saved(): Promise<void> {
    const isSaved = async (frame: Frame): Promise<boolean> => frame.evaluate(() => probe.unsaved.size === 0);
    for (const frame of await this.webviews('main'))
      await until('the last save', () => isSaved(frame), 3000).catch(() => undefined);
  }

  /** A bare browser reload would skip the workbench's own save. */
  async reload(): Promise<void> {
    const hostId = (): Promise<number> => this.host(() => process.pid);
    const before = await hostId();
    await this.saved();
    if (await this.host(({ window }) => window.terminals.length > 0))
      await outlastTimer(this.page, TERMINALS_SAVED_AFTER_MS);
    await Promise.all([
      this.page.waitForEvent('load', { timeout: 90_000 }),
      this.command('Developer: Reload Window'),
    ]);
    await until('a new extension host', async () => (await hostId()) !== before, 90_000);
    this.server.hostPids.delete(before);
    await this.ready();
  }

  async setTheme(kind: ThemeKind): Promise<void> {
    await this.changeSettings({ 'workbench.colorTheme': THEMES[kind].name });
    await this.page.locator(`.monaco-workbench.${THEMES[kind].marker}`).waitFor();
    await until(`webviews to be ${kind}`, async () => {
      const kinds = await Promise.all(
        this.page.frames().map((frame) => frame.evaluate(() => document.body.dataset.vscodeThemeKind)),
      );
      return kinds.every((found) => found === undefined || found === `vscode-${kind}`);
    });
  }

  /** Drags the edge of the side bar until what is in it is this wide. */
  async dragSideBarTo(width: number): Promise<void> {
    const box = await until('the side bar', () => this.page.locator('.part.sidebar').boundingBox());
    await this.drag([box.x + box.width, box.y + 200], [box.x + width + 1, box.y + 200]);
  }

  /** Moves the arcade's view, which must be showing, to the bottom panel, and makes it this size. */
  async moveViewToPanel(width: number, height: number): Promise<Frame> {
    await this.host(
      ({ commands }, view) => void commands.executeCommand('workbench.action.moveFocusedView', view),
      VIEW_ID,
    );
    await this.pick('New Panel Entry');
    const panel = this.page.locator('.part.panel');
    await panel.getByRole('tab', { name: 'Break Arcade' }).waitFor();
    return until('the panel to take its size', async () => {
      const frame = await this.webview('main', 'view');
      const [across, down] = await frame.evaluate(() => [innerWidth, innerHeight] as const);
      const box = await panel.boundingBox();
      const viewport = this.page.viewportSize();
      if (!box || !viewport) return undefined;
      if (across !== width)
        await this.page.setViewportSize({ ...viewport, width: viewport.width + width - across });
      else if (down !== height) await this.drag([box.x + 300, box.y], [box.x + 300, box.y + down - height]);
      else return frame;
      await frame.waitForFunction(([x, y]) => innerWidth !== x || innerHeight !== y, [across, down], {
        timeout: 2000,
      });
      return undefined;
    });
  }

  private async focusSettled(): Promise<void> {
    if (!(await this.page.evaluate(() => document.activeElement?.matches('iframe.webview')))) return;
    await outlastTimer(this.page, FOCUS_SENT_AFTER_MS);
    for (const frame of await this.webviews('main')) await outlastTimer(frame, 0).catch(() => undefined);
  }

  /** A frame may be destroyed while it is looked at, and then shows nothing. */
  private async webviews(selector: string, place?: Place): Promise<Frame[]> {
    const found: Frame[] = [];
    for (const frame of this.page.frames())
      if (await shows(frame, selector, place).catch(() => false)) found.push(frame);
    return found;
  }

  private async drag(from: [number, number], to: [number, number]): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to);
    await mouse.up();
  }
}
