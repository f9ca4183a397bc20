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
  [
    verbatim('Turn the T until it points down, and drop it.'),
    t('Rotate the T until it points down, then hard drop it.'),
  ],
  [
    verbatim('The I does not fit. Hold it, and the square comes instead.'),
    t('The I doesn’t fit. Hold it to get the O instead.'),
  ],
  [
    verbatim('Fill the gap with the square, and leave the last column for the I.'),
    t('Fill the gap with the O, and leave the last column for the I.'),
  ],
  [
    verbatim('A piece that has landed can still slide. Post the first one as far as it goes.'),
    t('You can still slide a piece after it lands. Tuck the first one in as far as it goes.'),
  ],
  [
    verbatim('The square comes too early. Hold it until both notches are filled.'),
    t('The O comes too early. Hold it until both notches are filled.'),
  ],
  [
    verbatim('When the first two lines go, the roof comes down on the next slot.'),
    t('Clearing the first two lines drops an overhang onto the next slot.'),
  ],
  [
    verbatim('S and Z spin too. Stand one up in the gap, and turn it the same way again.'),
    t('S and Z can spin too. Stand one up in the gap, then rotate it the same way again.'),
  ],
  [
    verbatim('The triple is mirrored, so turn the other way. It uncovers the next slot.'),
    t('This triple is mirrored, so rotate the other way. It uncovers the next slot.'),
  ],
  [
    verbatim('Look at the next piece before you place this one, and use the hold.'),
    t('Check the next piece before you place this one, and use Hold.'),
  ],
  [verbatim('The double that you know, upside down.'), t('It’s a regular T-spin double, upside down.')],
  [
    verbatim('Everything falls to the left, and nothing may stay.'),
    t('Pieces fall to the left. Clear the whole board.'),
  ],
  [
    verbatim('The T goes in sideways. What is left then fits one of the other two.'),
    t('The T goes in sideways. One of the other two pieces fills the rest.'),
  ],
  [
    verbatim('One slot takes a spin, and the other gap takes just one of the other pieces.'),
    t('One slot needs a spin. Only one of the other pieces fits the other gap.'),
  ],
  [
    verbatim('The Plus goes in first. The dots fill what it leaves.'),
    t('The Plus goes in first. The Dots fill the gaps.'),
  ],
  [
    verbatim('Four corners fill it, and one has to be tucked.'),
    t('Four Corner pieces fill the gap, and one needs a tuck.'),
  ],
  [
    verbatim('Find the piece that only fits one way, and start from it.'),
    t('Find the piece that only fits one way, and work from there.'),
  ],
  [
    verbatim('Leave the three spare cells lying flat, or in a corner.'),
    t('Keep the three leftover cells flat or L-shaped.'),
  ],
  [
    verbatim('Many games start with this stack. Three pieces finish it.'),
    t('A common perfect clear opener. Three pieces finish it.'),
  ],
]);

export function hintOf({ hint }: Level): string | undefined {
  return hint && (CORRECTED.get(hint) ?? translatePackText(hint));
}
