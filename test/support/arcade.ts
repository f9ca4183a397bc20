import { builtInText } from '../../scripts/bots/built-in';
import { Surface } from '../../src/arcade/link/surface';
import { isCommand } from '../../src/games/blocks/model/actions';
import { GAME_IDS, gameCalled } from '../../src/games/catalog';
import { BUILT_IN_PACKS } from '../../src/games/catalog-parts';
import { modesOf } from '../../src/menus/listing';
import { Emitter } from '../../src/primitives/emitter';
import { planOf } from '../../src/runs/plan';
import { NOTHING_SHOWN } from '../../src/waiting/shown';
import { ENGINE_VIEW, keyAction } from '../../webview/games/blocks/input/play';
import { goTo } from '../../webview/shell/state/destinations';
import { Shell } from '../../webview/shell/state/shell';
import { Views } from '../../webview/shell/state/views';
import { FakeBrowser, FakePageStorage } from './browser';
import { Machine } from './machine';

/** The keys of the views that the tests press. The real views cannot load without a browser. */
const CONTROLS = {
  tetris: (name, down) => (isCommand(name) ? keyAction(name, down) : undefined),
  memory: (name, down, { cursor }) => (down && name === 'turn' ? { type: 'turn', card: cursor } : undefined),
};

const GAMES = GAME_IDS.map((id) => {
  const { descriptor, rules } = gameCalled(id);
  return {
    realTime: id === 'invaders',
    isNaturalPoint: () => false,
    ...(id.endsWith('tetris') && ENGINE_VIEW),
    descriptor,
    game: rules,
    control: CONTROLS[id] ?? (() => undefined),
  };
});

const BUILT_IN = Object.fromEntries(BUILT_IN_PACKS.map((name) => [name, builtInText(name)]));
const ignored = () => Promise.resolve();
const overTheWire = (message) => JSON.parse(JSON.stringify(message));

/** The arcade's real shell, router and stores, with stand-ins for the editor round them. */
export class TestArcade {
  readonly browser = new FakeBrowser(60);
  readonly sent = [];
  hasFocus = true;
  /** What the pack editor would give for the trial on screen. */
  trial?: { game: string; setup: unknown };
  /** The host has been restarted, and nothing is listening. */
  isHostGone = false;
  pageStorage = new FakePageStorage();
  fieldsLeft = 0;
  shell: Shell;
  window: ReturnType<Machine['openWindow']>;
  surface: Surface;
  private remembered: unknown;

  constructor(
    readonly machine = new Machine(),
    private readonly workspace = 'here',
  ) {
    machine.builtIn = BUILT_IN;
  }

  static async at(destination, machine?: Machine, workspace?: string) {
    const arcade = new TestArcade(machine, workspace);
    await arcade.reload(destination);
    return arcade;
  }

  /** A new run of one of a game's modes, in play. */
  static async playing(game = 'tetris', mode = 'marathon') {
    const arcade = await TestArcade.at({ place: 'menu', game });
    await arcade.start(mode);
    return arcade;
  }

  get logged() {
    return this.machine.logged;
  }

  get launcher() {
    return this.shell.launcher;
  }

  go(destination) {
    return goTo(this.shell, destination);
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
    return this.window.records.scores;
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
    this.window?.router.dispose();
    this.window?.team.league.dispose();
    this.window = this.machine.openWindow(undefined, undefined, this.workspace, {
      commands: { backToWork: ignored, move: ignored },
      clipboard: { writeText: ignored },
      trials: { latest: () => this.trial },
      waiting: {
        work: {
          shown: NOTHING_SHOWN,
          onDidChange: new Emitter().event,
          dismiss: ignored,
          show: ignored,
          dismissJob: ignored,
          showJob: ignored,
          ignore: ignored,
        },
      },
    });
    await this.window.start();
    const views = new Views(
      Object.fromEntries(GAMES.map((view) => [view.descriptor.id, async () => ({ view })])),
      async () => ({ LateScreen: () => null }),
    );
    await views.load();
    const toHost = new Emitter<[unknown]>();
    const webview = {
      onDidReceiveMessage: toHost.event,
      postMessage: (message) =>
        queueMicrotask(() => this.surface === surface && this.shell.receive(overTheWire(message))),
    };
    const surface = this.window.router.connect('editor', { webview, visible: true });
    this.surface = surface;
    if (destination) surface.go(destination);
    this.shell = new Shell(views, {
      post: (message) => {
        this.sent.push(overTheWire(message));
        if (!this.isHostGone) toHost.fire(overTheWire(message));
      },
      remembered: this.remembered,
      remember: (state) => (this.remembered = overTheWire(state)),
      timing: this.browser,
      pageStorage: this.pageStorage,
      isHidden: () => false,
      isWide: () => false,
      hasFocus: () => this.hasFocus,
      takeFocus: () => (this.hasFocus = true),
      leaveField: () => this.fieldsLeft++,
    });
    toHost.fire({ type: 'ready' });
    await this.settle();
  }

  async start(mode: string) {
    const { view } = this.navigation.screen.value;
    const found = modesOf(view.descriptor, this.shell.host.listing.value).find(({ id }) => id === mode);
    this.launcher.playPlan(view, planOf(view.descriptor, found));
    await this.settle();
  }

  async tell(message) {
    this.shell.receive(overTheWire(message));
    await this.settle();
  }

  changeSettings(changes) {
    this.machine.changeSettings(changes);
    return this.settle();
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
  settle() {
    return this.machine.settle();
  }
}
