import type { JSX } from 'preact';
import { rulesAt } from '../../../src/games/blocks/model/rules';
import { quarterTurnsTo } from '../../../src/games/blocks/model/screen';
import type { State } from '../../../src/games/blocks/model/state';
import { EMPTY, isOfAPiece, shapeOfBlock } from '../../../src/games/blocks/model/well';
import { itemAt } from '../../../src/primitives/lists';
import { colorOf, useLook } from './drawing/looks';

/** The stack of a paused run, and none of the pieces that are to come. */
export function Still({ state, tile }: { readonly state: State; readonly tile: JSX.Element }): JSX.Element {
  const { palette } = useLook();
  const { shapes, direction } = rulesAt(state);
  const { width, rows } = state.well;
  if (rows.length === 0) return tile;
  const side = Math.max(width, rows.length + 1);
  const fillOf = (block: string): string =>
    isOfAPiece(block)
      ? colorOf(itemAt(shapes, shapeOfBlock(block)), shapeOfBlock(block), palette)
      : 'var(--arcade-gray)';
  return (
    <svg
      viewBox={`${(width - side) / 2 - 0.3} -0.3 ${side + 0.6} ${side + 0.6}`}
      style={{ rotate: `${90 * quarterTurnsTo(direction)}deg` }}
    >
      <path
        d={`M0 0v${side}h${width}v${-side}`}
        fill="none"
        stroke="var(--arcade-border)"
        stroke-width={side / 30}
      />
      {rows.flatMap((row, y) =>
        Array.from(
          row,
          (block, x) =>
            block !== EMPTY && (
              <rect
                key={`${x} ${y}`}
                x={x + 0.06}
                y={side - y - 0.94}
                width={0.88}
                height={0.88}
                rx={0.15}
                fill={fillOf(block)}
              />
            ),
        ),
      )}
    </svg>
  );
}
