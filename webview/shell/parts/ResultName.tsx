import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../src/primitives/words';
import type { Entry } from '../../../src/records/leaderboard';
import { PLAYER_NAME } from '../../../src/settings/general';
import { focusWithin } from '../../kit/focus';
import { Icon } from '../../kit/Icon';
import { useTyping } from '../../kit/use-typing';
import { useShell } from '../state/hooks';

interface Props {
  readonly entry: Pick<Entry, 'id' | 'name'>;
  /** The result is the one just played, so its name is the player's own. */
  readonly isOwn?: boolean;
  /** Starts as a field. */
  readonly asks?: boolean;
  /** Where the focus goes afterward, if not back to the name. */
  readonly onDone?: () => void;
}

/** The name on a result, which a press turns into a field. */
export function ResultName({ entry, isOwn = false, asks = false, onDone }: Props): JSX.Element {
  const { host } = useShell();
  const [editing, edit] = useState(asks);
  const [enteredName, setEnteredName] = useState<string>();
  const name = enteredName ?? entry.name;
  // The host's name replaces the one entered here, since another page may change it too.
  useLayoutEffect(() => setEnteredName(undefined), [entry.name]);
  const container = useRef<HTMLSpanElement>(null);

  function saveName(typed: string): void {
    setEnteredName(typed.trim());
    void host.requests.ask('sign', { id: entry.id, name: typed, isOwn });
  }
  const refocus = (): unknown => requestAnimationFrame(() => focusWithin(container.current));
  const { typed, handlers } = useTyping(saveName, () => {
    edit(false);
    (onDone ?? refocus)();
  });

  // Leaving the name blank counts as an answer, so that the player is not asked again.
  const decline = useRef(() => {});
  decline.current = () => {
    if (asks && !name && (enteredName ?? typed) === undefined) saveName('');
  };
  useLayoutEffect(() => () => decline.current(), []);

  return (
    <span ref={container}>
      {editing ? (
        <input
          class="name"
          data-autofocus
          aria-label={t('Name')}
          placeholder={t('Your name')}
          maxLength={PLAYER_NAME.longest}
          autocomplete="off"
          spellcheck={false}
          value={typed?.trimStart() ?? name}
          onFocus={({ currentTarget }) => currentTarget.select()}
          {...handlers}
        />
      ) : (
        <button
          class="quiet name"
          title={t('Change name')}
          onClick={() => {
            edit(true);
            refocus();
          }}
        >
          <bdi>{name || <span class="muted">{t('No name')}</span>}</bdi>
          <Icon name="edit" />
        </button>
      )}
    </span>
  );
}
