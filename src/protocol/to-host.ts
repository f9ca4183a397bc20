import * as v from 'valibot';
import { Instructions } from '../connecting/instructions';
import { Count, Day, Timestamp, WholeNumber } from '../contract/schemas';
import { findGame, GAME_IDS } from '../games/catalog';
import { Average } from '../records/history';
import { Checkpoint, type Save, stateOf } from '../runs/checkpoint';
import { LoggedAction, ShellAction } from '../runs/run';
import { SETTING_KEYS, settingProblems } from '../settings/all';
import { PLAYER_NAME } from '../settings/general';
import { Replay } from '../sharing/replay-file';
import { PasteReport } from '../team/pasted';
import { Destination } from './destination';
import { Habit } from './habits';

/** At a natural point the game is easy to leave: a piece has locked, or a card has turned. */
const SavePoint = v.picklist(['midway', 'natural', 'paused', 'over']);
export type SavePoint = v.InferOutput<typeof SavePoint>;

/** The built-in and stored packs are quick to read. For all of them, the workspace must be searched. */
const PacksWanted = v.picklist(['stored', 'all']);
export type PacksWanted = v.InferOutput<typeof PacksWanted>;

function fitsItsGame({ checkpoint, log }: Save): boolean {
  const game = findGame(checkpoint.plan.game)?.rules;
  return (
    game !== undefined &&
    v.is(game.setupSchema, checkpoint.plan.setup) &&
    v.is(game.stateFormat.schema, stateOf(game, checkpoint)) &&
    log.every(({ action }) => v.is(ShellAction, action) || v.is(game.actionSchema, action))
  );
}

const SaveRequest = v.pipe(
  v.object({
    checkpoint: Checkpoint,
    after: v.optional(Timestamp),
    log: v.pipe(v.array(v.object({ tick: Count, action: LoggedAction })), v.readonly()),
    isResent: v.optional(v.literal(true)),
    point: SavePoint,
  }),
  v.check((save) => fitsItsGame(save), 'The run does not fit its game'),
);

const SettingRequest = v.pipe(
  v.object({ key: v.picklist(SETTING_KEYS), value: v.optional(v.unknown()) }),
  v.check(({ key, value }) => settingProblems({ [key]: value }).length === 0, 'The value is not allowed'),
);

const Watching = v.union([
  v.object({
    replay: Replay,
    curve: v.pipe(v.array(v.pipe(v.tuple([Count, WholeNumber]), v.readonly())), v.readonly()),
  }),
  /** `daily` is the game whose challenge of today would unlock it. */
  v.object({ refusal: v.string(), daily: v.optional(v.string()) }),
]);
export type Watching = v.InferOutput<typeof Watching>;

/** The buttons of a page that run the editor's command of the same name. */
export const EDITOR_COMMANDS = [
  'backToWork',
  'move',
  'editPack',
  'importPack',
  'resetScores',
  'connectAgent',
  'backUp',
  'restore',
  'openManual',
] as const;

/** What a page's buttons can ask of the platform. No platform has them all. */
export const PageCommand = v.picklist([...EDITOR_COMMANDS, 'chooseTeamFolder', 'openReplay']);
export type PageCommand = v.InferOutput<typeof PageCommand>;

const ById = v.object({ id: v.string() });
/** The team's results are read for the week of `day`. */
const OfTopic = v.object({ topic: v.picklist(['history', 'team', 'teammates']), day: v.optional(Day) });
const OfNotice = v.object({ notice: Count });
const Nothing = v.void();

