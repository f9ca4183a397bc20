import assert from 'node:assert/strict';
import { goldenReplay } from '../../../scripts/bots/golden';
import { Dice, seeded } from '../../../src/contract/random';
import { keysOfAll } from '../../../src/games/blocks/coach/puzzles';
import { tapOf } from '../../../src/games/blocks/model/actions';
import { solve } from '../../../src/games/blocks/search/solver';
import { CATALOG, gameCalled } from '../../../src/games/catalog';
import { hintOf } from '../../../src/games/custom-tetris/hints';
import { lessonRows, nextExercise, nextLesson } from '../../../src/menus/lessons';
import { modesOf } from '../../../src/menus/listing';
import { range } from '../../../src/primitives/lists';
import { finished } from '../../../src/primitives/task';
import { historyIn, seriesOf } from '../../../src/records/history';
import { planOf, practicePlan } from '../../../src/runs/plan';
import { Playback } from '../../../src/runs/playback';
import { recordingIn } from '../../../src/sharing/replay-file';
import { ReplayRun } from '../../../webview/shell/run/replay-run';
import { reportSolutionShown, playSavedPuzzle, skipExercise } from '../../../webview/shell/state/coaching';
import { TestArcade } from '../../support/arcade';

const TETRIS = gameCalled('tetris').descriptor;
const MARATHON = { mode: 'marathon', firstLevel: 1 };

describe('Practice Here', () => {
  for (const descriptor of CATALOG) {
    it(`in ${descriptor.title} starts from exactly that state, and changes nothing that is stored`, async () => {
      const { id } = descriptor;
      const arcade = await TestArcade.at({ place: 'menu', game: id });
      const mode = modesOf(descriptor, arcade.shell.host.listing.value).find(({ table }) => table);
      await arcade.start(mode.id);
      arcade.run.pause();
      await arcade.settle();
      const stored = () => JSON.stringify([arcade.window.records.current, arcade.window.runs.paused]);
      const before = stored();
      const view = arcade.navigation.viewOf(id);

      const recording = recordingIn(goldenReplay(id, mode.id, mode.setup));
      const watched = new ReplayRun(view.game, recording, arcade.browser);
      const dice = new Dice(seeded(1));
      for (const frame of range(4).map(() => dice.between(0, watched.frames.value - 2))) {
        watched.seek(frame);
        const plan = practicePlan(id, recording.setup, { replay: 'watched', ...watched.here });
        const { state } = new Playback(view.game, recording).seek(frame);
        arcade.launcher.playPlan(view, plan);
        for (const isAgain of [false, true]) {
          if (isAgain) arcade.launcher.restart(arcade.run);
          assert.deepEqual(
            [arcade.showing, arcade.run.state.value],
            ['playing', view.game.letGo?.(state) ?? state],
          );
          await arcade.pass(2);
          arcade.run.resign();
          await arcade.settle();
        }
        arcade.launcher.leaveRun();
        assert.deepEqual(
          [arcade.navigation.page.value.id, arcade.navigation.page.value.frame],
          ['watched', frame],
        );
      }
      assert.equal(stored(), before);
      assert.deepEqual(await arcade.window.replays.list(), []);
    });
  }
});

