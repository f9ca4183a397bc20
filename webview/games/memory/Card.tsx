import anchor from 'picture:anchor';
import balloon from 'picture:balloon';
import banana from 'picture:banana';
import bell from 'picture:bell';
import butterfly from 'picture:butterfly';
import cactus from 'picture:cactus';
import carrot from 'picture:carrot';
import cherries from 'picture:cherries';
import moon from 'picture:crescent-moon';
import crown from 'picture:crown';
import fire from 'picture:fire';
import fish from 'picture:fish';
import clover from 'picture:four-leaf-clover';
import gem from 'picture:gem-stone';
import grapes from 'picture:grapes';
import guitar from 'picture:guitar';
import key from 'picture:key';
import lightBulb from 'picture:light-bulb';
import mushroom from 'picture:mushroom';
import octopus from 'picture:octopus';
import rocket from 'picture:rocket';
import sailingBoat from 'picture:sailboat';
import turtle from 'picture:turtle';
import umbrella from 'picture:umbrella';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playerName, sideOf, type State } from '../../../src/games/memory/state';
import { itemAt } from '../../../src/primitives/lists';
import { t, tAs } from '../../../src/primitives/words';
import { focusOn } from '../../kit/focus';
import { theme } from '../../kit/theme';

/** The pictures, `FACE_COUNT` of them, each with a distinct silhouette. Saved runs store indexes, so keep the order. */
const FACES: readonly (readonly [name: string, picture: string])[] = [
  [t('Anchor'), anchor],
  [t('Balloon'), balloon],
  [t('Banana'), banana],
  [t('Bell'), bell],
  [t('Butterfly'), butterfly],
  [t('Cactus'), cactus],
  [t('Carrot'), carrot],
  [t('Cherries'), cherries],
  [t('Moon'), moon],
  [t('Crown'), crown],
  [tAs('a flame', 'Fire'), fire],
  [t('Fish'), fish],
  [t('Clover'), clover],
  [t('Gem'), gem],
  [t('Grapes'), grapes],
  [t('Guitar'), guitar],
  [tAs('for a door', 'Key'), key],
  [t('Light bulb'), lightBulb],
  [t('Mushroom'), mushroom],
  [t('Octopus'), octopus],
  [t('Rocket'), rocket],
  [t('Sailboat'), sailingBoat],
  [t('Turtle'), turtle],
  [t('Umbrella'), umbrella],
];

export function nameOf(face: number): string {
  return itemAt(FACES, face)[0];
}

function Face({ face }: { readonly face: number }): JSX.Element {
  return (
    <svg
      viewBox="0 0 32 32"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: itemAt(FACES, face)[1] }}
    />
  );
}

interface CardProps {
  readonly state: State;
  readonly index: number;
  /** How a review marks the card. */
  readonly mark?: 'better' | 'played';
  readonly playing: boolean;
  readonly turn: () => void;
  readonly point: () => void;
}

export function describePosition({ setup: { columns } }: State, card: number): string {
  return t('Row {row}, column {column}', {
    row: Math.floor(card / columns) + 1,
    column: (card % columns) + 1,
  });
}

export function Card({ state, index, mark, playing, turn, point }: CardProps): JSX.Element {
  const { face, wonBy } = itemAt(state.cards, index);
  const { players } = state.setup;
  const side = sideOf(state, index);
  const atCursor = state.cursor === index;
  const button = useRef<HTMLButtonElement>(null);
  const [turnedAway, setTurnedAway] = useState(true);

  useLayoutEffect(() => {
    if (atCursor && playing) focusOn(button.current);
  }, [atCursor, playing]);

  // The picture stays while the card turns back, and then leaves the page.
  const animates = playing && !theme.value.reducedMotion;
  const shown = side !== 'down' || (!turnedAway && animates);
  if (shown === turnedAway) setTurnedAway(!shown);

  const owner = players === 2 && wonBy !== null ? wonBy + 1 : undefined;
  const words = {
    down: t('face down'),
    up: nameOf(face),
    matched: owner
      ? t('{name}, matched by {player}', {
          name: nameOf(face),
          player: playerName(state.setup, wonBy ?? 0),
        })
      : t('{name}, matched', { name: nameOf(face) }),
  };

  return (
    <button
      ref={button}
      class="memory-card"
      data-card={side}
      data-mark={mark}
      aria-label={`${describePosition(state, index)}: ${words[side]}`}
      tabIndex={atCursor ? 0 : -1}
      onClick={turn}
      onFocus={atCursor ? undefined : point}
      onTransitionEnd={() => setTurnedAway(side === 'down')}
    >
      <span class="memory-leaf">
        <span class="memory-back" />
        <span class="memory-front">
          {shown && <Face face={face} />}
          {owner && <span class={`memory-token player-${owner}`} data-player={owner} />}
        </span>
      </span>
    </button>
  );
}
