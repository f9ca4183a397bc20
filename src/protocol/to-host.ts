import * as v from 'valibot';
import { Count, Moment } from '../contract/schemas';
import { findGame, GAME_IDS } from '../games/catalogue';
import { Checkpoint, type Save, stateOf } from '../runs/checkpoint';
import { LoggedAction } from '../runs/log';
import { ShellAction } from '../runs/run';
import { SETTING_KEYS, settingProblems } from '../settings/all';
import { PLAYER_NAME } from '../settings/general';
import { Destination } from './destination';

/** At a natural point the game is easy to leave: a piece has locked, or a card has turned. */
const SavePoint = v.picklist(['midway', 'natural', 'paused', 'over']);
export type SavePoint = v.InferOutput<typeof SavePoint>;

/** The built-in and stored packs are at hand; for all of them, the workspace must be searched. */
const PacksWanted = v.picklist(['stored', 'all']);
export type PacksWanted = v.InferOutput<typeof PacksWanted>;

const SaveFields = v.object({
  checkpoint: Checkpoint,
  after: v.optional(Moment),
  log: v.array(v.object({ tick: Count, action: LoggedAction })),
});

function fitsItsGame({ checkpoint, log }: Save): boolean {
  const game = findGame(checkpoint.plan.game)?.rules;
  return (
    game !== undefined &&
    v.is(game.setupSchema, checkpoint.plan.setup) &&
    v.is(game.stateFormat.schema, stateOf(game, checkpoint)) &&
    log.every(({ action }) => v.is(ShellAction, action) || v.is(game.actionSchema, action))
  );
}

const PageTopic = v.picklist(['history', 'team']);

export const ToHost = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('focus'), focused: v.boolean() }),
  v.object({ type: v.literal('settled'), whereabouts: Destination, isWide: v.boolean() }),
  /** A run has started or resumed here. */
  v.object({ type: v.literal('playing'), game: v.picklist(GAME_IDS), mode: v.optional(v.string()) }),
  /** A run that is over is saved like any other, and the host scores it. */
  v.pipe(
    v.object({ type: v.literal('save'), serial: Count, ...SaveFields.entries, point: SavePoint }),
    v.check((save) => fitsItsGame(save), 'The run does not fit its game'),
  ),
  /** A run that crashes its view is taken out of the way, and kept. */
  v.object({ type: v.literal('setAside'), id: v.string() }),
  /** Amends the name on a result. The player's own name is also kept for later ones. */
  v.object({
    type: v.literal('sign'),
    serial: Count,
    table: v.string(),
    id: v.string(),
    name: v.pipe(v.string(), v.trim(), v.maxLength(PLAYER_NAME.longest)),
    isOwn: v.boolean(),
  }),
  v.object({ type: v.literal('needPacks'), serial: Count, wanted: PacksWanted }),
  v.pipe(
    v.object({
      type: v.literal('setting'),
      serial: Count,
      key: v.picklist(SETTING_KEYS),
      value: v.optional(v.unknown()),
    }),
    v.check(({ key, value }) => settingProblems({ [key]: value }).length === 0, 'The value is not allowed'),
  ),
  v.object({
    type: v.literal('command'),
    name: v.picklist(['backToWork', 'move', 'editPack', 'importPack', 'resetScores', 'connectAgent']),
  }),
  v.object({ type: v.literal('dismiss'), notices: v.array(Count) }),
  v.object({ type: v.picklist(['showWork', 'ignoreWork']), notice: Count }),
  v.object({ type: v.literal('copy'), serial: Count, text: v.string() }),
  v.object({ type: v.literal('follow'), topic: PageTopic }),
  v.object({ type: v.literal('unfollow'), topic: PageTopic }),
  v.object({ type: v.literal('watch'), serial: Count, id: v.string() }),
  v.object({ type: v.literal('post'), serial: Count, id: v.string() }),
  v.object({ type: v.literal('saveReplay'), id: v.string() }),
  v.object({ type: v.literal('failure'), details: v.string() }),
]);
export type ToHost = v.InferOutput<typeof ToHost>;
