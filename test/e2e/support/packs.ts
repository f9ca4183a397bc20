import fs from 'node:fs';
import path from 'node:path';
import type { Frame, Locator } from 'playwright-core';
import type { Workbench } from '../../../scripts/editor/workbench';
import { settles } from '../../../scripts/until';

export { settles };

export const PACK_EDITOR = '.editor, .blocked';

export const fixture = (name: string) =>
  fs.readFileSync(path.join(__dirname, '../../fixtures/packs', name), 'utf8');
export const onDisk = (window: Workbench, name: string) =>
  fs.readFileSync(path.join(window.folder, name), 'utf8');

export const field = (frame: Frame, label: string) => frame.getByLabel(label, { exact: true });
export const tab = (frame: Frame, name: string) => frame.getByRole('tab', { name, exact: true });

export const holds = (input: Locator, value: string) => settles(() => input.inputValue(), value);

export const isDirty = (window: Workbench, dirty: boolean) =>
  settles(async () => (await window.page.locator('.tab.dirty').count()) > 0, dirty);

export async function save(window: Workbench) {
  // The workbench learns late that a click has moved the focus from one webview to another.
  await window.page.locator('.editor-group-container.active .tab.active.dirty').waitFor();
  await window.press('ControlOrMeta+s');
  await isDirty(window, false);
}

/** Starts a command that asks questions, with a file of the window's folder if it takes one. */
export const begin = (window: Workbench, command: string, file?: string) =>
  window.host(
    ({ commands, Uri }, [id, given]) =>
      void commands.executeCommand(`breakArcade.${id}`, given && Uri.file(given)),
    [command, file && path.join(window.folder, file)],
  );

export async function nameIt(window: Workbench, name: string) {
  await window.page.locator('.quick-input-message', { hasText: 'Pack name' }).waitFor();
  await window.answer(name);
}

export async function newPack(window: Workbench, place: string, name: string) {
  await begin(window, 'newPack');
  await window.pick(place);
  await nameIt(window, name);
  return window.webview(PACK_EDITOR);
}

export async function editPack(window: Workbench, name: string) {
  await begin(window, 'editPack');
  await window.row('New Pack…').waitFor();
  await window.row(name, true).click();
  return window.webview(PACK_EDITOR);
}

export async function closeAll(window: Workbench) {
  await window.execute('workbench.action.closeAllGroups');
  await settles(() => window.page.locator('.tab').count(), 0);
}

/** A stored pack that is the example. */
export async function withMine(window: Workbench) {
  await newPack(window, 'All workspaces', 'Mine');
  await closeAll(window);
}

/** The games in the Custom Tetris menu that are not built in, each with its source. */
export async function ownGames(menu: Frame) {
  const cards = await menu.getByRole('radio').allInnerTexts();
  return cards.flatMap((card) => {
    const source = /· (.*\))$/m.exec(card)?.[1];
    return source ? [`${card.split('\n')[0]}: ${source}`] : [];
  });
}

export async function dragOver(window: Workbench, from: Locator, to: Locator) {
  await from.hover();
  await window.page.mouse.down();
  await to.hover({ force: true });
  await window.page.mouse.up();
}

export async function withFile(window: Workbench, command: 'backUp' | 'restore', content?: object) {
  const file = path.join(window.folder, 'backup.json');
  if (content) fs.writeFileSync(file, JSON.stringify(content));
  await window.host(
    ({ commands, Uri }, [id, name]) => commands.executeCommand(`breakArcade.${id}`, Uri.file(name)),
    [command, file],
  );
  return JSON.parse(fs.readFileSync(file, 'utf8'));
}

export const stored = (window: Workbench) => withFile(window, 'backUp');
