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
  [t('Perfect clear with 1–4 lines, extra')]: PERFECT_POINTS.slice(1),
  [t('1–4 lines in Classic')]: CLASSIC_POINTS.slice(1),
};

const LINES_SENT: typeof POINTS = {
  [t('1–4 lines')]: ATTACKS.plain.slice(1),
  [t('T-spin with 1–3 lines')]: ATTACKS.spin.slice(1),
  [t('Back-to-back, extra')]: [1],
  [t('Perfect clear')]: [ATTACKS.perfect],
  [t('Combo of 1–12, extra')]: ATTACKS.combo.slice(1),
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
          'Move and turn the falling piece to fill whole lines, which clear. The game is over when the stack reaches the top.',
        )}
      </p>
      <h3>{t('Modes')}</h3>
      <ul>
        <li>{rich(t('**Marathon** is endless, and a level faster every 10 lines.'))}</li>
        <li>
          {rich(
            t(
              '**Classic** deals at random and shows one piece ahead. There is no hold and no kick, and a piece locks as it lands.',
            ),
          )}
        </li>
        <li>{rich(t('**Sprint** times you over 20, 40 or 100 lines.'))}</li>
        <li>{rich(t('**Ultra** gives you two minutes to score.'))}</li>
        <li>{rich(t('**Dig** times you through 10, 18 or 100 grey rows, each with one hole.'))}</li>
        <li>
          {rich(
            t('**Versus** is a match against the computer, on the same pieces. The first to top out loses.'),
          )}
        </li>
        <li>
          {rich(t('**First to 3** is Versus in rounds, each with new pieces. Three rounds win the match.'))}
        </li>
        <li>{rich(t('**Zen** has no clock and no losing, and you can undo. Its board waits for you.'))}</li>
        <li>{rich(t('**Finesse** is a drill: put each piece on its target with the fewest keys.'))}</li>
      </ul>
      <p>
        {t(
          'Except in Classic, pieces come in shuffled bags of seven, and you may put one on hold. A piece locks half a second after it lands; a move or turn restarts that, up to 15 times.',
        )}
      </p>
      <h3>{t('Points, times the level')}</h3>
      <Table rows={POINTS} />
      <p>
        {t(
          'A T-spin is a T turned into a place where three of its four corners are filled. Four lines or a T-spin with lines, after another such clear, is back-to-back and worth half as much again. Each further clear in a row adds 50 more. Soft and hard drops earn 1 and 2 a cell at any level.',
        )}
      </p>
      <h3>{t('Lines sent in Versus')}</h3>
      <Table rows={LINES_SENT} />
      <p>
        {t(
          'Lines on their way to you show as a bar beside the well. Your own attack cancels them first. The rest rise when a piece locks without a clear.',
        )}
      </p>
      <p>{t('APM is attack per minute. It counts the lines that you send and the lines that you cancel.')}</p>
      <h3>{t('Finesse')}</h3>
      <p>
        {t(
          'A piece that takes more presses than it needs is a fault. Holding a direction is one press, and a tuck or a spin is never a fault.',
        )}
      </p>
    </>
  );
}
