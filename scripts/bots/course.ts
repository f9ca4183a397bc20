import type { Tagged } from '../../src/contract/game';
import { gameCalled } from '../../src/games/catalog';
import { hashOf } from '../../src/primitives/text';
import { Playback } from '../../src/runs/playback';
import type { Recording } from '../../src/runs/run';

/** The golden runs are never recorded again, so an event keeps the name that it was hashed under. */
const hashedName = ({ type }: Tagged): string => (type === 'leveled' ? 'levelled' : type);

/** Plays a recording as a replay is played. `course` is a hash of the frame and the progress at each of its events. */
export function playBack(recording: Recording): { state: unknown; course: number } {
  const { rules } = gameCalled(recording.game);
  const playback = new Playback(rules, recording);
  let position = playback.start;
  let course = 0;
  while (!playback.isAtEnd(position)) {
    const { frame } = position;
    position = playback.after(position, ({ events, state }) => {
      for (const event of events)
        course = hashOf(`${course} ${frame} ${hashedName(event as Tagged)} ${rules.progress(state)}`);
    });
  }
  return { state: position.state, course };
}
