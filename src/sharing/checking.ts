import * as v from 'valibot';
import type { Refused } from '../contract/format';
import type { Game, Outcome, Step, Tagged } from '../contract/game';
import type { LibraryPack } from '../contract/library';
import { formatResult, type Result } from '../contract/result';
import { findGame, gameCalled } from '../games/catalog';
import type { Task } from '../primitives/task';
import { canonicalJson } from '../primitives/text';
import { t } from '../primitives/words';
import { isDealtBySeed } from '../runs/deal';
import type { ProgressCurve } from '../runs/pace';
import { applyAction, Log, type Recording, ShellAction, unpackLog } from '../runs/run';
import { findModeSetup, modeSetups } from './codes';
import { checksumOf, recordingIn, refusalOfLength, type Replay } from './replay-file';

/** Master, the slowest thing to simulate, places about one piece in this many ticks. */
const TICKS_PER_SLICE = 20;
/**
 * This applies only while the clock runs. No player comes near it, even when a busy machine delivers seconds of
 * keys at once.
 */
const MAX_ACTIONS_PER_TICK = 500;

export type Verdict = { readonly outcome: Outcome; readonly curve: ProgressCurve } | Refused;

const NO_PACKS: readonly LibraryPack[] = [];

/** Checks what can be checked without playing a replay's moves. */
export function refusalOfSetup(replay: Replay): string | undefined {
  const { descriptor, rules } = findGame(replay.game) ?? {};
  if (!descriptor || !rules || replay.rulesVersion > rules.revision)
    return t('{file} was recorded in a newer version. Update Break Arcade to watch it.');
  const isValid =
    v.is(rules.setupSchema, replay.setup) &&
    (descriptor.isWithinLimits?.(replay.setup) ??
      findModeSetup(replay.setup, modeSetups(descriptor, NO_PACKS)));
  return isValid
    ? undefined
    : t('{file} uses a setup that {title} doesn’t support. It may be from a newer version.', {
        title: descriptor.title,
      });
}

function refusalOfLog(rules: Game, recording: Recording): string | undefined {
  const isOfItsGame = (action: Tagged): boolean =>
    v.is(ShellAction, action) || v.is(rules.actionSchema, action);
  const isLogValid = (): boolean => v.is(Log, recording.log) && recording.log.actions.every(isOfItsGame);
  return refusalOfLength(recording) ?? (isLogValid() ? undefined : t('{file} has a corrupted log.'));
}

/** Yields after each action, since one may be as slow as a puzzle's hint. */
function* playThrough(rules: Game, { setup, seed, ticks, log }: Recording): Task<Verdict> {
  const mismatch = { refusal: t('The moves in {file} don’t end the game at the recorded point.') };
  const curve: [number, number][] = [];
  let state = rules.start(setup, seed);
  let now = 0;
  let burst = 0;
  const take = (step: Step<unknown, unknown>): void => {
    state = step.state;
    const progress = rules.progress(state);
    if (progress !== (curve.at(-1)?.[1] ?? 0)) curve.push([now, progress]);
  };

  for (const { tick, action } of [...unpackLog(log), { tick: ticks, action: undefined }]) {
    while (now < Math.min(tick, ticks)) {
      if (rules.outcome(state)) return mismatch;
      now++;
      burst = 0;
      take(rules.tick(state));
      if (now % TICKS_PER_SLICE === 0) yield;
    }
    if (rules.restsFor(state) < Infinity) burst++;
    if (burst > MAX_ACTIONS_PER_TICK)
      return { refusal: t('{file} has more moves at once than a player could make.') };
    if (action) take(applyAction(rules, state, action));
    yield;
  }
  const outcome = rules.outcome(state);
  return outcome ? { outcome, curve } : mismatch;
}

/** Plays a replay to see that it ends as it says. It pauses now and then, so that its caller can let other work run. */
export function* checkReplay(replay: Replay): Task<Verdict> {
  const recording = recordingIn(replay);
  yield;
  try {
    const refusal = refusalOfSetup(replay) ?? refusalOfLog(gameCalled(replay.game).rules, recording);
    if (refusal !== undefined) return { refusal };
    yield;
    const { descriptor, rules } = gameCalled(replay.game);
    const verdict = yield* playThrough(rules, recording);
    if ('refusal' in verdict) return verdict;
    const { outcome } = verdict;
    const shown = (result?: Result): string =>
      (result && formatResult(result, descriptor.rankingOf(replay.setup))) || t('no result');
    if (canonicalJson(outcome.result ?? null) !== canonicalJson(replay.result ?? null))
      return {
        refusal: t('{file} claims {result}, but its moves produce {played}.', {
          result: shown(replay.result),
          played: shown(outcome.result),
        }),
      };
    return replay.checksum === checksumOf(replay)
      ? verdict
      : { refusal: t('{file} was edited after it was recorded.') };
  } catch {
    // A setup can be of the right form and still be one that no pack would give, such as a game with no levels.
    return { refusal: t('{file} has an invalid game setup.') };
  }
}

/** A result is ranked against others only if it also played what its seed deals. */
export function* checkForRanking(replay: Replay): Task<Verdict> {
  const verdict = yield* checkReplay(replay);
  if ('refusal' in verdict) return verdict;
  return (yield* isDealtBySeed(gameCalled(replay.game).rules, recordingIn(replay)))
    ? verdict
    : { refusal: t('The puzzle in {file} doesn’t match its seed.') };
}
