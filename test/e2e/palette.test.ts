import assert from 'node:assert/strict';
import { isGone } from '../support/screen/game';
import { until, useEditor } from './support/editor';
import { followManualLinks } from './support/manual';
import { settles } from './support/packs';

describe('the Command Palette', () => {
  const editor = useEditor({ isAsleep: true });

  /** The titles of the first rows. Each search opens the palette again, since an open one keeps its commands. */
  async function search(text: string, count: number) {
    const { page } = editor.window;
    const input = page.locator('.quick-input-box input');
    // The palette closes if the arcade moves the focus, so the waits are short enough to search again.
    const soon = { timeout: 2000 };
    await editor.window.press('F1');
    await input.fill(`>${text}`, soon);
    await page.locator('.quick-input-list .highlight', { hasText: text }).first().waitFor(soon);
    const labels = await page.locator('.quick-input-list .label-name').allTextContents();
    await input.press('Escape', soon);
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
    const frame = await window.open('Show All Games', '.home');
    await window.execute('breakArcade.signal', { name: 'deploy', state: 'waiting' });
    await until('Go to What Needs You', () => lists('Go to What Needs You'));
    await window.arcade('Back to Work');
    await isGone(frame);
    await settles(() => lists('Back to Work'), false);
  });

  it('opens the manual, whose links work', () => followManualLinks(editor.window));
});
