import type { JSX } from 'preact';
import { CLASSIC_POINTS, LINE_POINTS, PERFECT_POINTS } from '../../../src/games/blocks/scoring';
import { STANDARD_SHAPES } from '../../../src/games/blocks/shapes';
import { colorOf, markOf } from '../blocks/looks';
import '../blocks/rules.css';
import { ShapePicture } from '../blocks/ShapePicture';

const POINTS: Readonly<Record<string, readonly number[]>> = {
  '1–4 lines': LINE_POINTS.none.slice(1),
  'T-spin with 0–3 lines': LINE_POINTS.full,
  'Mini T-spin with 0–2 lines': LINE_POINTS.mini,
  'Perfect clear with 1–4 lines, extra': PERFECT_POINTS.slice(1),
  '1–4 lines in Classic': CLASSIC_POINTS.slice(1),
};

export function Rules(): JSX.Element {
  return (
    <>
      <p class="tetris-parade">
        {STANDARD_SHAPES.map((shape, number) => (
          <ShapePicture
            key={shape.name}
            rows={shape.rows}
            color={colorOf(shape, number)}
            mark={markOf(number)}
            label={shape.name}
          />
        ))}
      </p>
      <p>
        Move and turn the falling piece to fill whole lines, which clear. The game is over when the stack
        reaches the top.
      </p>
      <h3>Modes</h3>
      <ul>
        <li>
          <b>Marathon</b> is endless, and a level faster every 10 lines.
        </li>
        <li>
          <b>Classic</b> deals at random and shows one piece ahead. There is no hold and no kick, and a piece
          locks as it lands.
        </li>
        <li>
          <b>Sprint</b> times you over 40 lines.
        </li>
        <li>
          <b>Ultra</b> gives you two minutes to score.
        </li>
      </ul>
      <p>
        Except in Classic, pieces come in shuffled bags of seven, and you may put one on hold. A piece locks
        half a second after it lands; a move or turn restarts that, up to 15 times.
      </p>
      <h3>Points, times the level</h3>
      <dl class="tetris-points">
        {Object.entries(POINTS).map(([feat, points]) => (
          <div key={feat}>
            <dt>{feat}</dt>
            <dd>{points.join(' · ')}</dd>
          </div>
        ))}
      </dl>
      <p>
        A T-spin is a T turned into a place where three of its four corners are filled. Four lines or a T-spin
        with lines, after another such clear, is back-to-back and worth half as much again. Each further clear
        in a row adds 50 more. Soft and hard drops earn 1 and 2 a cell at any level.
      </p>
    </>
  );
}