/** All that a page can ask of the host: what each request takes, and what its answer gives. */
export const REQUESTS = {
  /** A run has started or resumed here. */
  playing: { takes: v.object({ game: v.picklist(GAME_IDS), mode: v.optional(v.string()) }), gives: Nothing },
  /** A run that is over is saved like any other, and the host scores it. The answer tells whether the page may forget the save. */
  save: { takes: SaveRequest, gives: v.boolean() },
  /** A run that crashes its view is taken out of the way, and kept. */
  setAside: { takes: ById, gives: Nothing },
  /** Amends the name on a run. The player's own name is also kept for later ones. The answer is as for a save. */
  sign: {
    takes: v.object({
      id: v.string(),
      name: v.pipe(v.string(), v.trim(), v.maxLength(PLAYER_NAME.longest)),
      isOwn: v.boolean(),
    }),
    gives: v.boolean(),
  },
  needPacks: { takes: v.object({ wanted: PacksWanted }), gives: Nothing },
  setting: { takes: SettingRequest, gives: Nothing },
  /** What the keyboard prints on a key. */
  keyLabel: {
    takes: v.object({
      code: v.pipe(v.string(), v.regex(/^\w{1,30}$/)),
      label: v.pipe(v.string(), v.maxLength(2)),
    }),
    gives: Nothing,
  },
  habit: { takes: v.object({ game: v.picklist(GAME_IDS), habit: Habit }), gives: Nothing },
  command: {
    takes: v.object({ name: PageCommand }),
    gives: Nothing,
  },
  /** What was typed for the work, before the focus had got there. It holds no line break, so it runs nothing. */
  typed: { takes: v.object({ text: v.pipe(v.string(), v.regex(/^\P{Cc}{1,100}$/u)) }), gives: Nothing },
  dismiss: { takes: v.object({ notices: v.array(Count) }), gives: Nothing },
  dismissConnect: { takes: v.object({}), gives: Nothing },
  showWork: { takes: OfNotice, gives: Nothing },
  dismissJob: { takes: v.object({ id: v.string() }), gives: Nothing },
  showJob: { takes: v.object({ id: v.string() }), gives: Nothing },
  /** Makes the change that was last shown. The answer is the page as it then stands. */
  applyHooks: { takes: v.object({}), gives: Instructions },
  ignoreWork: { takes: OfNotice, gives: Nothing },
  copy: { takes: v.object({ text: v.string() }), gives: v.literal(true) },
  /** A browser may refuse, and then there is no answer. */
  readClipboard: { takes: v.object({}), gives: v.optional(v.string()) },
  follow: { takes: OfTopic, gives: Nothing },
  unfollow: { takes: OfTopic, gives: Nothing },
  /** Only the page knows the player's date. */
  watch: { takes: v.object({ id: v.string(), today: Day }), gives: Watching },
  average: { takes: v.object({ game: v.string(), mode: v.string() }), gives: v.nullable(Average) },
  hasReplay: { takes: ById, gives: v.boolean() },
  /** The answer says what was done. */
  post: { takes: ById, gives: v.string() },
  /** Adds the daily results in a stretch of chat to the league. */
  pasteResults: { takes: v.object({ text: v.string() }), gives: PasteReport },
  /** Takes a pasted result out of the league, or puts it back. */
  removePasted: { takes: v.object({ id: v.string(), isRemoved: v.boolean() }), gives: Nothing },
  /** Writes the results that wait, to this workspace if need be, or forgets them. */
  unposted: { takes: v.object({ isWanted: v.boolean() }), gives: Nothing },
  solutionShown: { takes: v.object({ game: v.picklist(GAME_IDS), mode: v.string() }), gives: Nothing },
  /** Adds a puzzle to the player's pack of them. The answer says what was done, and names the puzzle if it was saved. */
  keepPuzzle: {
    takes: v.object({ kind: v.string(), value: v.looseObject({ name: v.string() }) }),
    gives: v.object({
      words: v.string(),
      saved: v.optional(v.object({ pack: v.string(), name: v.string() })),
    }),
  },
  /** What was last tried from a pack editor, as its text is now. */
  latestTrial: { takes: v.object({}), gives: v.optional(v.object({ game: v.string(), setup: v.unknown() })) },
  saveReplay: { takes: ById, gives: Nothing },
  failure: { takes: v.object({ details: v.string() }), gives: Nothing },
};

export type RequestType = keyof typeof REQUESTS;
export type Takes<Type extends RequestType> = v.InferOutput<(typeof REQUESTS)[Type]['takes']>;
export type Gives<Type extends RequestType> = v.InferOutput<(typeof REQUESTS)[Type]['gives']>;

/** A request as it travels. With a serial, it is answered. */
export type Request = { [Type in RequestType]: { type: Type; serial?: number } & Takes<Type> }[RequestType];

export const RequestEnvelope = v.object({
  type: v.picklist(Object.keys(REQUESTS) as RequestType[]),
  serial: v.optional(Count),
});

/** What a page says of itself. */
export const PageNews = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('focus'), focused: v.boolean() }),
  v.object({ type: v.literal('settled'), destination: Destination, isWide: v.boolean() }),
]);
export type PageNews = v.InferOutput<typeof PageNews>;

export type ToHost = PageNews | Request;
