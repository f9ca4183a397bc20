import type { ComponentChildren, JSX } from 'preact';
import { belongsToEditor, consume, neighbour } from './focus';

export interface Choice {
  readonly id: string;
  readonly content: ComponentChildren;
  /** The accessible name, where the content does not give it. */
  readonly label?: string;
  readonly disabled?: boolean;
}

interface ChoicesProps {
  readonly label: string;
  readonly items: readonly Choice[];
  readonly chosen: string | undefined;
  readonly choose: (id: string) => void;
  /** For Enter and a double click. */
  readonly accept?: (id: string) => void;
  /** Makes them the tabs of the panel with this id. */
  readonly tabsOf?: string;
  readonly class?: string;
}

/** One of several, as radio buttons or tabs: one stop for Tab, and the arrows choose. */
export function Choices({
  label,
  items,
  chosen,
  choose,
  accept,
  tabsOf,
  ...rest
}: ChoicesProps): JSX.Element {
  const stop = items.find(({ id }) => id === chosen) ?? items.find(({ disabled }) => !disabled);

  function onKeyDown(event: KeyboardEvent, id: string): void {
    const button = event.currentTarget;
    if (belongsToEditor(event) || !(button instanceof HTMLElement)) return;
    if (event.key === 'Enter' && accept) {
      consume(event);
      if (!event.repeat) accept(id);
      return;
    }
    const enabled = button.parentElement?.querySelectorAll<HTMLElement>(':scope > button:enabled') ?? [];
    const next = neighbour([...enabled], button, event.key);
    if (!next) return;
    consume(event);
    next.focus();
    next.click();
  }

  return (
    <div role={tabsOf ? 'tablist' : 'radiogroup'} aria-label={label} class={rest.class}>
      {items.map((item) => (
        <button
          key={item.id}
          type="button"
          {...(tabsOf
            ? { role: 'tab', 'aria-selected': item.id === chosen, 'aria-controls': tabsOf }
            : { role: 'radio', 'aria-checked': item.id === chosen })}
          aria-label={item.label}
          disabled={item.disabled}
          tabIndex={item === stop ? 0 : -1}
          onClick={() => choose(item.id)}
          onDblClick={() => accept?.(item.id)}
          onKeyDown={(event) => onKeyDown(event, item.id)}
        >
          {item.content}
        </button>
      ))}
    </div>
  );
}
