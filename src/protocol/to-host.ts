import * as v from 'valibot';
import { Outcome } from '../contract/game';
import { LibraryPack } from '../contract/library';
import { Moment, WholeNumber } from '../contract/schemas';
import { findGame, GameId } from '../games/catalogue';
import { Scores } from '../records/records';
import { LONGEST_NAME } from '../records/table';
import { Plan, Run, RunHeader } from '../runs/plan';
import { SETTING_KEYS, settingProblems } from '../settings/all';

/** A run whose setup and state are what its game expects. */
export const PlayableRun = v.pipe(
  Run,
  v.check(({ plan, state }) => {
    const game = findGame(plan.game);
    return game !== undefined && v.is(game.setupSchema, plan.setup) && v.is(game.stateSchema, state);
  }, 'The state does not fit its game'),
);

export const Destination = v.variant('place', [
  v.object({ place: v.literal('home') }),
  v.object({ place: v.literal('scores'), game: v.optional(GameId) }),
  /** The suspended run of that mode, or the game's latest; failing that, the start menu. */
  v.object({ place: v.literal('game'), game: GameId, mode: v.optional(v.string()) }),
  v.object({ place: v.literal('menu'), game: GameId, mode: v.optional(v.string()) }),
  v.object({ place: v.literal('challenge'), game: GameId, seed: WholeNumber }),
  v.object({ place: v.literal('trial'), plan: Plan, start: v.boolean() }),
]);
export type Destination = v.InferOutput<typeof Destination>;

/** Something from the working day that is worth a pause. */
export const Notice = v.object({
  kind: v.picklist(['succeeded', 'failed', 'stopped', 'time-up']),
  text: v.string(),
});
export type Notice = v.InferOutput<typeof Notice>;

/** What the host owns and a webview shows. */
export const Shared = v.object({
  settings: v.record(v.string(), v.unknown()),
  scores: Scores,
  runs: v.array(Run),
  packs: v.array(LibraryPack),
  /** The names of the tasks and terminal commands that are running. */
  jobs: v.array(v.string()),
});
export type Shared = v.InferOutput<typeof Shared>;

export const ToWebview = v.variant('type', [
  /** The answer to `ready`. Without a destination, the page goes back to where it was. */
  v.object({ type: v.literal('welcome'), shared: Shared, destination: v.optional(Destination) }),
  v.object({ type: v.literal('update'), shared: v.partial(Shared) }),
  /** The answer to `setting`, whether the write worked or not. */
  v.object({ type: v.literal('written'), key: v.string() }),
  v.object({ type: v.literal('go'), destination: Destination }),
  /** Pause and save, then answer `settled`. */
  v.object({ type: v.literal('settle') }),
  v.object({ type: v.literal('pause') }),
  /** The other surface has taken over. */
  v.object({ type: v.literal('standDown') }),
  v.object({ type: v.literal('notice'), notice: Notice }),
]);
export type ToWebview = v.InferOutput<typeof ToWebview>;

export const ToHost = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('focus'), focused: v.boolean() }),
  v.object({ type: v.literal('settled'), whereabouts: Destination }),
  /** A run has started or resumed here. */
  v.object({ type: v.literal('playing'), game: GameId, mode: v.optional(v.string()) }),
  v.object({ type: v.literal('save'), run: PlayableRun, atNaturalPoint: v.boolean() }),
  v.object({ type: v.literal('finish'), run: RunHeader, outcome: v.optional(Outcome), at: Moment }),
  /** A run that crashes its view is taken out of the way, and kept. */
  v.object({ type: v.literal('setAside'), id: v.string() }),
  v.object({
    type: v.literal('sign'),
    table: v.string(),
    id: v.string(),
    name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  }),
  v.pipe(
    v.object({ type: v.literal('setting'), key: v.picklist(SETTING_KEYS), value: v.optional(v.unknown()) }),
    v.check(({ key, value }) => settingProblems({ [key]: value }).length === 0, 'The value is not allowed'),
  ),
  v.object({
    type: v.literal('command'),
    name: v.picklist(['backToWork', 'newPack', 'editPack', 'importPack', 'resetScores']),
  }),
  /** "Show it" on the latest notice. */
  v.object({ type: v.literal('showWork') }),
  v.object({ type: v.literal('copy'), text: v.string() }),
  v.object({ type: v.literal('failure'), details: v.string() }),
]);
export type ToHost = v.InferOutput<typeof ToHost>;
