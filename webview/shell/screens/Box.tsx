import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { useAutofocus, walkButtons } from '../../kit/focus';
import { hammering } from '../run/hammering';

interface BoxProps {
  readonly title: ComponentChildren;
  readonly role?: 'dialog' | 'alertdialog';
  readonly class?: string;
  readonly children?: ComponentChildren;
  readonly buttons: ComponentChildren;
  readonly footer?: ComponentChildren;
}

/** A card over the screen. It takes the focus once no key is being hammered. */
export function Box({ title, role = 'dialog', children, buttons, footer, ...rest }: BoxProps): JSX.Element {
  const id = useId();
  return (
    <div class={`scrim ${rest.class ?? ''}`}>
      <div
        class="box"
        role={role}
        aria-labelledby={`${id}-title`}
        aria-describedby={`${id}-words`}
        ref={useAutofocus<HTMLDivElement>(!hammering.value)}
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
