import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../src/primitives/words';
import { Icon } from './Icon';
import { rich } from './rich';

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
      {rich(
        t(
          '**The extension is not answering.** What you do is held here until it does. If this message stays, run “Developer: Reload Window”.',
        ),
      )}
    </Warning>
  );
}
