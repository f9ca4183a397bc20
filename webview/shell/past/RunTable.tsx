import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../kit/Icon';

export interface Column<Row> {
  readonly heading: ComponentChildren;
  readonly class?: string;
  readonly cell: (row: Row, index: number) => ComponentChildren;
}

interface Props<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  /** What can be done with a run, at the end of its row. */
  readonly buttons: Column<Row>['cell'];
  readonly highlighted?: string;
}

export const RANK: Column<unknown> = {
  heading: (
    <span role="img" aria-label="Rank">
      #
    </span>
  ),
  cell: (_, index) => index + 1,
};

export function RunTable<Row extends { readonly id: string }>({
  label,
  rows,
  columns,
  buttons,
  highlighted,
}: Props<Row>): JSX.Element {
  const all = [
    ...columns,
    { heading: <span class="hidden-text">Replay</span>, class: 'does', cell: buttons },
  ];
  return (
    <table class="scores" aria-label={label}>
      <thead>
        <tr>
          {all.map((column, at) => (
            <th key={at} class={column.class}>
              {column.heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={row.id} aria-current={row.id === highlighted || undefined}>
            {all.map((column, at) => (
              <td key={at} class={column.class}>
                {column.cell(row, index)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function WatchButton({
  what,
  watch,
}: {
  readonly what: string;
  readonly watch: () => void;
}): JSX.Element {
  return (
    <button class="icon" aria-label={`Watch ${what}`} title="Watch" onClick={watch}>
      <Icon name="play" />
    </button>
  );
}
