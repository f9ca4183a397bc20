import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../kit/Icon';

/** A run in a list. */
interface Row {
  readonly id: string;
  readonly title: ComponentChildren;
  /** Small, under the title. */
  readonly note: string;
  readonly result: string;
  /** What can be done with it. */
  readonly buttons: ComponentChildren;
}

interface Props {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly isRanked?: boolean;
  readonly highlighted?: string;
}

export function RunTable({ label, rows, isRanked, highlighted }: Props): JSX.Element {
  return (
    <table class="scores" aria-label={label}>
      <tbody>
        {rows.map(({ id, title, note, result, buttons }, index) => (
          <tr key={id} aria-current={id === highlighted || undefined}>
            {isRanked && (
              <td class="rank">
                <span>{index + 1}</span>
              </td>
            )}
            <td class="words">
              <span class="row-title">{title}</span>
              <span class="muted row-note">{note}</span>
            </td>
            <td class="result">{result}</td>
            <td class="does">{buttons}</td>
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
