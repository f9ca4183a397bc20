import type { FigureDraft } from '../../../../src/games/one-touch/pack/draft';
import { addFigure } from '../../../../src/games/one-touch/pack/edit';
import { FIGURE_KIND } from '../../../../src/games/one-touch/pack/kinds';
import type { PartEditor } from '../../../kit/editing/editing';
import { FigurePage } from './FigurePage';

const figures: PartEditor<FigureDraft> = { kind: FIGURE_KIND, add: addFigure, Page: FigurePage };

export const editors: readonly PartEditor[] = [figures];
