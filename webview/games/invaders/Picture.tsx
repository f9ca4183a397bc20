import type { JSX } from 'preact';
import type { Drawing } from './art/shapes';

/** A drawing inside an SVG of the caller's. */
export function Shapes({ of, transform }: { of: Drawing; transform?: string }): JSX.Element {
  return (
    <g transform={transform} stroke-linecap="round" stroke-linejoin="round">
      {of.shapes.map(({ path, fill, stroke, width, mirrored }) => (
        <path
          d={path}
          fill={fill ?? 'none'}
          stroke={stroke}
          stroke-width={width}
          transform={mirrored ? 'scale(-1 1)' : undefined}
        />
      ))}
    </g>
  );
}

/** An illustration: the words beside it say what it shows. */
export function Picture({ of }: { of: Drawing }): JSX.Element {
  const { width, height } = of;
  return (
    <svg
      class="invaders-picture"
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      aria-hidden="true"
    >
      <Shapes of={of} />
    </svg>
  );
}
