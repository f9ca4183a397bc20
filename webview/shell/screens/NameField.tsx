import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../../src/records/table';
import { consume, focusWithin } from '../../kit/focus';
import { useShell } from '../state/context';

/** Amends the name on a result that is already stored, at every key, so that closing the page loses none. */
export function NameField({ table, id }: { readonly table: string; readonly id: string }): JSX.Element {
  const { host } = useShell();
  const [name, setName] = useState(host.scores.peek().player.name);

  function sign(typed: string): void {
    setName(typed);
    host.post({ type: 'sign', table, id, name: typed });
  }

  function moveOn(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    consume(event);
    focusWithin(document.querySelector('.ending .actions'));
  }

  return (
    <label class="ending-name">
      Name
      <input
        data-autofocus
        maxLength={LONGEST_NAME}
        autocomplete="off"
        spellcheck={false}
        value={name}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => sign(currentTarget.value)}
        onKeyDown={moveOn}
      />
    </label>
  );
}
