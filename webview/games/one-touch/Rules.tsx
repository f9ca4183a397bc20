import type { JSX } from 'preact';
import { t } from '../../../src/primitives/words';
import { FigurePicture } from './FigurePicture';
import './rules.css';
import { HOUSE, HOUSE_BEGUN, WITH_DOUBLE, WITH_ONE_WAY } from './samples';

export function Rules(): JSX.Element {
  return (
    <>
      <p class="one-touch-rule">
        <FigurePicture bold figure={HOUSE} stroke={HOUSE_BEGUN} label={t('A house, partly drawn')} />
        {t(
          'Draw every edge in one stroke. Start at any node, then click or drag from neighbour to neighbour. No redrawing, no jumping.',
        )}
      </p>
      <p class="one-touch-rule">
        <FigurePicture bold figure={WITH_DOUBLE} label={t('A triangle with a double line for its base')} />
        {t('A double edge is drawn twice.')}
      </p>
      <p class="one-touch-rule">
        <FigurePicture bold figure={WITH_ONE_WAY} label={t('A triangle with an arrow on its base')} />
        {t('An edge with an arrow is drawn only that way.')}
      </p>
      <h3>{t('By keyboard')}</h3>
      <p>
        {t(
          'The arrows pick a node to start at, and then an edge. Press an arrow again for the next edge on that side.',
        )}
      </p>
      <h3>{t('When you are stuck')}</h3>
      <p>
        {t(
          'Undo as far as you like. A hint shows a right next edge, or how far to undo. And count the edges at each node: where two nodes have an odd number, the stroke runs from one to the other.',
        )}
      </p>
      <h3>{t('Levels and Endless')}</h3>
      <p>
        {t(
          'Each chapter’s first level is open. Solving a level opens the next, and solving it without a hint earns a star. Endless makes a new figure each time, and ranks your time if you take no hint.',
        )}
      </p>
    </>
  );
}
