import assert from 'node:assert/strict';
import { Dice, seeded } from '../../../src/contract/random';
import { engine } from '../../../src/games/blocks/game';
import { range } from '../../../src/primitives/lists';
import { importResults } from '../../../src/sharing/pack-results';
import { Machine } from '../../support/machine';
import { Desk, packOf } from './desk';

/** What a pack should show, whatever it is called by now. */
interface Expected {
  place: string;
  /** The folder that sees it, unless it is global. */
  folder?: string;
  size: number;
  game: string;
  scores: number[];
  solved: boolean;
  pausedIn: Set<string>;
}

const textOf = ({ size, game }: Expected) => packOf(size, game, game);
const best = (scores: number[]) => [...new Set(scores)].sort((first, second) => second - first).slice(0, 10);

/** Does random things in two windows, and keeps a plain account of what each pack should show. */
class Model {
  packs: Expected[] = [];
  readonly days = new Map<string, number>();
  readonly done: string[] = [];
  private count = 0;
  private undo?: () => Promise<void>;
  private saved?: { backup: object; packs: [Expected, Expected][] };
  private desk: Desk;

  constructor(
    readonly desks: Desk[],
    private readonly dice: Dice,
  ) {}

  async step() {
    this.desk = await this.dice.pick(this.desks).look();
    const own = this.visibleFrom(this.desk);
    const pack = own.length > 0 ? this.dice.pick(own) : undefined;
    const kind = pack
      ? this.dice.pick([
          'add',
          'play',
          'play',
          'solve',
          'pause',
          'rename',
          'edit',
          'move',
          'remove',
          'undoLast',
          'reset',
          'backUp',
          'restore',
          'daily',
          'reopen',
        ])
      : 'add';
    this.done.push(`${this.desk.folder} ${kind} ${pack?.place}`);
    const { undo } = this;
    this.undo = undefined;
    await this[kind](pack, undo);
  }

  visibleFrom({ folder }: Desk) {
    return this.packs.filter((pack) => (pack.folder ?? folder) === folder);
  }

  /** Few names, so that they are used again. */
  private freePlace(scopes: string[]) {
    const taken = this.visibleFrom(this.desk).map(({ place }) => place);
    const free = scopes
      .flatMap((scope) => ['A', 'B', 'C'].map((name) => `${scope}/${name}`))
      .filter((place) => !taken.includes(place));
    const place = free.length > 0 ? this.dice.pick(free) : `${scopes[0]}/${++this.count}`;
    return { place, folder: place.startsWith('global') ? undefined : this.desk.folder };
  }

  async add() {
    const pack = {
      ...this.freePlace(['global', 'workspace', 'file']),
      size: ++this.count,
      game: 'Game',
      scores: [],
      solved: false,
      pausedIn: new Set<string>(),
    };
    await this.desk.create(pack.place, textOf(pack));
    this.packs.push(pack);
    if (pack.size % 2) return;
    const { address, parts } = this.desk.entry(pack.place);
    pack.scores.push(++this.count);
    await this.desk.window.records.add((records, stamp) =>
      importResults(records, address, parts, [{ game: 'Game', player: '', score: pack.scores[0] }], stamp),
    );
  }

  async play(pack) {
    pack.scores.push(++this.count);
    await this.desk.play(pack.place, this.count);
  }

  async solve(pack) {
    pack.solved = true;
    await this.desk.solve(pack.place);
  }

  async pause(pack) {
    pack.pausedIn.add(this.desk.folder);
    await this.desk.play(pack.place);
  }

  rename(pack) {
    return this.desk.write(pack.place, textOf(Object.assign(pack, { game: `Game ${++this.count}` })));
  }

  edit(pack) {
    return this.desk.write(pack.place, textOf(Object.assign(pack, { size: ++this.count })));
  }

