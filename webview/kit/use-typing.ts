import type { InputHTMLAttributes } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { consume } from './keyboard';

interface Typing {
  /** What is being typed, until it is entered or taken back. */
  readonly typed: string | undefined;
  /** For the input element. */
  readonly handlers: Pick<InputHTMLAttributes, 'onInput' | 'onChange' | 'onBlur' | 'onKeyDown'>;
}

/**
 * A field whose value counts only once it is entered, since half a number is another number. Enter and leaving
 * the field enter it, and Esc takes it back. `done` is told of either key.
 */
export function useTyping(enter: (typed: string) => void, done?: () => void): Typing {
  // In an object, so that the same text twice draws twice: a field may show less than was typed.
  const [{ typed }, setState] = useState<{ typed?: string }>({});
  const latest = useRef({ enter, typed });
  latest.current.enter = enter;

  function type(text: string | undefined): void {
    latest.current.typed = text;
    setState({ typed: text });
  }

  const flush = useCallback((): void => {
    const text = latest.current.typed;
    latest.current.typed = undefined;
    setState({});
    if (text !== undefined) latest.current.enter(text);
  }, []);
  useLayoutEffect(() => flush, [flush]);

  function onKeyDown(event: KeyboardEvent): void {
    const isOurs = (event.key === 'Enter' || event.key === 'Escape') && !event.isComposing;
    if (!isOurs || (!done && latest.current.typed === undefined)) return;
    consume(event);
    if (event.key === 'Enter') flush();
    else type(undefined);
    done?.();
  }

  return {
    typed,
    handlers: {
      onInput: ({ currentTarget }) => type(currentTarget.value),
      onChange: flush,
      onBlur: flush,
      onKeyDown,
    },
  };
}
