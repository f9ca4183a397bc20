import { translatePackText, t, verbatim } from '../../primitives/words';
import type { Level } from '../blocks/model/definition';

/**
 * Corrections to the hints of built-in puzzles, by what the pack says. The pack itself cannot be corrected: a seed code
 * names a puzzle by all of its contents, so the codes that have been shared would no longer find it.
 */
const CORRECTED = new Map<string, string>([
  [
    verbatim('Soft drop the first square all the way down, then slide it under the roof.'),
    t('Soft drop the first O all the way down, slide it under the overhang, and hard drop it.'),
  ],
  [
    verbatim('Stand the L up, let it down, and push its foot into the notch.'),
    t('Rotate the L clockwise, soft drop it down the gap, tuck its foot into the notch, and hard drop it.'),
  ],
  [
    verbatim('Point the T away from the roof, soft drop it into the slot, and turn it once more.'),
    t('Rotate the T clockwise, soft drop it into the slot, rotate clockwise again, and hard drop it.'),
  ],
  [
    verbatim('The same turn from the other side, and both rows are ready.'),
    t(
      'The mirror image: rotate counterclockwise, soft drop into the slot, rotate that way again, and hard drop.',
    ),
  ],
  [
    verbatim(
      'Slide the T under the roof with its point up, then turn it clockwise. It is kicked down two rows.',
    ),
    t(
      'Soft drop the T, slide it under the overhang, and rotate clockwise to kick it down two rows. Then hard drop.',
    ),
  ],
]);

export function hintOf({ hint }: Level): string | undefined {
  return hint && (CORRECTED.get(hint) ?? translatePackText(hint));
}
