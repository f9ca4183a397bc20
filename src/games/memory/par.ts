import { itemAt } from '../../primitives/lists';
/** The moves that a perfect memory needs for this deal, turning unseen cards in reading order. */
export function parOf(faces: readonly number[]): number {
  const seen = new Set<number>();
  let moves = 0;
  for (let card = 0; card < faces.length; card++, moves++) {
    const first = itemAt(faces, card);
    if (seen.has(first)) continue;
    const second = itemAt(faces, ++card);
    // The second card's mate is known, but taking that pair is a move of its own.
    if (seen.has(second)) moves++;
    seen.add(first).add(second);
  }
  return moves;
}
