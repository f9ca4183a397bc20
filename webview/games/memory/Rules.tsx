import type { JSX } from 'preact';
import { t } from '../../../src/primitives/words';

export function Rules(): JSX.Element {
  return (
    <>
      <p>
        {t(
          'Every picture is on two cards. Turn two: a pair stays open, and any other two close again after half a second.',
        )}
      </p>
      <h3>{t('One player')}</h3>
      <p>
        {t(
          'Find every pair against the clock, which starts at your first card and stops while the game is paused. Each size keeps its five best times. Par is the number of moves that a perfect memory needs on the same deal.',
        )}
      </p>
      <h3>{t('Two players')}</h3>
      <p>
        {t(
          'Take turns at one keyboard or mouse; who starts is left to chance. A pair keeps the turn and a miss passes it. The most pairs win.',
        )}
      </p>
      <h3>{t('Against the computer')}</h3>
      <p>
        {t(
          'The rules are those for two. The computer knows only the cards that have been turned, and forgets some: Easy most of them, and Hard very few.',
        )}
      </p>
    </>
  );
}
