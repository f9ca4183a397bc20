import type { Descriptor } from '../../../src/contract/descriptor';
import type { Rules } from '../../../src/games/blocks/rules';

/** Something that the player can do, with the controls that do it for each hand in play. */
export interface KeyHint {
  readonly label: string;
  readonly hands: readonly (readonly string[])[];
}

/** What the board shows of a game's keys. */
export interface Steering {
  readonly game: Descriptor;
  hints(rules: Rules): KeyHint[];
  /** Where there are two pieces, the controls whose keys label each. */
  readonly tags?: KeyHint['hands'];
}
