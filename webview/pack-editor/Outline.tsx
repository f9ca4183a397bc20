import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { NamedPart } from '../../src/packs/draft';
import { addFigure } from '../../src/packs/edit/figures';
import { addGame } from '../../src/packs/edit/games';
import { addShape } from '../../src/packs/edit/shapes';
import type { Source } from '../../src/packs/edit/source';
import { Choices } from '../kit/Choices';
import { Icon } from '../kit/Icon';
import { edit } from './document';
import { Action } from './parts/Action';
import { hasError } from './parts/Problems';
import { focusName, KINDS, select, type Kind, type Selection } from './selection';
import { DrawnShape } from './shapes/DrawnShape';

export const PAGE_ID = 'page';

const SECTIONS = {
  games: { title: 'Games', adding: 'Add game', add: addGame },
  shapes: { title: 'Shapes', adding: 'Add shape', add: addShape },
  figures: { title: 'Figures', adding: 'Add figure', add: addFigure },
};

interface Props {
  readonly source: Source;
  readonly selection: Selection | undefined;
}

export function Outline({ source, selection }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  useEffect(() => {
    root.current
      ?.querySelector('[aria-selected="true"]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selection?.kind, selection?.index]);
  return (
    <nav class="outline" aria-label="Parts of the pack" ref={root}>
      {KINDS.map((kind) => (
        <Section key={kind} kind={kind} source={source} selection={selection} />
      ))}
    </nav>
  );
}

function Section({ kind, source, selection }: Props & { readonly kind: Kind }): JSX.Element {
  const { title, adding, add } = SECTIONS[kind];
  const parts: readonly NamedPart[] = source.draft[kind];
  const items = parts.map((part, index) => {
    const shape = kind === 'shapes' && source.draft.shapes[index];
    const [name, isBroken] = [part.name || 'No name', hasError(part)];
    return {
      id: String(index),
      label: isBroken ? `${name}, has an error` : undefined,
      content: (
        <>
          {shape && <DrawnShape shape={shape} place={index} />}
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
    edit(add(source));
    select(kind, parts.length);
    focusName();
  }

  return (
    <section>
      <header>
        <h2>{title}</h2>
        <Action icon="add" label={adding} run={addOne} />
      </header>
      {items.length > 0 && (
        <Choices
          label={title}
          class="outline-list"
          tabsOf={PAGE_ID}
          items={items}
          chosen={selection?.kind === kind ? String(selection.index) : undefined}
          choose={(id) => select(kind, Number(id))}
        />
      )}
    </section>
  );
}
