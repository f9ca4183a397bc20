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

/** A server is slow to start, so tests that need the same kind share one. */
let running: { kind: string; sandbox: Sandbox } | undefined;

async function stopRunning() {
  await running?.sandbox.stop();
  running = undefined;
}

async function cleanSandbox(options: Options) {
  const kind = JSON.stringify([options.version, options.untrusted, options.vsix]);
  if (running?.kind === kind) {
    await running.sandbox.reset(options.settings);
  } else {
    await stopRunning();
    running = { kind, sandbox: await Sandbox.start({ ...options, sharesProcess: true }) };
  }
  return running.sandbox;
}

/**
 * Gives each test of the enclosing suite a new window, with the .vsix installed and nothing stored.
 * A test fails if the arcade logs an error, and a failed test leaves a screenshot in test-output/.
 */
export function useEditor(options: Options = {}) {
  const editor = {
    /** Starts again as on another machine. */
    async renew() {
      editor.sandbox = await cleanSandbox(options);
      editor.window = await (options.noFolder
        ? editor.sandbox.openWindow()
        : editor.sandbox.openFolder(options.files));
    },
  } as { sandbox: Sandbox; window: Workbench; renew(): Promise<void> };

  before(function () {
    this.test!.parent!.parent!.afterAll(stopRunning);
  });
  beforeEach(function () {
    this.timeout(300_000);
    return editor.renew();
  });
  afterEach(async function () {
    if (this.currentTest?.state === 'failed' && editor.window && !editor.window.page.isClosed()) {
      const name = this.currentTest.fullTitle().replace(/\W+/g, '-').slice(0, 120);
      await editor.window.page.screenshot({ path: path.join(ROOT, 'test-output', `${name}.png`) });
    }
    assert.deepEqual(editor.sandbox.errors.splice(0), [], 'the console shows errors');
  });
  return editor;
}
