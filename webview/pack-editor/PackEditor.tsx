import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { misreading } from '../../src/packs/declaration';
import { examplePack, partsOf } from '../../src/packs/part-kind';
import { writePack } from '../../src/packs/write';
import { isError } from '../../src/packs/xml/problems';
import { itemAt } from '../../src/primitives/lists';
import { t } from '../../src/primitives/words';
import { UnresponsiveWarning, Warning } from '../bridge/Warning';
import { announcement } from '../kit/announcer';
import type { Editing, PartEditor } from '../kit/editing/editing';
import { Problems } from '../kit/editing/Problems';
import type { PackDocument } from './document';
import { Outline, PAGE_ID } from './Outline';
import { pageOf, partsHolding, type Selected, selectedIn, type Selection } from './selection';

// The next three screens are shown in place of a pack that cannot be edited visually.

function Unreadable(props: Pick<Editing, 'problems' | 'reveal'>): JSX.Element {
  return (
    <main class="blocked">
      <h1>{t('This pack’s XML has errors')}</h1>
      <p class="muted">{t('You can’t edit the pack here until they’re fixed.')}</p>
      <Problems {...props} />
    </main>
  );
}

function BlankFile({ pack }: { readonly pack: PackDocument }): JSX.Element {
  return (
    <main class="blocked">
      <h1>{t('This file is empty')}</h1>
      <p class="muted">{t('A pack contains your own games, shapes, or puzzles.')}</p>
      <Rewrite pack={pack} into={() => examplePack(pack.kinds)} label={t('Start from an Example')} />
    </main>
  );
}

function ForeignFormat({ pack }: { readonly pack: PackDocument }): JSX.Element {
  const { pack: contents, problems } = pack.reading.value;
  const errors = problems.filter(isError);
  return (
    <main class="blocked">
      <h1>{t('This file uses the legacy Tetris.xml format')}</h1>
      <p class="muted">{t('To edit it here, convert it to a pack. Its comments will be removed.')}</p>
      <Problems problems={errors} reveal={pack.reveal} />
      {errors.length === 0 && (
        <Rewrite pack={pack} into={() => writePack(contents, pack.kinds)} label={t('Convert to Pack')} />
      )}
    </main>
  );
}

function Rewrite({
  pack,
  into,
  label,
}: {
  pack: PackDocument;
  into: () => string;
  label: string;
}): JSX.Element {
  return (
    <button class="primary" onClick={() => pack.rewrite(into())}>
      {label}
    </button>
  );
}

export function Warnings({ pack }: { readonly pack: PackDocument }): JSX.Element | null {
  if (pack.watchdog.isUnresponsive.value) return <UnresponsiveWarning />;
  if (pack.recovered.value === undefined) return null;
  return (
    <Warning>
      {t('This pack has changes that couldn’t be saved.')}
      <button onClick={() => pack.resolveRecovery(true)}>{t('Restore')}</button>
      <button onClick={() => pack.resolveRecovery(false)}>{t('Discard')}</button>
    </Warning>
  );
}

interface PackEditorProps {
  readonly pack: PackDocument;
  readonly editors: readonly PartEditor[];
  readonly wanted: Signal<Selection>;
}

export function PackEditor({ pack, editors, wanted }: PackEditorProps): JSX.Element | null {
  const text = pack.text.value;
  if (text === undefined) return null;
  if (!text.trim()) return <BlankFile pack={pack} />;
  const { draft, problems, pack: validParts } = pack.reading.value;
  const misread = misreading(text);
  if (misread || !draft) return <Unreadable problems={misread ? [misread] : problems} reveal={pack.reveal} />;
  if (draft.format === 'foreign') return <ForeignFormat pack={pack} />;

  const source: Editing = {
    text,
    draft,
    pack: validParts,
    problems,
    edit: (edits) => pack.edit(text, edits),
    reveal: pack.reveal,
    select: ({ key }, index, level = 0) =>
      (wanted.value = { kind: key, index: Math.max(0, index), level: Math.max(0, level) }),
    tryOut: ({ key }, { name }, level) => pack.post({ type: 'try', kind: key, name, level }),
  };
  const selected = selectedIn(draft, wanted.value, editors);
  const holders = partsHolding(
    problems,
    pack.kinds.flatMap((kind) => partsOf(draft, kind)),
  );
  const broken = new Set(problems.filter(isError).map((problem) => holders.get(problem)));
  return (
    <div class="editor">
      <Outline broken={broken} source={source} editors={editors} selected={selected} />
      <main>
        <h1 class="hidden-text">{t('Pack editor')}</h1>
        <div id={PAGE_ID} class="page">
          {selected ? (
            <Page key={wanted.value.page ?? pageOf(selected)} source={source} {...selected} />
          ) : (
            <p class="muted">{t('This pack is empty. Select + to add something.')}</p>
          )}
        </div>
        <Problems problems={problems.filter((problem) => !holders.has(problem))} reveal={pack.reveal} />
        <div class="hidden-text" role="status">
          {announcement}
        </div>
      </main>
    </div>
  );
}

function Page({ source, editor, index, level }: Selected & { readonly source: Editing }): JSX.Element {
  return (
    <editor.Page source={source} part={itemAt(partsOf(source.draft, editor.kind), index)} level={level} />
  );
}
