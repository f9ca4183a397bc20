import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { VIEWPORT } from '../../../scripts/editor/browser';
import { type Files, TEST_SETTINGS, writeFiles } from '../../../scripts/editor/sandbox';
import { firstSettings } from '../../../scripts/editor/settings';
import { until } from '../../../scripts/editor/until';
import type { Workbench } from '../../../scripts/editor/workbench';
import { EXTENSION_ID } from '../../../scripts/project';

// A window takes longer to start than most tests take to run, so they share one, and start the extension again in it.

const SIDE_BAR_WIDTH = 299;

/** Destroys the arcade's pages, and disposes of all that it registered. */
async function stopArcade(window: Workbench) {
  await window.host(async ({ commands, extensions, window: { tabGroups } }, id) => {
    await extensions.getExtension(id).activate();
    await commands.executeCommand('workbench.action.closeQuickOpen');
    await commands.executeCommand('workbench.action.joinAllGroups');
    for (let left = tabGroups.all.flatMap(({ tabs }) => tabs).length; left > 0; left--)
      await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    await commands.executeCommand('setContext', 'breakArcade.viewAway', true);
  }, EXTENSION_ID);
  await window.page.locator('iframe.webview').first().waitFor({ state: 'detached' });
  await window.host(() => arcade.context.subscriptions.splice(0).forEach((each) => each.dispose()));
}

const startArcade = (window: Workbench) =>
  window.host(async ({ commands }) => {
    arcade.entry.activate(arcade.context);
    await commands.executeCommand('setContext', 'breakArcade.viewAway', false);
  });

/** The extension then knows only what it has stored, as after a reload of the window. */
export async function restartArcade(window: Workbench) {
  await window.saved();
  await stopArcade(window);
  await startArcade(window);
}

async function forgetStored(window: Workbench) {
  const folders = await window.host(async () => {
    const { globalState, workspaceState, globalStorageUri, storageUri } = arcade.context;
    await Promise.all(
      [globalState, workspaceState].flatMap((state) =>
        state.keys().map((key) => state.update(key, undefined)),
      ),
    );
    return [globalStorageUri.fsPath, storageUri.fsPath];
  });
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

async function putSettings(window: Workbench, settings: object) {
  const [now, wanted] = [window.sandbox.settings, firstSettings({ ...TEST_SETTINGS, ...settings })];
  const differing = Object.keys({ ...now, ...wanted }).filter(
    (key) => !isDeepStrictEqual(now[key], wanted[key]),
  );
  await window.changeSettings(Object.fromEntries(differing.map((key) => [key, wanted[key] ?? null])));
}

function putFiles({ folder }: Workbench, files: Files) {
  for (const name of fs.readdirSync(folder)) fs.rmSync(path.join(folder, name), { recursive: true });
  writeFiles(folder, files);
}

async function putLayoutBack(window: Workbench) {
  await window.page.setViewportSize(VIEWPORT);
  await window.host(async ({ commands }) => {
    for (const command of [
      'workbench.action.resetViewLocations',
      'workbench.action.closePanel',
      'workbench.explorer.fileView.focus',
      'notifications.clearAll',
      'workbench.action.focusActiveEditorGroup',
    ])
      await commands.executeCommand(command);
  });
  const { width } = await window.page.locator('.part.sidebar').boundingBox();
  if (Math.abs(width - SIDE_BAR_WIDTH) > 1) await window.dragSideBarTo(SIDE_BAR_WIDTH);
}

/** Leaves a used window as a new one would be, but with the extension awake. */
export async function makeAsNew(
  window: Workbench,
  { settings = {}, files = {} }: { settings?: object; files?: Files },
) {
  await window.sandbox.closeWindows(window);
  await window.host(({ window }) => {
    restoreClock();
    window.terminals.forEach((terminal) => terminal.dispose());
  });
  await stopArcade(window);
  await until('the terminals to go', () => window.host(({ window }) => window.terminals.length === 0));
  putFiles(window, files);
  await putSettings(window, settings);
  await forgetStored(window);
  await startArcade(window);
  await putLayoutBack(window);
}
