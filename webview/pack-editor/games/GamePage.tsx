import type { JSX } from 'preact';
import type { GameDraft } from '../../../src/packs/draft';
import { renameGame, resizeBoard } from '../../../src/packs/edit/games';
import type { Source } from '../../../src/packs/edit/source';
import { BOARD_SIDE } from '../../../src/packs/limits';
import { VOCABULARY } from '../../../src/packs/vocabulary';
import { counted } from '../../../src/primitives/text';
import { BoardPicture } from '../../games/custom-tetris/BoardPicture';
import { edit, post } from '../document';
import { PartHeader } from '../parts/PartHeader';
import { Problems, problemsIn } from '../parts/Problems';
import { TypedField } from '../parts/TypedField';
import './game.css';
import { LevelForm } from './LevelForm';
import { LEVEL_ID, LevelStrip } from './LevelStrip';

const SIDES = [
  ['columns', 'Columns'],
  ['rows', 'Rows'],
] as const;

interface Props {
  readonly source: Source;
  readonly game: GameDraft;
  readonly wantedLevel: number;
}

export function GamePage({ source, game, wantedLevel }: Props): JSX.Element {
  const place = Math.min(wantedLevel, game.levels.length - 1);
  const level = game.levels[place];
  const { name, rows, columns } = game;
  return (
    <>
      <PartHeader
        source={source}
        kind="games"
        part={game}
        rename={(newName) => renameGame(source, game, newName)}
        tryIt={() => post({ type: 'tryGame', name, level: place })}
      />
      <div class="game">
        <section class="game-board">
          <h2>Board</h2>
          <div class="game-sides">
            {SIDES.map(([side, label]) => (
              <TypedField
                key={side}
                label={label}
                type={VOCABULARY.tetris.attributes[side]}
                bounds={BOARD_SIDE}
                value={game[side]}
                commit={(cells) => edit(resizeBoard(source, game, side, cells))}
              />
            ))}
          </div>
          {level && (
            <BoardPicture
              rows={rows}
              columns={columns}
              level={level.settings}
              label={`${columns} columns by ${rows} rows, falling ${level.settings.direction}, with ${counted(level.settings.obstacles, 'obstacle')}`}
            />
          )}
        </section>
        <section class="game-levels">
          <LevelStrip source={source} game={game} place={place} />
          {level && (
            <div id={LEVEL_ID} role="tabpanel" aria-label={`Level ${place + 1}`}>
              <LevelForm key={place} source={source} game={game} level={level} />
            </div>
          )}
        </section>
      </div>
      <Problems problems={problemsIn(game)} />
    </>
  );
}
