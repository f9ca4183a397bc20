import type { JSX } from 'preact';
import { Drawing } from './Drawing';
import { layoutOf } from './layout';
import { HOUSE, HOUSE_BEGUN } from './samples';

const LAYOUT = layoutOf(HOUSE, true);

export function Tile(): JSX.Element {
  return (
    <svg viewBox="0 0 96 96" aria-hidden="true">
      <g transform="translate(48 48) scale(0.7)">
        <Drawing figure={HOUSE} layout={LAYOUT} stroke={HOUSE_BEGUN} />
      </g>
    </svg>
  );
}
