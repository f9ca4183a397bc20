import type { JSX } from 'preact';
import type { Source } from '../../src/packs/edit/source';
import { misreading } from '../../src/packs/encoding';
import { itemAt } from '../../src/primitives/lists';
import { announcement } from '../kit/announcer';
import { BlankFile, OriginalFormat, Unreadable } from './Blocked';
import { reading, text } from './document';
import { FigurePage } from './figures/FigurePage';
import { GamePage } from './games/GamePage';
import { Outline, PAGE_ID } from './Outline';
import { Problems, problemsOutside } from './parts/Problems';
import { selectionIn, type Selection } from './selection';
import { ShapePage } from './shapes/ShapePage';

export function PackEditor(): JSX.Element | null {
  if (text.value === undefined) return null;
  if (!text.value.trim()) return <BlankFile text={text.value} />;
  const { draft, problems } = reading.value;
  const misread = misreading(text.value);
  if (misread || !draft) return <Unreadable problems={misread ? [misread] : problems} />;
  if (draft.format === 'original') return <OriginalFormat text={text.value} />;

  const source = { text: text.value, draft };
  const selection = selectionIn(draft);
  return (
    <div class="editor">
      <Outline source={source} selection={selection} />
      <main>
        <h1 class="hidden-text">Pack editor</h1>
        <div id={PAGE_ID} class="page">
          {selection ? (
            <Page key={`${selection.kind} ${selection.index}`} source={source} {...selection} />
          ) : (
            <p class="muted">
              This pack is empty. Add a game, a shape or a figure with one of the + buttons.
            </p>
          )}
        </div>
        <Problems problems={problemsOutside(draft)} />
        <div class="hidden-text" role="status">
          {announcement}
        </div>
      </main>
    </div>
  );
}

function Page({ source, kind, index, level }: Selection & { readonly source: Source }): JSX.Element {
  const { games, shapes, figures } = source.draft;
  switch (kind) {
    case 'games':
      return <GamePage source={source} game={itemAt(games, index)} wantedLevel={level} />;
    case 'shapes':
      return <ShapePage source={source} shape={itemAt(shapes, index)} />;
    case 'figures':
      return <FigurePage source={source} figure={itemAt(figures, index)} />;
  }
}
