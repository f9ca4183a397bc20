import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { misreading } from '../../src/packs/declaration';
import { partsOf } from '../../src/packs/part-kind';
import { isError } from '../../src/packs/xml/problems';
import { itemAt } from '../../src/primitives/lists';
import { t } from '../../src/primitives/words';
import { announcement } from '../kit/announcer';
import type { Editing, PartEditor } from '../kit/editing/editing';
import { Problems } from '../kit/editing/Problems';
import { BlankFile, ForeignFormat, Unreadable } from './Blocked';
import type { PackDocument } from './document';
import { Outline, PAGE_ID } from './Outline';
import { pageOf, partsHolding, type Selected, selectedIn, type Selection } from './selection';

interface Props {
  readonly pack: PackDocument;
  readonly editors: readonly PartEditor[];
  readonly wanted: Signal<Selection>;
}

export function PackEditor({ pack, editors, wanted }: Props): JSX.Element | null {
  const text = pack.text.value;
  if (text === undefined) return null;
  if (!text.trim()) return <BlankFile pack={pack} />;
  const { draft, problems, pack: sound } = pack.reading.value;
  const misread = misreading(text);
  if (misread || !draft) return <Unreadable problems={misread ? [misread] : problems} reveal={pack.reveal} />;
  if (draft.format === 'foreign') return <ForeignFormat pack={pack} />;

  const source: Editing = {
    text,
    draft,
    pack: sound,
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
            <p class="muted">{t('This pack is empty. Add something with one of the + buttons.')}</p>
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
