import type { JSX } from 'preact';
import { wellSize } from '../../../../src/games/blocks/model/definition';
import { BOARD_SIDE, maxObstacles } from '../../../../src/games/custom-tetris/limits';
import type { GameDraft } from '../../../../src/games/custom-tetris/pack/draft';
import {
  boardFor,
  fitsIn,
  renameGame,
  resizeBoard,
} from '../../../../src/games/custom-tetris/pack/edit-games';
import { GAME_KIND } from '../../../../src/games/custom-tetris/pack/kinds';
import { VOCABULARY } from '../../../../src/games/custom-tetris/pack/vocabulary';
import { commaList, plural, t } from '../../../../src/primitives/words';
import type { PageProps } from '../../../kit/editing/editing';
import { PartHeader } from '../../../kit/editing/PartHeader';
import { Problems, problemsIn } from '../../../kit/editing/Problems';
import { TypedField } from '../../../kit/editing/TypedField';
import { FALLS } from '../../blocks/speech/description';
import { BoardPicture } from '../BoardPicture';
import { LevelForm } from './LevelForm';
import { LEVEL_ID, LevelStrip } from './LevelStrip';
import './game.css';

const SIDES = [
  ['columns', t('Columns')],
  ['rows', t('Rows')],
] as const;

function crowding({ levels }: GameDraft, board: { rows: number; columns: number }): string | undefined {
  if (!levels.every((level) => fitsIn(level, wellSize(board, level.settings.direction))))
    return t('A level’s starting board won’t fit at this size.');
  const most = maxObstacles(board);
  return levels.some(({ settings }) => settings.obstacles > most)
    ? plural(most, 'This size only allows {count} obstacle.', 'This size only allows {count} obstacles.')
    : undefined;
}

export function GamePage({ source, part: game, level: wantedLevel }: PageProps<GameDraft>): JSX.Element {
  const levelIndex = Math.min(wantedLevel, game.levels.length - 1);
  const level = game.levels[levelIndex];
  const { rows, columns } = game;
  return (
    <>
      <PartHeader
        source={source}
        kind={GAME_KIND}
        part={game}
        rename={(newName) => renameGame(source, game, newName)}
        level={levelIndex}
      />
      <div class="game">
        <section class="game-board">
          <h2>{t('Board')}</h2>
          <div class="game-sides">
            {SIDES.map(([side, label]) => (
              <TypedField
                key={side}
                label={label}
                type={VOCABULARY.tetris.attributes[side]}
                bounds={BOARD_SIDE}
                value={game[side]}
                warn={(cells) => crowding(game, { ...game, [side]: cells })}
                commit={(cells) => source.edit(resizeBoard(source, game, side, cells))}
              />
            ))}
          </div>
          {level && (
            <BoardPicture
              rows={rows}
              columns={columns}
              level={{
                ...level.settings,
                board: level.board && boardFor(level, wellSize(game, level.settings.direction)),
              }}
              label={commaList([
                t('{columns} columns by {rows} rows', { columns, rows }),
                FALLS[level.settings.direction],
                plural(level.settings.obstacles, '{count} obstacle', '{count} obstacles'),
              ])}
            />
          )}
        </section>
        <section class="game-levels">
          <LevelStrip source={source} game={game} levelIndex={levelIndex} />
          {level && (
            <div id={LEVEL_ID} role="tabpanel" aria-label={t('Level {place}', { place: levelIndex + 1 })}>
              <LevelForm
                key={`${levelIndex} of ${game.levels.length}`}
                source={source}
                game={game}
                level={level}
              />
            </div>
          )}
        </section>
      </div>
      <Problems reveal={source.reveal} problems={problemsIn(source, game)} />
    </>
  );
}
