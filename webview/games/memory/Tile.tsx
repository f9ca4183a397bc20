import type { JSX } from 'preact';

export function Tile(): JSX.Element {
  const back = (x: number, y: number): JSX.Element => (
    <g transform={`translate(${x} ${y})`}>
      <rect width="40" height="40" rx="7" fill="var(--arcade-blue)" />
      <path
        d="M20 9 31 20 20 31 9 20Z"
        fill="none"
        stroke="var(--arcade-ground)"
        stroke-width="2.5"
        opacity=".6"
      />
    </g>
  );
  const front = (x: number, y: number, tilt: number): JSX.Element => (
    <g transform={`translate(${x} ${y}) rotate(${tilt} 20 20)`}>
      <rect
        width="40"
        height="40"
        rx="7"
        fill="var(--arcade-ground)"
        stroke="var(--arcade-orange)"
        stroke-width="2"
      />
      <path
        d="m20 7 4 8.5 9 1.2-6.6 6.4 1.7 9.2L20 27.8l-8.1 4.5 1.7-9.2L7 16.7l9-1.2z"
        fill="var(--arcade-orange)"
      />
    </g>
  );
  return (
    <svg viewBox="0 0 96 96">
      {back(5, 5)}
      {back(51, 51)}
      {front(51, 5, 6)}
      {front(5, 51, -6)}
    </svg>
  );
}
