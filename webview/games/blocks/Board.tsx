import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { screenSize } from '../../../src/games/blocks/screen';
import { rulesAt, type Rules } from '../../../src/games/blocks/rules';
import { KeyCaps, useBindings } from '../../kit/Keys';
import './board.css';
import { Callout } from './Callout';
import { Stats } from './Stats';
import { layOut, useRoom } from './layout';
import './layout.css';
import type { BlocksPlay } from './play';
import { Hold, Next } from './Previews';
import type { Steering } from './steering';
import { Well } from './Well';

interface Props {
  readonly play: BlocksPlay;
  readonly steering: Steering;
  /** More numbers, shown with the previews. */
  readonly children?: ComponentChildren;
}

function Legend({ steering, rules }: { steering: Steering; rules: Rules }): JSX.Element {
  const bindings = useBindings(steering.game);
  // Where two hands share the keyboard, a control's last key is the one on its hand's side.
  const keyOf = (control: string): string | [] => bindings[control]?.at(rules.pieces === 2 ? -1 : 0) ?? [];
  return (
    <dl class="tetris-legend">
      {steering.hints(rules).map(({ label, hands }) => (
        <div key={label}>
          <dt>{label}</dt>
          {hands.toReversed().map((controls) => (
            <dd key={String(controls)}>
              <KeyCaps codes={controls.flatMap(keyOf)} />
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

/** The well and all that stands round it, for Tetris and Custom Tetris alike. */
export function Board({ play, steering, children }: Props): JSX.Element {
  const rules = useComputed(() => rulesAt(play.state.value)).value;
  const [stage, room] = useRoom();
  const board = screenSize(rules.size, rules.direction);
  const layout = room && layOut(room, board);
  return (
    <div class="tetris" ref={stage}>
      {layout && (
        <div
          class={`tetris-board tetris-${layout.panels}`}
          style={{ '--cell': `${layout.cell}px`, '--columns': board.columns, '--rows': board.rows }}
        >
          <Stats play={play} rules={rules} />
          {rules.hold && <Hold play={play} rules={rules} game={steering.game} />}
          <Well play={play} rules={rules} steering={steering} />
          <Next play={play} rules={rules} game={steering.game} />
          {children && <div class="tetris-extras">{children}</div>}
          <Callout play={play} />
          {layout.legend && <Legend steering={steering} rules={rules} />}
        </div>
      )}
    </div>
  );
}
