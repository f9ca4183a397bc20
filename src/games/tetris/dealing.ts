import { itemAt } from '../../lists';
import { roll, type Draft } from './draft';
import { boundsOf, type Bounds } from './form';
import { rulesAt, type Rules } from './rules';
import type { Dealt, Hand, Piece } from './state';
import type { Cell } from './well';

const PIECES_PER_STAR = 5;

export function fillQueue(draft: Draft): void {
  const { dealing, dealt, forms, previews, bonus } = rulesAt(draft);
  roll(draft, (dice) => {
    while (draft.queue.length < previews) {
      if (draft.bag.length === 0) draft.bag = dealing === 'bag' ? dice.shuffled(dealt) : [dice.pick(dealt)];
      const shape = itemAt(draft.bag, 0);
      const starred = bonus && dice.between(1, PIECES_PER_STAR) === 1;
      const star = starred ? dice.between(0, itemAt(itemAt(forms, shape).turns, 0).length - 1) : null;
      draft.bag = draft.bag.slice(1);
      draft.queue = [...draft.queue, { shape, star }];
    }
  });
}

export function takeFromQueue(draft: Draft): Dealt[] {
  const taken = draft.queue.slice(0, rulesAt(draft).pieces);
  draft.queue = draft.queue.slice(taken.length);
  fillQueue(draft);
  return taken;
}

export interface Entry extends Bounds {
  readonly turn: number;
  readonly cells: readonly Cell[];
}

/** How a shape enters the well: as drawn or, where that does not fit, after a quarter turn. */
export function entryOf({ forms, size }: Rules, shape: number): Entry {
  const { turns, drawnTurn } = itemAt(forms, shape);
  const drawn = boundsOf(itemAt(turns, drawnTurn));
  const turn = drawn.width <= size.width && drawn.height <= size.depth ? drawnTurn : (drawnTurn + 1) % 4;
  const cells = itemAt(turns, turn);
  return { turn, cells, ...boundsOf(cells) };
}

/**
 * Pieces in the top visible rows. One is centred. Two stand side by side, the first on the right as its keys
 * are; in a well too narrow for that, the second is behind the first.
 */
export function spawned(rules: Rules, dealt: readonly Dealt[]): Piece[] {
  const { width, depth } = rules.size;
  const entries = dealt.map(({ shape }) => entryOf(rules, shape));
  const spare = entries.reduce((left, entry) => left - entry.width, width);
  const abreast = dealt.length === 2 && spare >= 0;
  const margin = Math.round(spare / 4);

  return dealt.map((piece, index) => {
    const entry = itemAt(entries, index);
    const hand: Hand = index === 0 ? 0 : 1;
    const beside = hand === 0 ? width - margin - entry.width : margin;
    const left = abreast ? beside : Math.floor((width - entry.width) / 2);
    const lowest = abreast || hand === 0 ? depth - entry.height : depth;
    const place = { x: left - entry.left, y: lowest - entry.bottom, turn: entry.turn };
    return { ...piece, hand, ...place, kick: null, lowest, restingTicks: 0, resets: 0 };
  });
}
