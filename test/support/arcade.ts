import { setImmediate as yieldTurn } from 'node:timers/promises';
import * as v from 'valibot';
import { isCommand } from '../../src/games/blocks/actions';
import { GAME_IDS, gameCalled } from '../../src/games/catalogue';
import { keepSave } from '../../src/host/link/saving';
import { ToHost } from '../../src/protocol/to-host';
import { modesOf } from '../../src/menus/listing';
import { planOf } from '../../src/runs/plan';
import { checkpointOf } from '../../src/runs/saved-run';
import { ENGINE_VIEW, keyAction } from '../../webview/games/blocks/play';
import { Shell } from '../../webview/shell/state/shell';
import { FakeBrowser, FakeStash } from './browser';
import { Machine } from './machine';
import { BUILT_IN } from './packs';

/** The keys of the views that the tests press. The real views cannot load without a browser. */
const CONTROLS = {
  tetris: (name, down) => (isCommand(name) ? keyAction(name, down) : undefined),
  memory: (name, down, { cursor }) => (down && name === 'turn' ? { type: 'turn', card: cursor } : undefined),
};

const GAMES = GAME_IDS.map((id) => {
  const { descriptor, rules } = gameCalled(id);
  const view = {
    realTime: id === 'invaders',
    isNaturalPoint: () => false,
    ...(id.endsWith('tetris') && ENGINE_VIEW),
    descriptor,
    game: rules,
    control: CONTROLS[id] ?? (() => undefined),
  };
  return { descriptor, load: () => Promise.resolve({ view }) };
});

/** The arcade's real shell and real stores, with a stand-in for the editor between them. */
export class TestArcade {
  readonly browser = new FakeBrowser(60);
  readonly sent = [];
  settings = {};
  hasFocus = true;
  /** The host has been restarted, and nothing is listening. */
  isHostGone = false;
  readonly stash = new FakeStash();
  fieldsLeft = 0;
  shell: Shell;
  window: ReturnType<Machine['openWindow']>;
  private remembered: unknown;
  private readonly serving = new Set<Promise<unknown>>();

  constructor(readonly machine = new Machine()) {}

  static async at(destination, machine?: Machine) {
    const arcade = new TestArcade(machine);
    await arcade.reload(destination);
    return arcade;
  }

  /** A new run of one of a game's modes, in play. */
  static async playing(game = 'tetris', mode = 'marathon') {
    const arcade = await TestArcade.at({ place: 'menu', game });
    await arcade.start(mode);
    return arcade;
  }

  get navigation() {
    return this.shell.navigation;
  }

  get run() {
    return this.navigation.liveRun.value;
  }

  /** "menu", or for a run, its phase. */
  get showing() {
    return this.run?.phase.value ?? this.navigation.screen.value?.name;
  }

  get scores() {
    return this.window.records.current.scores;
  }

  /** The state of the run on screen, once the next frame has been drawn. */
  get state() {
    this.wait(20);
    return this.run.state.value;
  }

  /** Destroys the page and the host without warning, and builds them again from what is stored. */
  async reload(destination?) {
    if (this.shell) this.run?.close();
    await this.settle();
    this.isHostGone = false;
    this.window = this.machine.openWindow();
    await Promise.all([this.window.records.load(), this.window.runs.load()]);
    this.shell = new Shell(GAMES, {
      post: (message) => this.receive(JSON.parse(JSON.stringify(message))),
      remembered: this.remembered,
      remember: (state) => (this.remembered = JSON.parse(JSON.stringify(state))),
      timing: this.browser,
      stash: this.stash,
      isWide: () => false,
      hasFocus: () => this.hasFocus,
      leaveField: () => this.fieldsLeft++,
    });
    await this.tell({ type: 'welcome', shared: this.shared, destination });
  }

  async start(mode: string) {
    const { view } = this.navigation.screen.value;
    const found = modesOf(view.descriptor, this.shell.host.listing.value).find(({ id }) => id === mode);
    this.navigation.playPlan(view, planOf(view.descriptor, found));
    await this.settle();
  }

  async tell(message) {
    this.shell.receive(JSON.parse(JSON.stringify(message)));
    await this.settle();
  }

  changeSettings(changes) {
    this.settings = { ...this.settings, ...changes };
    return this.tell({ type: 'update', shared: { settings: this.settings } });
  }

  wait(milliseconds: number) {
    this.browser.runTo(this.browser.time + milliseconds);
  }

  /** For a wait so long that the host must get to answer. */
  async pass(seconds: number) {
    for (let second = 0; second < seconds; second++) {
      this.wait(1000);
      await this.settle();
    }
  }

  /** Tells whether the arcade used the key. */
  down(code: string, press = {}) {
    const whole = { code, repeat: false, on: 'other', ...press };
    return this.shell.input.pressForRun(whole) || this.shell.input.pressForShell(whole);
  }

  tap(...codes: string[]) {
    for (const code of codes) {
      this.down(code);
      this.shell.input.release(code);
    }
  }

  /** Resolves when the host has dealt with all that the page has sent. */
  async settle() {
    do {
      await Promise.all(this.serving);
      await yieldTurn();
    } while (this.serving.size > 0);
  }

  get shared() {
    return {
      settings: this.settings,
      scores: this.scores,
      runs: this.window.runs.list().map(checkpointOf),
      packs: BUILT_IN,
      packsLeftOut: 0,
      workspace: 'here',
      work: { jobs: [], notices: [], signalled: [] },
    };
  }

  private receive(data) {
    const message = v.parse(ToHost, data);
    this.sent.push(message);
    if (!('serial' in message) || this.isHostGone) return;
    if (message.type === 'setting') this.settings = { ...this.settings, [message.key]: message.value };
    const served = Promise.resolve(
      message.type === 'save' && keepSave(this.window, message, this.settings),
    ).then(() => {
      this.shell.receive(
        JSON.parse(
          JSON.stringify({ type: 'update', shared: { ...this.shared, packs: undefined, work: undefined } }),
        ),
      );
      this.shell.receive({ type: 'done', serial: message.serial, worked: true });
      this.serving.delete(served);
    });
    this.serving.add(served);
  }
}
