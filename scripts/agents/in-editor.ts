// Runs two conversations of one agent in the editor's terminals, and checks where each question leads.
// scripts/agents.ts starts this in a new network namespace: in-editor.ts AGENT INSTALLED
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SIGNALS_FOLDER } from '../../src/waiting/signals';
import { Sandbox } from '../editor/sandbox';
import type { Workbench } from '../editor/workbench';
import { runScript, scratchFolder, writeFiles } from '../project';
import { until } from '../until';
import { type Agent, AGENTS } from './agents';
import { Model } from './model';
import { setUpHome, setUpNamespace } from './sandbox';

const TERMINALS = ['first', 'second'];
const SPARE = 'spare';
const PICKER = 'a picker';
const ASKERS = ['first', 'second', 'first'];
const TIMEOUT_MS = 45_000;
/** An Enter that follows at once is taken as part of a paste. */
const SETTLE_MS = 700;

class Trial {
  constructor(
    private readonly agent: Agent,
    private readonly window: Workbench,
    private readonly model: Model,
  ) {}

  async start(name: string, program: string): Promise<void> {
    const env = { ...this.agent.env, TMPDIR: scratchFolder('tmp'), PATH: process.env['PATH'] };
    await this.window.host(({ window }, options) => window.createTerminal(options).show(), { name, env });
    await until('shell integration', () =>
      this.window.host(({ window }) => Boolean(window.terminals.at(-1)?.shellIntegration)),
    );
    await this.type(name, `${program}\r`);
    const prompts = this.agent.startupPrompts;
    // An agent asks some things only the first time that it starts.
    for (const [words, keys] of name === TERMINALS[0] ? prompts : prompts.slice(-1)) {
      await this.waitForText(words);
      await sleep(SETTLE_MS);
      await this.type(name, keys);
    }
  }

  /** Makes one conversation ask while a spare terminal is in front, and says where the command led. */
  async ask(name: string): Promise<string> {
    const { window, model } = this;
    await this.type(name, 'Run the build');
    await sleep(SETTLE_MS);
    await this.type(name, '\r');
    await until('the prompt', () => model.hasPendingRequest, TIMEOUT_MS);
    await this.show(SPARE);
    model.answer({ command: 'sh build.sh' });
    const status = window.page.locator('.statusbar-item[id$="breakArcade.work"]', { hasText: '1 needs you' });
    await status.waitFor({ timeout: TIMEOUT_MS });
    await sleep(SETTLE_MS);

    await window.begin('breakArcade.showNextWaiting');
    const place = await until('the command to lead somewhere', async () => {
      // The picker also shows the terminal that it highlights, so it is looked for second.
      const active = await window.host(({ window }) => window.activeTerminal?.name);
      if (await window.page.locator('.quick-input-list').isVisible()) return PICKER;
      return active !== SPARE && active;
    });
    if (place === PICKER) await window.press('Escape');
    else assert.equal(place, name);

    await this.show(name);
    await this.waitForText(this.agent.question);
    await this.type(name, '\r');
    await until("the command's result", () => model.hasPendingRequest, TIMEOUT_MS);
    model.answer({ text: 'The build passed.' });
    await status.waitFor({ state: 'hidden' });
    await sleep(2 * SETTLE_MS);
    return place === PICKER ? PICKER : 'its terminal';
  }

  private async show(name: string): Promise<void> {
    await this.window.host(
      ({ window }, wanted) => window.terminals.find((one) => one.name === wanted)?.show(),
      name,
    );
  }

  private async type(name: string, keys: string): Promise<void> {
    await this.window.host(
      ({ window }, given) =>
        window.terminals.find((one) => one.name === given.name)?.sendText(given.keys, false),
      { name, keys },
    );
  }

  private async waitForText(words: string): Promise<void> {
    const screen = this.window.page.locator('.terminal-wrapper.active .xterm-rows');
    await screen
      .filter({ hasText: words })
      .waitFor({ timeout: TIMEOUT_MS })
      .catch(async () => {
        throw new Error(`"${words}" never came. The terminal shows:\n${await screen.innerText()}`);
      });
  }
}

runScript(async () => {
  setUpNamespace();
  const [id, installed = ''] = process.argv.slice(2);
  const agent = AGENTS.find((known) => known.id === id);
  if (!agent) throw new Error(`No agent is called ${id}.`);
  const model = new Model(agent.dialect, agent.tool);
  await model.listen();

  const sandbox = await Sandbox.start({ settings: { 'terminal.integrated.defaultProfile.linux': 'bash' } });
  const project = path.join(sandbox.userHome, 'project');
  writeFiles(project, { 'build.sh': 'true\n' });
  setUpHome(sandbox.userHome, project, agent);
  fs.mkdirSync(path.join(sandbox.userHome, SIGNALS_FOLDER));
  const window = await sandbox.openWindow(project);
  await window.execute('workbench.action.toggleMaximizedPanel');

  // The output of a command that starts before the extension cannot be read.
  await until('the extension', () => window.host(() => 'arcade' in globalThis));
  const trial = new Trial(agent, window, model);
  for (const name of TERMINALS) await trial.start(name, path.join(installed, 'node_modules', agent.program));
  await window.host(({ window }, name) => window.createTerminal(name).show(), SPARE);
  for (const name of ASKERS)
    console.log(`${agent.id}: a question in the ${name} terminal led to ${await trial.ask(name)}.`);
  await sandbox.stop();
  // A daemon may still hold a connection open.
  process.exit(0);
});
