import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Rules } from '../../../src/games/blocks/rules';
import { State } from '../../../src/games/blocks/state';
import { Well } from './Well';
import type { BlocksPlay } from './play';
import type { Steering } from './steering';

const sideOf = (state: State): State => state.rival?.side ?? state;

/** The computer's side of a match, to be looked at alone. */
function watching(play: BlocksPlay): BlocksPlay {
  return {
    state: computed(() => sideOf(play.state.value)),
    phase: play.phase,
    act: () => undefined,
    onEvent: () => () => undefined,
    onFrame: (paint) => play.onFrame((state, frame) => paint(sideOf(state), frame)),
    repaint: () => play.repaint(),
  };
}

interface Props {
  readonly play: BlocksPlay;
  readonly rules: Rules;
  readonly steering: Steering;
  /** In CSS pixels. */
  readonly cell: number;
}

export function Rival({ play, rules, steering, cell }: Props): JSX.Element {
  const theirs = useMemo(() => watching(play), [play]);
  return (
    <div class="tetris-rival" role="group" aria-label="Computer" style={{ '--cell': `${cell}px` }}>
      <div class="tetris-caption" aria-hidden="true">
        {cell < 6 ? 'CPU' : 'Computer'}
      </div>
      <Well play={theirs} rules={rules} steering={steering} />
    </div>
  );
}
