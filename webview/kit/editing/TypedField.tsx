import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Bounds, ValueType } from '../../../src/packs/values';
import { t } from '../../../src/primitives/words';
import { consume, isShortcut } from '../keyboard';

/**
 * Text is committed after a pause this long, as one undo step. Numbers and blanks wait for Enter or blur instead,
 * since a half-typed number is a different number.
 */
const DEBOUNCE_MS = 600;

/** A number field gives "2e" as a blank, which would clear its value. */
const NOT_A_NUMBER = '?';

interface Props<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly type: ValueType<Value>;
  /** Makes it a number field. */
  readonly bounds?: Bounds;
  readonly hint?: string;
  readonly placeholder?: string;
  readonly class?: string;
  /** What is wrong with a value of the right type, if anything. */
  readonly check?: (value: Value) => string | undefined;
  /** What else would change with this value, if anything. */
  readonly warn?: (value: Value) => string | undefined;
  readonly commit: (value: Value) => void;
  /** Lets the field be left blank. */
  readonly clear?: () => void;
}

function problemWith<Value>({ type, check, clear }: Props<Value>, typed: string): string | undefined {
  if (clear && !typed.trim()) return undefined;
  const value = type.parse(typed.trim());
  return value === undefined ? t('Enter {expected}.', { expected: type.expected() }) : check?.(value);
}

/** A validated field. While focused it shows exactly what was typed, but it commits only valid values to the pack. */
export function TypedField<Value extends string | number>(props: Props<Value>): JSX.Element {
  const { label, value, bounds, hint, placeholder } = props;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const latest = useRef(props);
  latest.current = props;
  const pending = useRef<{ typed: string; pause?: ReturnType<typeof setTimeout> }>(undefined);

  function takePending(): string | undefined {
    const taken = pending.current;
    clearTimeout(taken?.pause);
    if (taken) pending.current = undefined;
    return taken?.typed;
  }

  function flush(): void {
    const taken = takePending();
    if (taken === undefined || problemWith(latest.current, taken)) return;
    const parsed = latest.current.type.parse(taken.trim());
    if (parsed === undefined) latest.current.clear?.();
    else latest.current.commit(parsed);
  }

  function onInput({ value, validity }: HTMLInputElement): void {
    const now = validity.badInput ? NOT_A_NUMBER : value;
    takePending();
    setTyped(now);
    pending.current = {
      typed: now,
      pause: bounds || !now.trim() ? undefined : setTimeout(flush, DEBOUNCE_MS),
    };
  }

  const problem = typed === undefined ? undefined : problemWith(props, typed);

  const entered = props.type.parse(typed?.trim() ?? '');
  const warning = entered !== undefined && props.warn?.(entered);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' || isShortcut(event, 's') || isShortcut(event, 'w')) flush();
    const cancels = event.key === 'Escape' || isShortcut(event, 'z');
    if (!cancels || !(pending.current ?? problem)) return;
    consume(event);
    takePending();
    setTyped(undefined);
  }

  // An undo, or an edit to the text, overrules what was typed before it.
  useLayoutEffect(() => {
    if (pending.current) return;
    setTyped((shown) => (latest.current.type.parse(shown?.trim() ?? '') === value ? shown : undefined));
  }, [value]);
  useLayoutEffect(() => {
    return () => {
      takePending();
    };
  }, []);

  return (
    <div class={`entry ${props.class ?? ''}`}>
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(bounds ? { type: 'number', ...bounds } : { type: 'text', spellcheck: false })}
        value={typed === NOT_A_NUMBER ? '' : (typed ?? value ?? '')}
        placeholder={placeholder}
        data-typing={typed !== undefined || undefined}
        aria-invalid={problem !== undefined}
        aria-describedby={`${id}-note`}
        onInput={({ currentTarget }) => onInput(currentTarget)}
        onChange={flush}
        onKeyDown={onKeyDown}
        onBlur={() => {
          flush();
          setTyped(undefined);
        }}
      />
      <span id={`${id}-note`} class={problem || warning ? 'field-problem' : 'muted'} aria-live="polite">
        {problem ?? (warning || hint)}
      </span>
    </div>
  );
}
