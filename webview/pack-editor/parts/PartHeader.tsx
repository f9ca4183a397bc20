import type { JSX } from 'preact';
import type { NamedPart } from '../../../src/packs/draft';
import { copyPart, type Source } from '../../../src/packs/edit/source';
import { nameKey } from '../../../src/packs/names';
import { NAME } from '../../../src/packs/values';
import { removeElements, type TextEdit } from '../../../src/packs/xml/edits';
import { announce } from '../../kit/announcer';
import { edit } from '../document';
import { focusName, focusOutline, select, type Kind } from '../selection';
import { Action } from './Action';
import { hasError } from './Problems';
import { TypedField } from './TypedField';

const NOUNS = { games: ['Game', 'game'], shapes: ['Shape', 'shape'], figures: ['Figure', 'figure'] } as const;

interface Props {
  readonly source: Source;
  readonly kind: Kind;
  readonly part: NamedPart;
  readonly rename: (name: string) => TextEdit[];
  /** What is wrong with a name that no other part has, if anything. */
  readonly checkName?: (name: string) => string | undefined;
  /** In place of deleting at once. */
  readonly askToDelete?: () => void;
  readonly tryIt?: () => void;
}

export function deletePart(part: NamedPart, edits: readonly TextEdit[]): void {
  edit(edits);
  announce(`Deleted ${part.name}`);
  focusOutline();
}

/** The name of a game, shape or figure, and what can be done with it as a whole. */
export function PartHeader({
  source,
  kind,
  part,
  rename,
  checkName,
  askToDelete,
  tryIt,
}: Props): JSX.Element {
  const [title, noun] = NOUNS[kind];
  const siblings: readonly NamedPart[] = source.draft[kind];
  const check = (name: string): string | undefined =>
    siblings.some((other) => other !== part && nameKey(other.name) === nameKey(name))
      ? `Another ${noun} has this name.`
      : checkName?.(name);

  function copy(): void {
    edit(copyPart(source, part, siblings));
    select(kind, siblings.indexOf(part) + 1);
    focusName();
  }

  return (
    <header class="part-header">
      <TypedField
        class="part-name"
        label={`${title} name`}
        type={NAME}
        value={part.name}
        check={check}
        commit={(name) => edit(rename(name))}
      />
      <div class="actions">
        <Action icon="copy" label={`Copy ${noun}`} run={copy} />
        <Action
          icon="trash"
          label={`Delete ${noun}`}
          run={askToDelete ?? (() => deletePart(part, removeElements(source.text, [part.element])))}
        />
        {tryIt && (
          <Action
            icon="play"
            look="primary"
            label="Try it"
            barred={hasError(part) && `The ${noun} cannot be played as it is`}
            run={tryIt}
          />
        )}
      </div>
    </header>
  );
}
