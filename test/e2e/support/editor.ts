import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Sandbox, type SandboxOptions } from '../../../scripts/editor/sandbox';
import type { Workbench } from '../../../scripts/editor/workbench';
import { ROOT } from '../../../scripts/project';

export { until } from '../../../scripts/editor/until';

interface Options extends SandboxOptions {
  files?: Record<string, string | Uint8Array>;
  noFolder?: boolean;
  /** An editor is slow to start, so suites that each keep to their own game hand one on. */
  shared?: boolean;
}

let handedOn: Workbench | undefined;

async function dropHandedOn() {
  await handedOn?.sandbox.stop();
  handedOn = undefined;
}

async function openFor(options: Options) {
  const window = options.shared ? handedOn : undefined;
  if (!window) {
    await dropHandedOn();
    const sandbox = await Sandbox.start(options);
    const opening = options.noFolder ? sandbox.openWindow() : sandbox.openFolder(options.files);
    return opening.catch(async (error) => {
      await sandbox.stop();
      throw error;
    });
  }
  handedOn = undefined;
  for (const [name, content] of Object.entries(options.files ?? {})) {
    fs.writeFileSync(path.join(window.folder, name), content);
  }
  await window.changeSettings(options.settings ?? {});
  return window;
}

async function handOn(window: Workbench) {
  handedOn = window;
  await window.execute('breakArcade.backToWork');
  await window.execute('workbench.action.closeAllEditors');
  const changed = Object.keys(window.sandbox.settings).filter((key) =>
    /^breakArcade\.|reduceMotion/.test(key),
  );
  await window.changeSettings(Object.fromEntries(changed.map((key) => [key, null])));
  for (const name of fs.readdirSync(window.folder))
    fs.rmSync(path.join(window.folder, name), { recursive: true });
}

/**
 * Gives the enclosing suite an editor with the .vsix installed and, unless it is shared, nothing stored.
 * A test fails if the arcade logs an error, and a failed test leaves a screenshot in test-output/.
 */
export function useEditor(options: Options = {}) {
  const editor = {} as { sandbox: Sandbox; window: Workbench };

  before(async function () {
    this.timeout(300_000);
    this.test!.parent!.parent!.afterAll(dropHandedOn);
    editor.window = await openFor(options);
    editor.sandbox = editor.window.sandbox;
  });

  afterEach(async function () {
    if (this.currentTest?.state === 'failed' && !editor.window.page.isClosed()) {
      const name = this.currentTest.fullTitle().replace(/\W+/g, '-').slice(0, 120);
      await editor.window.page.screenshot({ path: path.join(ROOT, 'test-output', `${name}.png`) });
    }
    assert.deepEqual(editor.sandbox.errors.splice(0), [], 'the console shows errors');
  });

  after(() => (options.shared && editor.window ? handOn(editor.window) : editor.sandbox?.stop()));

  return editor;
}
