import type { JSX } from 'preact';
import { CLASSIC_POINTS, LINE_POINTS, PERFECT_POINTS } from '../../../src/games/blocks/model/scoring';
import { ATTACKS } from '../../../src/games/blocks/play/garbage';
import { t } from '../../../src/primitives/words';
import { rich } from '../../kit/rich';
import { StandardPieces } from '../blocks/panels/ShapePicture';

const POINTS: Readonly<Record<string, readonly number[]>> = {
  [t('1–4 lines')]: LINE_POINTS.none.slice(1),
  [t('T-spin with 0–3 lines')]: LINE_POINTS.full,
  [t('Mini T-spin with 0–2 lines')]: LINE_POINTS.mini,
  [t('Perfect clear bonus, 1–4 lines')]: PERFECT_POINTS.slice(1),
  [t('1–4 lines in Classic')]: CLASSIC_POINTS.slice(1),
};

const LINES_SENT: typeof POINTS = {
  [t('1–4 lines')]: ATTACKS.plain.slice(1),
  [t('T-spin with 1–3 lines')]: ATTACKS.spin.slice(1),
  [t('Back-to-back bonus')]: [1],
  [t('Perfect clear')]: [ATTACKS.perfect],
  [t('Combo bonus, 1–12')]: ATTACKS.combo.slice(1),
};

function Table({ rows }: { readonly rows: typeof POINTS }): JSX.Element {
  return (
    <dl class="tetris-points">
      {Object.entries(rows).map(([feat, numbers]) => (
        <div key={feat}>
          <dt>{feat}</dt>
          <dd>{numbers.join(' · ')}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Rules(): JSX.Element {
  return (
    <>
      <StandardPieces />
      <p>
        {t(
          'Move and rotate the falling piece to fill lines and clear them. The game ends when the stack reaches the top.',
        )}
      </p>
      <h3>{t('Modes')}</h3>
      <ul>
        <li>{rich(t('**Marathon** is endless and goes up a level every 10 lines.'))}</li>
        <li>
          {rich(
            t(
              '**Classic** has random pieces and one preview. There’s no hold, no wall kicks, and no lock delay.',
            ),
          )}
        </li>
        <li>{rich(t('**Sprint** is a race to clear 20, 40, or 100 lines.'))}</li>
        <li>{rich(t('**Ultra** is a two-minute score attack.'))}</li>
        <li>{rich(t('**Dig** is a race to clear 10, 18, or 100 garbage lines, each with one hole.'))}</li>
        <li>
          {rich(
            t(
              '**Versus** is a match against the computer, with the same pieces for both. First to top out loses.',
            ),
          )}
        </li>
        <li>
          {rich(
            t(
              '**First to 3** is Versus in rounds, with new pieces each round. Win three rounds to take the match.',
            ),
          )}
        </li>
        <li>
          {rich(
            t('**Zen** has no clock and no game over, and you can undo. Your board is saved for next time.'),
          )}
        </li>
        <li>
          {rich(t('**Finesse** is a drill: place each piece on its target in the fewest key presses.'))}
        </li>
      </ul>
      <p>
        {t(
          'Except in Classic, pieces come in shuffled bags of seven, and you can hold one. A piece locks half a second after it lands. Moving or rotating it resets the timer, up to 15 times.',
        )}
      </p>
      <h3>{t('Points (× level)')}</h3>
      <Table rows={POINTS} />
      <p>
        {t(
          'A T-spin is a T rotated into a spot where three of its four corners are filled. A Quad (four lines) or T-spin clear that follows another one is back-to-back and scores ×1.5. Each extra clear in a combo adds 50 more. Soft drops score 1 per cell and hard drops 2, at any level.',
        )}
      </p>
      <h3>{t('Lines sent in Versus')}</h3>
      <Table rows={LINES_SENT} />
      <p>
        {t(
          'Incoming garbage shows as a bar next to the board. Your own attacks cancel it first. The rest rises when you lock a piece without clearing a line.',
        )}
      </p>
      <p>{t('APM is attack per minute. It counts both the lines you send and the lines you cancel.')}</p>
      <h3>{t('Finesse')}</h3>
      <p>
        {t(
          'Using more key presses than a piece needs is a fault. Holding a direction counts as one press, and tucks and spins are never faults.',
        )}
      </p>
    </>
  );
}
