import type { JSX } from 'preact';
import type { NamedPart } from '../../../src/packs/draft';
import { nameKey } from '../../../src/packs/names';
import { type PartKind, partsOf } from '../../../src/packs/part-kind';
import { copyPart } from '../../../src/packs/source';
import { NAME } from '../../../src/packs/values';
import { removeElements, type TextEdit } from '../../../src/packs/xml/edits';
import { t } from '../../../src/primitives/words';
import { announce } from '../announcer';
import { Action } from './Buttons';
import { type Editing, focusName, focusOutline } from './editing';
import { hasError } from './Problems';
import { TypedField } from './TypedField';

interface Props {
  readonly source: Editing;
  readonly kind: PartKind;
  readonly part: NamedPart;
  readonly rename: (name: string) => TextEdit[];
  /** What is wrong with a name that no other part has, if anything. */
  readonly checkName?: (name: string) => string | undefined;
  /** Called instead of deleting the part immediately. */
  readonly askToDelete?: () => void;
  /** The index of the level that Try it starts from. */
  readonly level?: number;
}

export function deletePart(source: Editing, part: NamedPart, edits: readonly TextEdit[]): void {
  source.edit(edits);
  announce(t('Deleted {name}', { name: part.name }));
  focusOutline();
}

/** The name of a part, and what can be done with it as a whole. */
export function PartHeader({
  source,
  kind,
  part,
  rename,
  checkName,
  askToDelete,
  level = 0,
}: Props): JSX.Element {
  const { words } = kind;
  const siblings = partsOf(source.draft, kind);
  const check = (name: string): string | undefined =>
    siblings.some((other) => other !== part && nameKey(other.name) === nameKey(name))
      ? t('This name is already in use.')
      : checkName?.(name);

  function copy(): void {
    source.edit(copyPart(source, part, siblings));
    source.select(kind, siblings.indexOf(part) + 1);
    focusName();
  }

  return (
    <header class="part-header">
      <TypedField
        class="part-name"
        label={words.name}
        type={NAME}
        value={part.name}
        check={check}
        commit={(name) => source.edit(rename(name))}
      />
      <div class="actions">
        <Action icon="copy" label={words.copy} run={copy} />
        <Action
          icon="trash"
          label={words.remove}
          run={askToDelete ?? (() => deletePart(source, part, removeElements(source.text, [part.element])))}
        />
        {kind.play && (
          <Action
            icon="play"
            look="primary"
            label={t('Try It')}
            disabledReason={hasError(source, part) && t('Fix the errors to play it')}
            run={() => source.tryOut(kind, part, level)}
          />
        )}
      </div>
    </header>
  );
}
