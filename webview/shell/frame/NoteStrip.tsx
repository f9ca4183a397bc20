import type { JSX } from 'preact';
import { t } from '../../../src/primitives/words';
import { useShell } from '../state/hooks';

/** Says what came of a paste, until the player moves on. */
export function NoteStrip(): JSX.Element {
  const { note } = useShell().navigation;
  return (
    <div role="status">
      {note.value && (
        <div class="note-strip">
          <p>{note.value}</p>
          <button class="quiet" onClick={() => (note.value = undefined)}>
            {t('Dismiss')}
          </button>
        </div>
      )}
    </div>
  );
}
