import assert from 'node:assert/strict';
import path from 'node:path';
import { Sandbox, type SandboxOptions } from '../../../scripts/editor/sandbox';
import type { Workbench } from '../../../scripts/editor/workbench';
import { ROOT } from '../../../scripts/project';

export { until } from '../../../scripts/editor/until';

interface Options extends SandboxOptions {
  files?: Record<string, string | Uint8Array>;
  noFolder?: boolean;
}

/**
 * Gives the enclosing suite a fresh editor, with the .vsix installed and nothing stored.
 * A test fails if the arcade logs an error, and a failed test leaves a screenshot in test-output/.
 */
export function useEditor(options: Options = {}) {
  const editor = {} as { sandbox: Sandbox; window: Workbench };

  before(async function () {
    this.timeout(300_000);
    editor.sandbox = await Sandbox.start(options);
    editor.window = await (options.noFolder
      ? editor.sandbox.openWindow()
      : editor.sandbox.openFolder(options.files));
  });

  afterEach(async function () {
    if (this.currentTest?.state === 'failed' && !editor.window.page.isClosed()) {
      const name = this.currentTest.fullTitle().replace(/\W+/g, '-').slice(0, 120);
      await editor.window.page.screenshot({ path: path.join(ROOT, 'test-output', `${name}.png`) });
    }
    assert.deepEqual(editor.sandbox.errors.splice(0), [], 'the console shows errors');
  });

  after(() => editor.sandbox?.stop());

  return editor;
}
