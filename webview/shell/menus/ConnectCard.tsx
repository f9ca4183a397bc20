import type { JSX } from 'preact';
import { t } from '../../../src/primitives/words';
import { focusNext } from '../../kit/focus';
import { Icon } from '../../kit/Icon';
import { CommandButton } from '../parts/Buttons';
import { useShell } from '../state/hooks';
import './connect-card.css';

/** Invites the player to connect an agent, until one is connected or the card is dismissed. */
export function ConnectCard(): JSX.Element | null {
  const { host } = useShell();
  if (!host.suggestsConnect.value) return null;

  function dismiss(): void {
    host.suggestsConnect.value = false;
    host.post({ type: 'dismissConnect' });
    focusNext('main [data-autofocus]');
  }

  return (
    <div class="card connect-card">
      <p>{t('Play while your agent works. When it needs you, the game pauses.')}</p>
      <CommandButton name="connectAgent" class="quiet connect-card-link">
        {t('Connect an Agent…')}
      </CommandButton>
      <button
        class="quiet connect-card-close"
        aria-label={t('Dismiss')}
        title={t('Dismiss')}
        onClick={dismiss}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
