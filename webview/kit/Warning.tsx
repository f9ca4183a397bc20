import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './Icon';

/** A strip across the page, for something that stays wrong until the user acts. */
export function Warning({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="warning-strip" role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}

export function SilenceWarning(): JSX.Element {
  return (
    <Warning>
      <b>The extension is not answering, so nothing is being saved.</b> What you did is held here. Run
      “Developer: Reload Window”, then open this again.
    </Warning>
  );
}
