import assert from 'node:assert/strict';
import type { Workbench } from '../../../scripts/editor/workbench';
import { OLD_CODE_SERVER_VERSION } from '../../../scripts/programs';
import { EXTENSION_ID } from '../../../scripts/project';
import { boxReady, button, hud, phase, tableRows } from '../../support/screen/game';
import { useEditor } from '../support/editor';
import { followManualLinks } from '../support/manual';
import { playingTetris, topOut } from '../support/tetris';

/** Finishes one game and leaves another paused, and finds both after a reload. */
async function playAndSave(window: Workbench) {
  let frame = await playingTetris(window);
  await topOut(window, frame);
  await boxReady(frame);
  const result = await frame.locator('.ending-result').innerText();
  await button(frame, 'Play Again').click();
  await phase(frame, 'playing');
  await window.press('Space', 'p');
  await button(frame, 'Resume').waitFor();
  const score = await hud(frame, 'score');

  await window.reload();
  frame = await window.webview('[data-phase="paused"]');
  assert.equal(await hud(frame, 'score'), score);
  await window.arcade('Show All Games');
  await button(frame, 'Best Scores').click();
  assert.equal((await tableRows(frame))[0][2], result);
}

describe('the web-worker host, with no folder open', () => {
  const editor = useEditor({
    noFolder: true,
    settings: { 'remote.extensionKind': { [EXTENSION_ID]: ['web'] } },
  });

  it('plays and saves', async () => {
    await playAndSave(editor.window);
    const inNode = await editor.window.host(
      ({ extensions }, id) => extensions.getExtension(id)?.isActive ?? false,
      EXTENSION_ID,
    );
    assert.equal(inNode, false);
  });

  it('opens the manual, whose links work', () => followManualLinks(editor.window));
});

describe(`code-server ${OLD_CODE_SERVER_VERSION}, in an untrusted workspace`, () => {
  const editor = useEditor({
    version: OLD_CODE_SERVER_VERSION,
    untrusted: true,
    files: { 'notes.txt': '' },
  });

  it('plays and saves', async () => {
    assert.equal(await editor.window.host(({ workspace }) => workspace.isTrusted), false);
    await playAndSave(editor.window);
  });
});
