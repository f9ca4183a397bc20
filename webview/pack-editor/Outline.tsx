import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Part } from '../../src/packs/draft';
import { partsOf } from '../../src/packs/part-kind';
import { t } from '../../src/primitives/words';
import { Choices } from '../kit/Choices';
import { Action } from '../kit/editing/Buttons';
import { type Editing, focusName, type PartEditor } from '../kit/editing/editing';
import { Icon } from '../kit/Icon';
import type { Selected } from './selection';

export const PAGE_ID = 'page';

interface Props {
  readonly source: Editing;
  readonly broken: ReadonlySet<Part | undefined>;
  readonly selected: Selected | undefined;
}

export function Outline({
  source,
  broken,
  editors,
  selected,
}: Props & { readonly editors: readonly PartEditor[] }): JSX.Element {
  const root = useRef<HTMLElement>(null);
  useEffect(() => {
    root.current
      ?.querySelector('[aria-selected="true"]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selected?.editor, selected?.index]);
  return (
    <nav class="outline" aria-label={t('Pack outline')} ref={root}>
      {editors.map((editor) => (
        <Section key={editor.kind.key} editor={editor} broken={broken} source={source} selected={selected} />
      ))}
    </nav>
  );
}

function Section({ editor, source, broken, selected }: Props & { readonly editor: PartEditor }): JSX.Element {
  const { kind } = editor;
  const title = kind.words.all;
  const parts = partsOf(source.draft, kind);
  const items = parts.map((part, index) => {
    const name = part.name || t('No name');
    const isBroken = broken.has(part);
    return {
      id: String(index),
      label: isBroken ? t('{name}, has an error', { name }) : undefined,
      content: (
        <>
          {editor.pictureOf?.(part, index)}
          <span class="outline-name">{name}</span>
          {isBroken && (
            <span class="error">
              <Icon name="error" />
            </span>
          )}
        </>
      ),
    };
  });

  function addOne(): void {
    source.edit(editor.add(source));
    source.select(kind, parts.length);
    focusName();
  }

  return (
    <section>
      <header>
        <h2>{title}</h2>
        <Action icon="add" label={kind.words.add} run={addOne} />
      </header>
      {items.length > 0 && (
        <Choices
          label={title}
          class="outline-list"
          tabsOf={PAGE_ID}
          items={items}
          chosen={selected?.editor === editor ? String(selected.index) : undefined}
          choose={(id) => source.select(kind, Number(id))}
        />
      )}
    </section>
  );
}
