import fs from 'node:fs';
import path from 'node:path';
import { Sandbox } from '../scripts/editor/sandbox';
import type { Workbench } from '../scripts/editor/workbench';
import { ROOT, runScript } from '../scripts/project';
import { PACK_EDITOR } from './e2e/support/packs';
import { scenes } from './e2e/support/scenes';
import { resumeAt } from './e2e/support/staging';

const picture = (name: string) => ({ path: path.join(ROOT, 'docs', 'pictures', `${name}.png`) });
const source = (file: string) => fs.readFileSync(path.join(ROOT, file), 'utf8');

/** Each game in the side bar, in alternating themes, and then all in a row. */
async function games(window: Workbench) {
  const shots: string[] = [];
  await window.openFile('rules.ts');
  for (const [index, [game, state, title]] of scenes().entries()) {
    await window.setTheme(index % 2 ? 'light' : 'dark');
    const frame = await resumeAt(window, game, state, title);
    await window.page.mouse.move(700, 0);
    if (game === 'invaders') await window.page.keyboard.press('Space', { delay: 500 });
    if (index === 0) await window.page.screenshot(picture('side-bar'));
    const clip = await frame.locator('#app').boundingBox();
    shots.push((await window.page.screenshot({ clip: clip! })).toString('base64'));
  }
  await window.execute('breakArcade.backToWork');

  const sheet = await window.sandbox.context.newPage();
  const images = shots.map((shot) => `<img src="data:image/png;base64,${shot}">`);
  await sheet.setContent(`<p style="display: flex; width: max-content">${images.join('')}</p>`);
  await sheet.locator('p').screenshot(picture('games'));
  await sheet.close();
}

async function packEditor(window: Workbench) {
  await window.execute('workbench.action.closeAllEditors');
  await window.openFile('Team.arcade.xml');
  await window.execute('workbench.action.closeSidebar');
  const frame = await window.webview(PACK_EDITOR);
  await frame.getByText('Special', { exact: true }).first().click();
  await window.page.screenshot(picture('pack-editor'));
}

// Retakes the README's pictures in a real editor.
runScript(async () => {
  const settings = {
    'breakArcade.openIn': 'sideBar',
    'editor.minimap.enabled': false,
    'typescript.validate.enable': false,
  };
  const sandbox = await Sandbox.start({ settings });
  try {
    const window = await sandbox.openFolder({
      'rules.ts': source('src/games/memory/rules.ts'),
      'Team.arcade.xml': source('media/packs/Arcade.arcade.xml'),
    });
    await window.page.setViewportSize({ width: 1200, height: 680 });
    await games(window);
    await packEditor(window);
  } finally {
    await sandbox.stop();
  }
});