  async move(pack) {
    const { desk } = this;
    const from = { place: pack.place, folder: pack.folder };
    const moveTo = async (to) => {
      await desk.move(pack.place, to.place);
      Object.assign(pack, to);
    };
    await moveTo(this.freePlace(pack.place.startsWith('file') ? ['file'] : ['global', 'workspace']));
    this.undo = () => moveTo(from);
  }

  async remove(pack) {
    const { desk } = this;
    await desk.remove(pack.place);
    this.packs = this.packs.filter((other) => other !== pack);
    this.undo = async () => {
      await desk.write(pack.place, textOf(pack));
      this.packs.push(pack);
    };
  }

  undoLast(_, undo) {
    return undo?.();
  }

  async reset(pack) {
    pack.scores = [];
    const key = `custom-tetris/${this.desk.entry(pack.place).parts[0].id}`;
    await this.desk.resetTable(key);
  }

  async backUp() {
    this.saved = {
      backup: await this.desk.backUp(),
      packs: this.packs.map((pack) => [pack, structuredClone(pack)]),
    };
  }

  /** A pack that lives on gets its old results back, and so does each pack that the restore adds. */
  async restore() {
    if (!this.saved) return;
    const before = this.desk.window.library.entries.map(({ address }) => address);
    await this.desk.restore(this.saved.backup);
    const giveBack = (pack, old) =>
      Object.assign(pack, { scores: [...pack.scores, ...old.scores], solved: pack.solved || old.solved });
    for (const [pack, old] of this.saved.packs) giveBack(pack, old);
    for (const { address, source, name, content } of this.desk.window.library.entries) {
      if (before.includes(address)) continue;
      const [original, old] = this.saved.packs.find(([, copy]) => textOf(copy) === content.text);
      const where = {
        place: `${source}/${name}`,
        folder: source === 'global' ? undefined : this.desk.folder,
        size: old.size,
        game: old.game,
      };
      this.packs.push(
        this.packs.includes(original)
          ? { ...old, ...where, pausedIn: new Set() }
          : Object.assign(original, where),
      );
      // Two packs with one text cannot be told apart by a later restore, so the user goes on editing.
      await this.edit(this.packs.at(-1));
    }
    this.saved = undefined;
  }

  async daily() {
    const day = `2026-01-0${this.dice.between(1, 3)}`;
    const setup = { mode: 'ultra', firstLevel: 1 } as const;
    const state = { ...engine.start(setup, 1), score: ++this.count };
    if (!this.days.has(day)) this.days.set(day, state.score);
    await this.desk.save(
      { game: 'tetris', mode: day, setup, challenge: { seed: 1, day } },
      engine.resign(state),
    );
  }

  reopen() {
    return this.desk.reopen();
  }
}

describe('two windows, used at random', () => {
  for (const folders of [
    ['here', 'there'],
    ['here', 'here'],
  ]) {
    it(`lose no result, mark, pack or daily, and give none to the wrong game, in ${folders.join(' and ')}`, async () => {
      for (const seed of range(25)) {
        const machine = new Machine(seed);
        const model = new Model(
          [await Desk.at(machine, folders[0]), await Desk.at(machine, folders[1])],
          new Dice(seeded(seed)),
        );
        for (let step = 0; step < 40; step++) await model.step();

        for (const desk of model.desks) {
          const expected = model.visibleFrom(await desk.look());
          const story = `seed ${seed}: ${model.done.join(', ')}`;
          assert.deepEqual(
            desk.window.library.entries
              .slice(1)
              .map(({ content }) => content.text)
              .sort(),
            expected.map(textOf).sort(),
            story,
          );
          for (const { place, scores, solved, pausedIn } of expected) {
            assert.deepEqual(
              { place, ...desk.shown(place) },
              { place, scores: best(scores), solved, paused: pausedIn.has(desk.folder) },
              story,
            );
          }
          assert.deepEqual(
            new Map(desk.scores.dailies.tetris?.attempts.map(({ day, result }) => [day, result.score])),
            model.days,
            story,
          );
        }
      }
    });
  }
});
