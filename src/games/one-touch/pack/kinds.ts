import type { PartKind } from '../../../packs/part-kind';
import type { Figure } from '../figure';
import { figureSetup } from '../setup';
import { checkFigures } from './check';
import type { FigureDraft } from './draft';
import { readFigure } from './read';
import { EXPLANATIONS, VOCABULARY } from './vocabulary';
import { figureElement } from './write';

export const FIGURE_KIND: PartKind<FigureDraft, Figure> = {
  key: 'figures',
  noun: 'figure',
  element: 'figure',
  vocabulary: VOCABULARY,
  explanations: EXPLANATIONS,
  example: `<!-- A figure for One Touch, to be drawn in one stroke. -->
<figure name="Kite">
  <node id="a" x="50" y="10"/>
  <node id="b" x="20" y="40"/>
  <node id="c" x="80" y="40"/>
  <node id="d" x="50" y="90"/>
  <edge from="a" to="b"/>
  <edge from="a" to="c"/>
  <edge from="b" to="c"/>
  <edge from="b" to="d"/>
  <edge from="c" to="d"/>
</figure>`,
  read: readFigure,
  check: checkFigures,
  write: figureElement,
  play: { game: 'one-touch', setupsIn: () => ({ setupOf: figureSetup }) },
};
