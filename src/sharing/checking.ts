import * as v from 'valibot';
import type { Outcome, Tagged } from '../contract/game';
import type { LibraryPack } from '../contract/library';
import { formatResult, type Result } from '../contract/result';
import { findGame, gameCalled } from '../games/catalogue';
import { canonical, oneLine } from '../primitives/text';
import { dailyCode, type ModeSetup, findModeSetup, modeSetups, setupOf } from './codes';
import { Log } from '../runs/log';
import type { Curve } from '../runs/pace';
import { Playback } from '../runs/playback';
import { checksumOf, recordingIn, refusalOfLength, type Replay } from './replay-file';
import { type Recording, ShellAction } from '../runs/run';

const FRAMES_A_SLICE = 200;

/** A refusal is the rest of a sentence that starts with the replay's name. */
export type Verdict = { readonly outcome: Outcome; readonly curve: Curve } | { readonly refusal: string };

/** What can be told without playing it. */
function refusalAtSight(replay: Replay, recording: Recording): string | undefined {
  const { descriptor, rules } = findGame(replay.game) ?? {};
  if (!descriptor || !rules || replay.rulesVersion > rules.revision)
    return 'was played in a newer version. Update the extension to watch it.';
  const isSound =
    v.is(rules.setupSchema, replay.setup) &&
    (descriptor.isWithinLimits?.(replay.setup) ?? findModeSetup(replay.setup, modeSetups(descriptor, [])));
  if (!isSound) return `has a setup that ${descriptor.title} does not have.`;
  const isOfItsGame = (action: Tagged): boolean =>
    v.is(ShellAction, action) || v.is(rules.actionSchema, action);
  if (!v.is(Log, recording.log) || !recording.log.actions.every(isOfItsGame))
    return 'has a log that is damaged.';
  return refusalOfLength(recording);
}

/** Plays a replay to see that it ends as it says. It pauses now and then, so that its caller can let other work run. */
export function* checkReplay(replay: Replay): Generator<undefined, Verdict> {
  const recording = recordingIn(replay);
  try {
    const refusal = refusalAtSight(replay, recording);
    if (refusal !== undefined) return { refusal };
    const { descriptor, rules } = gameCalled(replay.game);
    const playback = new Playback(rules, recording);
    const curve: [number, number][] = [];
    let position = playback.start;
    while (!playback.isAtEnd(position) && !rules.outcome(position.state)) {
      const { actions } = position;
      position = playback.after(position);
      const progress = rules.progress(position.state);
      if (progress !== (curve.at(-1)?.[1] ?? 0)) curve.push([position.ticks, progress]);
      if (position.actions > actions || position.frame % FRAMES_A_SLICE === 0) yield;
    }

    const outcome = rules.outcome(position.state);
    if (!outcome || !playback.isAtEnd(position))
      return { refusal: 'has moves that do not end the game where it says.' };
    const shown = (result?: Result): string =>
      (result && formatResult(result, descriptor.rankingOf(replay.setup))) || 'no result';
    if (canonical(outcome.result ?? null) !== canonical(replay.result ?? null))
      return { refusal: `says ${shown(replay.result)}, but its moves give ${shown(outcome.result)}.` };
    return replay.checksum === checksumOf(replay)
      ? { outcome, curve }
      : { refusal: 'has been edited since it was played.' };
  } catch {
    // A setup can be of the right form and still be one that no pack would give, such as a game with no levels.
    return { refusal: 'cannot be played with the setup that it has.' };
  }
}

/** The mode that a replay is a run of, or why it is of none. Only then can its result be set beside others. */
export function modeOfReplay(
  replay: Replay,
  setups: readonly ModeSetup[],
  packs: readonly LibraryPack[],
): ModeSetup | { readonly refusal: string } {
  const { descriptor } = gameCalled(replay.game);
  const played = findModeSetup(replay.setup, setups);
  if (!played)
    return {
      refusal: `is of “${oneLine(descriptor.titleOf(replay.setup), 80)}” with a setup that no mode or pack here has.`,
    };
  if (replay.day === undefined) return played;
  const daily = dailyCode(descriptor, replay.day);
  const isThatDays =
    daily.seed === replay.seed && canonical(setupOf(descriptor, daily, packs)) === canonical(replay.setup);
  return isThatDays ? played : { refusal: `is not the daily challenge of ${replay.day}.` };
}
