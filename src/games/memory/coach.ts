import type { Coach } from '../../contract/coach';
import { itemAt } from '../../primitives/lists';
import { plural, t } from '../../primitives/words';
import { type Action, type Event, isComputersTurn, type State } from './state';

/** A mistake is a miss when the first card's partner had been seen. */
export const memoryCoach: Coach<State, Action, Event> = {
  *review({ cards }, steps) {
    const sightings = cards.map(() => 0);
    for (const { before, events, frame } of steps) {
      for (const event of events) {
        if (event.type === 'closed') continue;
        const [first = event.card] = before.open;
        const partner = cards.findIndex(({ face }, card) => card !== first && face === cards[first]?.face);
        const count = itemAt(sightings, partner);
        sightings[event.card] = itemAt(sightings, event.card) + 1;
        if (event.type !== 'missed' || count === 0 || isComputersTurn(before)) continue;
        const { columns } = before.setup;
        yield {
          frame,
          state: before,
          cost: count,
          title: plural(
            count,
            'You’d already seen its match once',
            'You’d already seen its match {count} times',
          ),
          detail: t('It’s the outlined card in row {row}, column {column}.', {
            row: Math.floor(partner / columns) + 1,
            column: (partner % columns) + 1,
          }),
          marks: { better: [partner], played: [event.card] },
        };
      }
      yield;
    }
  },
};
