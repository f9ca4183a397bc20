import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatResult } from '../../../src/contract/result';
import { mondayOf } from '../../../src/primitives/dates';
import { plural, t } from '../../../src/primitives/words';
import { dailyTitle } from '../../../src/runs/plan';
import { isRemoved, pastedId, type PasteReport } from '../../../src/team/pasted';
import { describePaste } from '../../../src/team/words';
import { Icon } from '../../kit/Icon';
import { RunTable } from '../history/RunTable';
import { useShell } from '../state/hooks';
import './pasting.css';

function Report({ report }: { readonly report: PasteReport }): JSX.Element {
  const { added, known, refused, refusals } = report;
  const more = refused - refusals.length;
  return (
    <>
      <p>
        <Icon name={added + known > 0 ? 'check' : 'warning'} /> <strong>{describePaste(report)}</strong>
      </p>
      {refused > 0 && (
        <details open={added + known === 0}>
          <summary>{t('Skipped')}</summary>
          <ul>
            {refusals.map(({ quote, refusal }) => (
              <li key={quote + refusal}>
                <bdi>{quote}</bdi>
                <span class="muted">{refusal}</span>
              </li>
            ))}
            {more > 0 && <li class="muted">{t('and {count} more', { count: more })}</li>}
          </ul>
        </details>
      )}
    </>
  );
}

interface PasteBoxProps {
  /** There is nothing else to show, so it explains itself. */
  readonly leads: boolean;
  readonly report?: PasteReport;
}

/** Takes a stretch of chat, and says what came of it. A phone has no Ctrl+V, so there is also a field. */
export function PasteBox({ leads, report }: PasteBoxProps): JSX.Element {
  const { host, navigation } = useShell();
  const field = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState('');
  const [isBlocked, setBlocked] = useState(false);

  async function add(text: string): Promise<void> {
    const answer = await host.requests.ask('pasteResults', { text });
    if (!answer) return;
    setTyped('');
    setBlocked(false);
    if (navigation.page.value?.name === 'team')
      navigation.openPage({ ...navigation.page.value, report: answer });
  }

  async function paste(): Promise<void> {
    const text = typed || (await host.requests.ask('readClipboard', {}));
    if (text !== undefined) return add(text);
    setBlocked(true);
    field.current?.focus();
  }

  function onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    event.stopPropagation();
    void add(event.clipboardData?.getData('text/plain') ?? '');
  }

  return (
    <section class={leads ? 'card team-paste' : 'team-paste'} aria-label={t('Paste from your chat')}>
      {leads && (
        <>
          <h2>{t('Start a league from your chat')}</h2>
          <p class="muted">
            {t(
              'Share your dailies in a channel. Then copy any part of the chat, other messages included, and paste it here.',
            )}
          </p>
        </>
      )}
      <div class="team-paste-row">
        <textarea
          ref={field}
          rows={1}
          value={typed}
          placeholder={t('Paste from your chat')}
          aria-label={t('Paste from your chat')}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onPaste={onPaste}
        />
        <button class={leads ? 'primary' : undefined} onClick={() => void paste()}>
          {typed ? t('Add') : t('Paste')}
        </button>
      </div>
      <div class="team-report" role="status">
        {isBlocked ? (
          <p>{t('Couldn’t read the clipboard. Paste into the text box instead.')}</p>
        ) : (
          report && <Report report={report} />
        )}
      </div>
    </section>
  );
}

interface PastedResultsProps {
  readonly day: string;
  /** Without them there is no asterisk to explain. */
  readonly hasStandings: boolean;
}

/** Lists all that was pasted for a week, so that a wrong row can be removed, or put back. */
export function PastedResults({ day, hasStandings }: PastedResultsProps): JSX.Element | null {
  const { host, navigation } = useShell();
  const [isOpen, setOpen] = useState(false);
  const { pasted = [], entries = [] } = host.teamResults.value ?? {};
  const ofWeek = pasted.filter((result) => mondayOf(result.day) === mondayOf(day));
  if (ofWeek.length === 0) return null;
  const labels = new Map(entries.map(({ id, player }) => [id, player]));
  const rows = (isOpen ? ofWeek.toReversed() : []).map((result) => {
    const id = pastedId(result);
    const name = labels.get(id) ?? (result.name || t('Someone'));
    const daily = dailyTitle(navigation.viewOf(result.game).descriptor.title, result.day);
    const isGone = isRemoved(result);
    const action = isGone ? t('Add Back') : t('Remove');
    return {
      id,
      title: isGone ? (
        <s>
          <bdi>{name}</bdi>
        </s>
      ) : (
        <bdi>{name}</bdi>
      ),
      note: daily,
      status: isGone ? t('Removed') : labels.has(id) ? undefined : t('Another result counts instead'),
      result: formatResult(result.result, result.ranking),
      buttons: (
        <button
          class="icon"
          title={action}
          aria-label={`${action}: ${name}, ${daily}`}
          onClick={() => host.post({ type: 'removePasted', id, isRemoved: !isGone })}
        >
          <Icon name={isGone ? 'undo' : 'trash'} />
        </button>
      ),
    };
  });
  const title = plural(ofWeek.length, '{count} pasted result', '{count} pasted results');
  return (
    <section class="team-pasted">
      {hasStandings && (
        <p class="muted small-print">{t('* Pasted from chat: self-reported, not verified.')}</p>
      )}
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{title}</summary>
        <RunTable label={title} rows={rows} />
      </details>
    </section>
  );
}
