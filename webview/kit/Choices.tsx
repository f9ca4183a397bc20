import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { itemAt } from '../../src/primitives/lists';
import { formatInteger, t } from '../../src/primitives/words';
import { focusWithin, neighbor } from './focus';
import { Icon } from './Icon';
import { belongsToEditor, consume } from './keyboard';

/** A pack may hold thousands of parts, so only the page of the chosen one is drawn. The built-in puzzles fit on one. */
const DEFAULT_PAGE_SIZE = 40;

export interface Choice {
  readonly id: string;
  /** The rendering key, for a choice whose id changes while it stays in place. */
  readonly key?: string;
  readonly content: ComponentChildren;
  /** The accessible name, where the content does not give it. */
  readonly label?: string;
  readonly disabled?: boolean;
  /** Shown before it, where it starts a group. */
  readonly heading?: ComponentChildren;
}

interface ChoicesProps {
  readonly label: string;
  readonly items: readonly Choice[];
  readonly chosen: string | undefined;
  readonly choose: (id: string) => void;
  /** Called on Enter and on a double click. */
  readonly accept?: (id: string) => void;
  /** Makes them the tabs of the panel with this id. */
  readonly tabsOf?: string;
  readonly class?: string;
  /** How many are drawn at once. */
  readonly page?: number;
}

/** One of several, as radio buttons or tabs: one stop for Tab, and the arrows choose. */
export function Choices({
  label,
  items,
  chosen,
  choose,
  accept,
  tabsOf,
  page = DEFAULT_PAGE_SIZE,
  ...rest
}: ChoicesProps): JSX.Element {
  const group = useRef<HTMLDivElement>(null);
  const at = items.findIndex(({ id }) => id === chosen);
  const [browsed, browse] = useState(0);
  const first = Math.floor((at >= 0 ? at : Math.min(browsed, items.length - 1)) / page) * page;
  const shown = items.slice(first, first + page);
  const tabStop = items[at] ?? shown.find(({ disabled }) => !disabled);

  function turnTo(index: number): void {
    const { id } = itemAt(items, (index + items.length) % items.length);
    browse(index);
    choose(id);
  }

  function onKeyDown(event: KeyboardEvent, id: string): void {
    const button = event.currentTarget;
    if (belongsToEditor(event) || !(button instanceof HTMLElement)) return;
    if (event.key === 'Enter' && accept) {
      consume(event);
      if (!event.repeat) accept(id);
      return;
    }
    const step = {
      ArrowLeft: -1,
      ArrowUp: -1,
      ArrowRight: 1,
      ArrowDown: 1,
      Home: -at,
      End: items.length - 1 - at,
    }[event.key];
    if (step !== undefined && items.length > page && !shown[at + step - first]) {
      consume(event);
      turnTo(at + step);
      requestAnimationFrame(() => focusWithin(group.current));
      return;
    }
    const enabled = button.parentElement?.querySelectorAll<HTMLElement>(':scope > button:enabled') ?? [];
    const next = neighbor([...enabled], button, event.key);
    if (!next) return;
    consume(event);
    next.focus();
    next.click();
  }

  return (
    <>
      <div ref={group} role={tabsOf ? 'tablist' : 'radiogroup'} aria-label={label} class={rest.class}>
        {shown.map((item) => (
          <Fragment key={item.key ?? item.id}>
            {item.heading}
            <button
              type="button"
              {...(tabsOf
                ? { role: 'tab', 'aria-selected': item.id === chosen, 'aria-controls': tabsOf }
                : { role: 'radio', 'aria-checked': item.id === chosen })}
              aria-label={item.label}
              disabled={item.disabled}
              tabIndex={item === tabStop ? 0 : -1}
              onClick={() => choose(item.id)}
              onDblClick={() => accept?.(item.id)}
              onKeyDown={(event) => onKeyDown(event, item.id)}
            >
              {item.content}
            </button>
          </Fragment>
        ))}
      </div>
      {items.length > page && (
        <div class="pager">
          <button
            type="button"
            class="icon"
            aria-label={t('Previous page')}
            onClick={() => turnTo(first > 0 ? first - page : items.length - 1)}
          >
            <Icon name="previous" />
          </button>
          {t('{first}–{last} of {count}', {
            first: formatInteger(first + 1),
            last: formatInteger(first + shown.length),
            count: formatInteger(items.length),
          })}
          <button
            type="button"
            class="icon"
            aria-label={t('Next page')}
            onClick={() => turnTo(first + page < items.length ? first + page : 0)}
          >
            <Icon name="next" />
          </button>
        </div>
      )}
    </>
  );
}