describe('a review', () => {
  it('is returned to at the finding that was left, though others share its frame', async () => {
    const arcade = await TestArcade.playing();
    while (arcade.showing === 'playing') arcade.tap('ArrowLeft', 'ArrowRight', 'Space');
    await arcade.settle();
    const { view, header } = arcade.run;
    const recording = recordingIn(await arcade.window.replays.read(header.id));
    function reviewed() {
      const run = new ReplayRun(view.game, recording, arcade.browser, view.coach);
      while (run.isScanning.value) arcade.wait(100);
      return run;
    }
    const watched = reviewed();
    const left = watched.findings.value.at(-1);
    assert.ok(watched.findings.value.filter(({ frame }) => frame === left.frame).length > 1);
    watched.goTo(left);
    const from = { replay: header.id, reviews: true, ...watched.here };
    arcade.launcher.startRun(view, practicePlan('tetris', recording.setup, from));
    arcade.launcher.leaveRun();
    assert.deepEqual(reviewed().findings.value[arcade.navigation.page.value.finding], left);
  });

  it('plays a puzzle that it has saved', async () => {
    const arcade = await TestArcade.playing();
    const part = finished(arcade.run.view.coach.puzzleFrom(arcade.run.view.game.start(MARATHON, 1)));
    await arcade.shell.host.requests.ask('keepPuzzle', part);
    const { saved } = await arcade.shell.host.requests.ask('keepPuzzle', part);
    await playSavedPuzzle(arcade.shell, saved);
    assert.deepEqual([arcade.showing, arcade.run.header.plan.setup.game.name], ['playing', 'Moment 2']);
  });
});

