import type { JSX } from 'preact';
import { EXAMPLE_PACK } from '../../src/packs/example';
import { isError, type Problem } from '../../src/packs/xml/problems';
import { writePack } from '../../src/packs/write';
import { edit, reading } from './document';
import { Problems } from './parts/Problems';

// What the editor shows in place of a pack that it cannot edit.

export function Unreadable({ problems }: { readonly problems: readonly Problem[] }): JSX.Element {
  return (
    <main class="blocked">
      <h1>The text of this pack needs mending</h1>
      <p class="muted">Nothing is changed from here until it can be read again.</p>
      <Problems problems={problems} />
    </main>
  );
}

export function BlankFile({ text }: { readonly text: string }): JSX.Element {
  return (
    <main class="blocked">
      <h1>This file is empty</h1>
      <p class="muted">A pack holds shapes and games for Custom Tetris, and figures for One Touch.</p>
      <Rewrite text={text} into={() => EXAMPLE_PACK} label="Start from an example" />
    </main>
  );
}

export function OriginalFormat({ text }: { readonly text: string }): JSX.Element {
  const { pack, problems } = reading.value;
  const errors = problems.filter(isError);
  return (
    <main class="blocked">
      <h1>This is the original program's format</h1>
      <p class="muted">To be edited here, it must be rewritten as a pack, which drops its comments.</p>
      <Problems problems={errors} />
      {errors.length === 0 && <Rewrite text={text} into={() => writePack(pack)} label="Rewrite as a pack" />}
    </main>
  );
}

function Rewrite({ text, into, label }: { text: string; into: () => string; label: string }): JSX.Element {
  return (
    <button class="primary" onClick={() => edit([{ start: 0, end: text.length, text: into() }])}>
      {label}
    </button>
  );
}
