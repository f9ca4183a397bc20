import fs from 'node:fs';
import path from 'node:path';
import { scenes } from './bots/scenes';
import { recordDemo } from './editor/demo';
import { Sandbox } from './editor/sandbox';
import { resumeAt, skipLesson } from './editor/staging';
import type { Workbench } from './editor/workbench';
import { ROOT, runScript } from './project';

const source = (file: string): string => fs.readFileSync(path.join(ROOT, file), 'utf8');

const pictureFile = (name: string): string => path.join(ROOT, 'docs', 'pictures', `${name}.webp`);

/** Sets screenshots side by side, as WebP, since PNG is three times the size. */
async function save({ page }: Workbench, name: string, shots: Buffer[]): Promise<void> {
  const address = await page.evaluate(
    async (encoded) => {
      const bytes = encoded.map((shot) => Uint8Array.from(atob(shot), (byte) => byte.charCodeAt(0)));
      const images = await Promise.all(bytes.map((png) => createImageBitmap(new Blob([png]))));
      const { width = 0, height = 0 } = images[0] ?? {};
      const sheet = Object.assign(document.createElement('canvas'), { width: width * images.length, height });
      images.forEach((image, index) => sheet.getContext('2d')?.drawImage(image, index * width, 0));
      return sheet.toDataURL('image/webp', 0.93);
    },
    shots.map((shot) => shot.toString('base64')),
  );
  fs.writeFileSync(pictureFile(name), address.slice(address.indexOf(',') + 1), 'base64');
}

/** Each game in the side bar, in alternating themes, and then all in a row. */
async function games(window: Workbench): Promise<void> {
  const shots: Buffer[] = [];
  await window.openFile('game.ts');
  for (const [index, scene] of scenes().entries()) {
    await skipLesson(window, scene.game);
    await window.setTheme(index % 2 ? 'light' : 'dark');
    const frame = await resumeAt(window, scene);
    await window.page.mouse.move(700, 0);
    if (scene.game === 'invaders') await window.page.keyboard.press('Space', { delay: 300 });
    const clip = await frame.locator('#app').boundingBox();
    shots.push(await window.page.screenshot({ clip: clip ?? undefined }));
  }
  await window.execute('breakArcade.backToWork');
  await save(window, 'games', shots);
}

async function packEditor(window: Workbench): Promise<void> {
  await window.execute('workbench.action.closeAllEditors');
  await window.openFile('Team.arcade.xml');
  await window.execute('workbench.action.closeSidebar');
  const frame = await window.webview('.editor');
  await frame.getByText('Special', { exact: true }).first().click();
  await save(window, 'pack-editor', [await window.page.screenshot()]);
}

// Retakes the README's pictures and its animation in a real editor.
runScript(async () => {
  const settings = {
    'breakArcade.openIn': 'sideBar',
    'editor.minimap.enabled': false,
    'typescript.validate.enable': false,
    'terminal.integrated.defaultProfile.linux': 'bash',
  };
  const sandbox = await Sandbox.start({ settings });
  try {
    const files = {
      'game.ts': source('src/games/memory/game.ts'),
      'Team.arcade.xml': source('media/packs/Arcade.arcade.xml'),
    };
    const window = await sandbox.openFolder(files, 'my-app');
    await window.page.setViewportSize({ width: 1200, height: 680 });
    await games(window);
    await packEditor(window);
    await window.execute('workbench.action.closeAllEditors');
    await window.setTheme('dark');
    await window.page.setViewportSize({ width: 1000, height: 660 });
    await recordDemo(sandbox, window, pictureFile('demo'));
  } finally {
    await sandbox.stop();
  }
});
