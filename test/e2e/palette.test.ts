import assert from 'node:assert/strict';
import { until, useEditor } from './support/editor';
import { followManualLinks } from './support/manual';
import { settles } from './support/packs';

describe('the Command Palette', () => {
  const editor = useEditor({ isAsleep: true });

  /** The titles of the first rows. Each search opens the palette again, since an open one keeps its commands. */
  async function search(text: string, count: number) {
    const { page } = editor.window;
    await editor.window.press('F1');
    await page.locator('.quick-input-box input').fill(`>${text}`);
    await page.locator('.quick-input-list .highlight', { hasText: text }).first().waitFor();
    const labels = await page.locator('.quick-input-list .label-name').allTextContents();
    await page.locator('.quick-input-box input').press('Escape');
    return labels.slice(0, count).map((label) => label.replace('Break Arcade: ', ''));
  }

  it('puts the right commands first in a new profile', async () => {
    const expected = {
      arcade: ['Choose a Game to Play…'],
      daily: ["Play Today's Daily Challenge"],
      puzzle: ['Play One Touch Puzzles', 'Play Trace Puzzles'],
      game: ['Choose a Game to Play…', 'Show All Games'],
      agent: ['Connect a Coding Agent…'],
    };
    for (const [text, titles] of Object.entries(expected))
      await settles(() => search(text, titles.length), titles);
  });

  it('lists a command only when it applies', async () => {
    const { window } = editor;
    const lists = async (title: string) => (await search('Arcade', Infinity)).includes(title);
    assert.deepEqual([await lists('Back to Work'), await lists('Go to What Needs You')], [false, false]);
    await window.open('Show All Games', '.home');
    await window.execute('breakArcade.signal', { name: 'deploy', state: 'waiting' });
    await until('Go to What Needs You', () => lists('Go to What Needs You'));
    await window.arcade('Back to Work');
    await settles(() => lists('Back to Work'), false);
  });

  it('opens the manual, whose links work', () => followManualLinks(editor.window));
});
