import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { useAutofocus, walkButtons } from '../../kit/focus';

interface BoxProps {
  readonly title: ComponentChildren;
  readonly role?: 'dialog' | 'alertdialog';
  readonly class?: string;
  /** Until then it does not take the focus. */
  readonly ready?: boolean;
  readonly children?: ComponentChildren;
  readonly buttons: ComponentChildren;
  readonly footer?: ComponentChildren;
}

/** A card over the screen.  */
export function Box({
  title,
  role = 'dialog',
  ready = true,
  children,
  buttons,
  footer,
  ...rest
}: BoxProps): JSX.Element {
  const id = useId();
  return (
    <div class={`scrim ${rest.class ?? ''}`}>
      <div
        class={ready ? 'box' : 'box unready'}
        role={role}
        aria-labelledby={`${id}-title`}
        aria-describedby={`${id}-words`}
        ref={useAutofocus<HTMLDivElement>(ready)}
      >
        <h2 id={`${id}-title`}>{title}</h2>
        <div id={`${id}-words`} class="box-words">
          {children}
        </div>
        <div class="actions" onKeyDown={walkButtons}>
          {buttons}
        </div>
        {footer}
      </div>
    </div>
  );
}
