import * as v from 'valibot';
import type { Format } from '../contract/format';
import { atRevision, type Game, revisionOf, withoutRevision } from '../contract/game';
import { Result } from '../contract/result';
import { Count, Day, Timestamp } from '../contract/schemas';
import { TICKS_PER_SECOND } from '../contract/time';
import { canonicalJson, fingerprint, oneLine } from '../primitives/text';
import { formatInteger, t } from '../primitives/words';
import { MAX_ALIASES } from '../records/player';
import { LoggedAction, type Recording } from '../runs/run';

export const REPLAY_EXTENSION = '.arcade-replay';
const FORMAT_ID = 'break-arcade-replay';
const MAX_HOURS = 2;
export const MAX_ACTIONS = 100_000;
const MAX_STEPS = 2 * MAX_ACTIONS;
/** A real run repeats only a few different actions, and validating a huge list would block the host. */
const MAX_KINDS_OF_ACTION = 5000;
export const MAX_TICKS = MAX_HOURS * 3600 * TICKS_PER_SECOND;

/** Numbers are varints: five bits per character, lowest first. A digit from the second half means that more follow. */
const DIGITS = 'abcdefghijklmnopqrstuvwxyz012345ABCDEFGHIJKLMNOPQRSTUVWXYZ6789-_';
const HALF = 32;

function encodeVarint(number: number): string {
  return number < HALF
    ? DIGITS.charAt(number)
    : DIGITS.charAt(HALF + (number % HALF)) + encodeVarint(Math.floor(number / HALF));
}

/** An invalid character gives a negative number, which no log accepts. Decoding stops once the limit is exceeded. */
function decodeVarints(text: string): number[] {
  const numbers: number[] = [];
  let number = 0;
  let scale = 1;
  for (const character of text) {
    const digit = DIGITS.indexOf(character);
    number = number + (digit % HALF) * scale;
    scale = scale * HALF;
    if (digit >= HALF) continue;
    numbers.push(number);
    if (numbers.length > MAX_STEPS) break;
    number = 0;
    scale = 1;
  }
  return numbers;
}

/** A finished run, as a file holds it. */
export const Replay = v.object({
  format: v.literal(FORMAT_ID),
  /** The lowest version that its actions need, so that earlier releases can read all that they can play. */
  version: v.picklist([1, 2]),
  player: v.pipe(
    v.string(),
    v.transform((name) => oneLine(name, 80)),
  ),
  /** Tells two players of one name apart. */
  playerId: v.optional(v.pipe(v.string(), v.maxLength(40))),
  /** The player's other ids. */
  aliases: v.optional(v.pipe(v.array(v.pipe(v.string(), v.maxLength(100))), v.maxLength(MAX_ALIASES))),
  /** When the name was given, if that was not at `at`. */
  namedAt: v.optional(Timestamp),
  result: v.optional(Result),
  at: Timestamp,
  /** Set on the attempt that counted for a daily challenge. */
  day: v.optional(Day),
  game: v.string(),
  mode: v.string(),
  /** The revision of the rules. `setup` is the mode's own, without it. */
  rulesVersion: v.pipe(Count, v.minValue(1)),
  setup: v.unknown(),
  seed: v.pipe(Count, v.maxValue(0xffff_ffff)),
  ticks: Count,
  /** The steps are text, which no formatter spreads over thousands of lines. */
  log: v.object({
    actions: v.pipe(
      v.custom<unknown[]>(Array.isArray),
      v.maxLength(MAX_KINDS_OF_ACTION),
      v.array(LoggedAction),
    ),
    steps: v.string(),
  }),
  /** Shows an edit that happens to leave the result as it was. It is no signature: anyone can compute it. */
  checksum: v.string(),
});
export type Replay = v.InferOutput<typeof Replay>;

export const REPLAY_FILE = {
  noun: t('a replay'),
  mark: FORMAT_ID,
  format: { version: 2, schema: Replay, migrations: { 1: (replay) => replay } } satisfies Format<Replay>,
  maxMegabytes: 1,
};

export function checksumOf({
  game,
  rulesVersion,
  setup,
  seed,
  ticks,
  log,
}: Omit<Replay, 'checksum'>): string {
  return fingerprint(canonicalJson([game, atRevision(setup, rulesVersion), seed, ticks, log]));
}

export function replayOf(
  rules: Game,
  { game, mode, setup, seed, ticks, log }: Recording,
  facts: Pick<Replay, 'player' | 'playerId' | 'result' | 'at' | 'day'>,
): Replay {
  const replay: Omit<Replay, 'checksum'> = {
    format: FORMAT_ID,
    version: log.actions.some((action) => rules.replayVersionOf?.(action) === 2) ? 2 : 1,
    ...facts,
    game,
    mode,
    rulesVersion: revisionOf(setup),
    setup: withoutRevision(setup),
    seed,
    ticks,
    log: {
      actions: log.actions.map((action) => ({ ...action })),
      steps: log.steps.map(encodeVarint).join(''),
    },
  };
  return { ...replay, checksum: checksumOf(replay) };
}

export function recordingIn(replay: Replay): Recording {
  const log = { actions: replay.log.actions, steps: decodeVarints(replay.log.steps) };
  return { ...replay, setup: atRevision(replay.setup, replay.rulesVersion), log };
}

/** Writes one field per line, so that a diff shows what changed. */
export function replayText(replay: Replay): string {
  const fields = Object.entries(replay)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${fields.join(',\n')}\n}\n`;
}

/** Returns a refusal if a recording is too long to store or to verify. */
export function refusalOfLength({ ticks, log }: Recording): string | undefined {
  if (ticks > MAX_TICKS)
    return t('{file} exceeds the {maxHours}-hour limit for replays.', {
      maxHours: MAX_HOURS,
    });
  return log.steps.length > MAX_STEPS
    ? t('{file} exceeds the limit of {maxActions} actions for replays.', {
        maxActions: formatInteger(MAX_ACTIONS),
      })
    : undefined;
}
