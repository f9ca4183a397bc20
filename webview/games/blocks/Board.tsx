import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { type Rules, rulesAt } from '../../../src/games/blocks/rules';
import { screenSize } from '../../../src/games/blocks/screen';
import { KeyCaps, useBindings } from '../../kit/Keys';
import './board.css';
import { Callout } from './Callout';
import { layOut, layOutMatch, useRoom } from './layout';
import './layout.css';
import type { BlocksPlay } from './play';
import { Hold, Next } from './Previews';
import { Rival } from './Rival';
import { Stats } from './Stats';
import type { KeyHint, Steering } from './steering';
import { Well } from './Well';

interface Props {
  readonly play: BlocksPlay;
  readonly steering: Steering;
  /** More numbers, shown with the previews. */
  readonly children?: ComponentChildren;
}

const UNDO: KeyHint = { label: 'Undo', hands: [['undo']] };

function Legend({ steering, rules }: { steering: Steering; rules: Rules }): JSX.Element {
  const bindings = useBindings(steering.game);
  // Where two hands share the keyboard, a control's last key is the one on its hand's side.
  const keyOf = (control: string): string | [] => bindings[control]?.at(rules.pieces === 2 ? -1 : 0) ?? [];
  return (
    <dl class="tetris-legend">
      {[...steering.hints(rules), ...(rules.undo ? [UNDO] : [])].map(({ label, hands }) => (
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
  const layout = room && (rules.garbage === 'versus' ? layOutMatch : layOut)(room, board);
  const match = layout?.match;
  return (
    <div
      class="tetris"
      ref={stage}
      style={{ '--columns': board.columns, '--rows': board.rows, '--own-width': match && `${match.width}px` }}
    >
      {layout && (
        <div class={`tetris-board tetris-${layout.panels}`} style={{ '--cell': `${layout.cell}px` }}>
          <Stats play={play} rules={rules} isRoomy={layout.panels === 'beside'} />
          {rules.hold && <Hold play={play} rules={rules} game={steering.game} />}
          <Well play={play} rules={rules} steering={steering} />
          <Next play={play} rules={rules} game={steering.game} />
          {children && <div class="tetris-extras">{children}</div>}
          <Callout play={play} />
          {layout.legend && <Legend steering={steering} rules={rules} />}
        </div>
      )}
      {match && <Rival play={play} rules={rules} steering={steering} cell={match.rivalCell} />}
    </div>
  );
}
