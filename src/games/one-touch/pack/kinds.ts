import type { PartKind } from '../../../packs/part-kind';
import { plural, t } from '../../../primitives/words';
import type { Figure } from '../figure';
import { figureSetup } from '../setup';
import { checkFigures } from './check';
import type { FigureDraft } from './draft';
import { readFigure } from './read';
import { EXPLANATIONS, VOCABULARY } from './vocabulary';
import { figureElement } from './write';

export const FIGURE_KIND: PartKind<FigureDraft, Figure> = {
  key: 'figures',
  words: {
    all: t('Figures'),
    name: t('Figure name'),
    add: t('Add figure'),
    copy: t('Copy figure'),
    remove: t('Delete figure'),
    count: (count) => plural(count, '{count} figure', '{count} figures'),
  },
  element: 'figure',
  vocabulary: VOCABULARY,
  explanations: EXPLANATIONS,
  example: `<!-- ${t('A figure for One Touch, to be drawn in one stroke.')} -->
<figure name="${t('Kite')}">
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
