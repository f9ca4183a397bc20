import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { t } from '../primitives/words';

/** Those of the pause box, after Resume and any of the game's own. */
export const PAUSE_BUTTONS = {
  restart: t('Restart'),
  end: t('End Run'),
  menu: t('Menu'),
  work: t('Back to Work'),
  rules: t('Rules'),
  options: t('Options'),
};

export interface BoxProps {
  readonly title: ComponentChildren;
  readonly role?: 'dialog' | 'alertdialog';
  readonly class?: string;
  /** Until then it takes neither the focus nor a click. */
  readonly ready?: boolean;
  readonly children?: ComponentChildren;
  readonly buttons: ComponentChildren;
  readonly footer?: ComponentChildren;
}

interface Props extends BoxProps {
  readonly id: string;
  readonly root?: ComponentProps<'div'>['ref'];
  readonly onButtonKey?: ComponentProps<'div'>['onKeyDown'];
}

export function BoxLayout({
  id,
  title,
  role = 'dialog',
  ready = true,
  children,
  buttons,
  footer,
  root,
  onButtonKey,
  ...rest
}: Props): JSX.Element {
  return (
    <div class={`scrim ${rest.class ?? ''}`}>
      <div
        class={ready ? 'box' : 'box unready'}
        role={role}
        aria-labelledby={`${id}-title`}
        aria-describedby={`${id}-words`}
        ref={root}
      >
        <h2 id={`${id}-title`}>{title}</h2>
        <div id={`${id}-words`} class="box-words">
          {children}
        </div>
        <div class="actions" onKeyDown={onButtonKey}>
          {buttons}
        </div>
        {footer}
      </div>
    </div>
  );
}
