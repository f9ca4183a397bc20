import { type ComponentChildren, type JSX, render } from 'preact';
import { t } from '../../src/primitives/words';
import { Icon } from '../kit/Icon';
import { rich } from '../kit/rich';
import { browserTiming } from '../kit/timing';

/** A strip across the page, for something that stays wrong until the user acts. */
export function Warning({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="warning-strip" role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}

export function UnresponsiveWarning(): JSX.Element {
  return (
    <Warning>
      {rich(
        t(
          '**The extension isn’t responding.** Your actions are queued until it does. If this continues, run “Developer: Reload Window”.',
        ),
      )}
    </Warning>
  );
}

/** This is shorter than the watchdog's timeout, as there is nothing else to look at and no game to interrupt. */
const STARTUP_TIMEOUT_MS = 3000;

/**
 * A hidden tab's page is built again when it is shown, even if its host has been restarted since, and would stay blank.
 * Call the function that this returns once the host has answered.
 */
export function warnIfUnanswered(): () => void {
  const container = document.createElement('div');
  const cancel = browserTiming.after(STARTUP_TIMEOUT_MS, () => {
    document.body.prepend(container);
    render(<UnresponsiveWarning />, container);
  });
  return () => {
    cancel();
    container.remove();
  };
}