describe('Learn', () => {
  async function atLessons() {
    const arcade = await TestArcade.at({ place: 'learn', game: 'tetris' });
    return [arcade, () => lessonRows(TETRIS, arcade.shell.host.listing.value)];
  }

  async function solved(arcade, plan) {
    arcade.launcher.playPlan(arcade.navigation.viewOf(plan.game), plan);
    for (const command of keysOfAll(arcade.state, finished(solve(arcade.state))))
      for (const type of ['press', 'release']) arcade.run.act({ type, command, hand: 0 });
    await arcade.settle();
  }

  it('leads through every exercise, and each one exists', async () => {
    const [arcade, rows] = await atLessons();
    const modes = [];
    for (let { plan } = rows()[0]; plan; plan = nextExercise(plan, arcade.shell.host.listing.value))
      modes.push(plan.mode);
    assert.deepEqual(
      modes,
      TETRIS.lessons.flatMap(({ exercises }) => exercises.map(({ mode }) => mode)),
    );
  });

  it('counts what is done, and is where an exercise leads back to', async () => {
    const [arcade, rows] = await atLessons();
    await solved(arcade, rows()[0].plan);
    arcade.launcher.leaveRun();
    assert.deepEqual(
      [arcade.showing, rows()[0].done, rows()[0].plan.mode],
      ['learn', 1, TETRIS.lessons[0].exercises[1].mode],
    );
  });

  it('plays every exercise with the keys that Tetris has been given', async () => {
    const [arcade, rows] = await atLessons();
    await arcade.changeSettings({ 'keys.tetris': { left: 'KeyJ' } });
    for (let { plan } = rows()[0]; plan; plan = nextExercise(plan, arcade.shell.host.listing.value)) {
      arcade.launcher.playPlan(arcade.navigation.viewOf(plan.game), plan);
      const { x } = arcade.state.pieces[0];
      arcade.tap('KeyJ');
      assert.equal(arcade.state.pieces[0].x, x - 1, plan.mode);
    }
  });

  it('leaves a paused exercise to Tetris, so that Custom Tetris opens at its menu', async () => {
    const [arcade, rows] = await atLessons();
    const { plan } = rows()[0];
    arcade.launcher.playPlan(arcade.navigation.viewOf(plan.game), plan);
    arcade.run.pause();
    await arcade.reload({ place: 'game', game: 'custom-tetris' });
    assert.equal(arcade.showing, 'menu');
    await arcade.reload({ place: 'game', game: 'tetris' });
    assert.deepEqual([arcade.run.header.plan.mode, arcade.run.view.descriptor.id], [plan.mode, plan.game]);
  });

  it('lets an exercise be skipped, and does not lead back to it', async () => {
    const [arcade, rows] = await atLessons();
    const drill = rows().findIndex(({ plan }) => plan.mode === 'finesse');
    arcade.launcher.playPlan(arcade.navigation.viewOf('tetris'), rows()[drill].plan);
    await skipExercise(arcade.shell, arcade.run);
    await arcade.settle();
    const { plan } = rows()[drill + 1];
    assert.deepEqual(
      [arcade.showing, arcade.window.runs.paused.map((run) => run.plan.mode)],
      ['playing', [plan.mode]],
    );
    await solved(arcade, plan);
    assert.deepEqual([rows()[drill].done, nextLesson(rows())], [0, drill + 1]);
  });

  // A player sees where the gap is, so the moves before and after each step of a hint are given here.
  const STEPS = /counterclockwise|clockwise|that way again|soft drop|hard drop/gi;
  for (const [name, sideways] of Object.entries({
    'Under the Eaves': [
      ['right', 'right'],
      ['left', 'left'],
      ['right', 'right', 'hardDrop'],
    ],
    Boot: [[], [], ['right'], ['clockwise', 'left', 'hardDrop']],
    'First Spin': [[], ['left']],
    Double: [[], ['right', 'right']],
    Triple: [[], ['left', 'left']],
  })) {
    it(`solves ${name} by the steps that its hint gives`, async () => {
      const [arcade] = await atLessons();
      const { descriptor } = gameCalled('custom-tetris');
      const mode = modesOf(descriptor, arcade.shell.host.listing.value).find(({ title }) => title === name);
      arcade.launcher.playPlan(arcade.navigation.viewOf(descriptor.id), planOf(descriptor, mode));
      const tap = (...commands) => commands.flatMap(tapOf).forEach((action) => arcade.run.act(action));
      const steps = hintOf(mode.setup.game.levels[0]).toLowerCase().match(STEPS);
      tap(...sideways[0]);
      for (const [index, step] of steps.entries()) {
        if (step === 'soft drop') tap(...Array(12).fill('softDrop'));
        else tap({ 'hard drop': 'hardDrop', clockwise: 'clockwise' }[step] ?? 'anticlockwise');
        tap(...(sideways[index + 1] ?? []));
      }
      assert.equal(arcade.run.outcome?.won, true);
    });
  }

  for (const [how, planFrom] of Object.entries({
    'Practice Here': ({ game, setup }, state) => practicePlan(game, setup, { replay: 'x', frame: 0, state }),
    'a shared code': ({ game, setup }) => ({ game, mode: 'code', setup, challenge: { seed: 1 } }),
  })) {
    it(`marks a puzzle as helped if its solution was shown after ${how}`, async () => {
      const [arcade, rows] = await atLessons();
      const { plan } = rows()[0];
      const view = arcade.navigation.viewOf(plan.game);
      arcade.launcher.startRun(view, planFrom(plan, view.game.start(plan.setup, 1)));
      arcade.run.resign();
      await reportSolutionShown(arcade.shell, arcade.run);
      await solved(arcade, plan);
      assert.deepEqual(arcade.scores.progress[plan.game].solved, { [plan.mode]: 'helped' });
    });
  }

  it('marks a puzzle as helped if its solution had been shown, even before a reload', async () => {
    const [arcade, rows] = await atLessons();
    const { plan } = rows()[0];
    arcade.shell.host.post({ type: 'solutionShown', game: plan.game, mode: plan.mode });
    await arcade.reload();
    assert.equal(rows()[0].done, 0);
    await solved(arcade, plan);
    await solved(arcade, rows()[0].plan);
    assert.deepEqual(Object.values(arcade.scores.progress[plan.game].solved), ['helped', 'unaided']);
  });
});

describe('History', () => {
  it('charts the pace and the faults of each run', async () => {
    const arcade = await TestArcade.playing();
    for (const piece of range(10)) {
      arcade.wait(500);
      arcade.tap(...(piece < 3 ? ['ArrowLeft', 'ArrowRight'] : []), 'Space');
    }
    arcade.run.resign();
    await arcade.settle();
    const runs = historyIn(arcade.window.records.current.runs);
    assert.deepEqual(
      TETRIS.charts.flatMap((chart) => (chart.key === 'apm' ? [] : chart.format(seriesOf(runs, chart).best))),
      ['2.00', '30%'],
    );
  });
});
