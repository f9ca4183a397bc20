import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { answerTo } from '../../../../src/games/blocks/coach/puzzles';
import { STANDARD_SHAPE_NAMES, wellSize } from '../../../../src/games/blocks/model/definition';
import { type CustomSetup, customSetup } from '../../../../src/games/blocks/model/setup';
import { maxBoardRows } from '../../../../src/games/custom-tetris/limits';
import { readFumen } from '../../../../src/games/custom-tetris/pack/board';
import type { GameDraft, LevelDraft } from '../../../../src/games/custom-tetris/pack/draft';
import { type Drawing, EMPTY } from '../../../../src/games/custom-tetris/pack/drawing';
import {
  boardFor,
  fitsIn,
  setBoard,
  setLevel,
  setQueue,
} from '../../../../src/games/custom-tetris/pack/edit-games';
import { HINT, QUEUE } from '../../../../src/games/custom-tetris/pack/vocabulary';
import { nameKey } from '../../../../src/packs/names';
import { namesOf } from '../../../../src/packs/source';
import type { ValueType } from '../../../../src/packs/values';
import { itemAt } from '../../../../src/primitives/lists';
import { plural, t } from '../../../../src/primitives/words';
import { Switch } from '../../../kit/editing/Buttons';
import type { Editing } from '../../../kit/editing/editing';
import { TypedField } from '../../../kit/editing/TypedField';
import { Icon } from '../../../kit/Icon';
import { useTask } from '../../../kit/timing';
import { CellGrid } from './CellGrid';

interface Props {
  readonly source: Editing;
  readonly game: GameDraft;
  readonly level: LevelDraft;
}

/** Says whether a puzzle has a solution. A game with an error is not looked at. */
function Solvable({ source: { pack }, game, level }: Props): JSX.Element | null {
  const validGame = pack.games.find(({ name }) => name === game.name);
  const puzzle = validGame?.levels[game.levels.indexOf(level)];
  // The setup is compared as JSON, so that an edit elsewhere in the pack does not restart the search.
  const asked =
    validGame &&
    puzzle?.queue &&
    JSON.stringify(customSetup({ ...validGame, name: '', levels: [{ ...puzzle, hint: '' }] }, pack.shapes));
  const answer = useTask(
    useMemo(() => {
      const setup = asked ? (JSON.parse(asked) as CustomSetup) : undefined;
      return setup && answerTo(setup, itemAt(setup.game.levels, 0));
    }, [asked]),
  );
  if (!asked) return null;
  const isSolved = answer && 'solution' in answer;
  return (
    <p class="puzzle-verdict" role="status">
      <Icon name={isSolved ? 'pass' : answer ? 'warning' : 'working'} />
      {isSolved ? t('This puzzle can be solved.') : (answer?.reason ?? t('Looking for a solution…'))}
    </p>
  );
}

const QUEUE_TEXT: ValueType<string> = {
  expected: QUEUE.expected,
  parse: (text) => QUEUE.parse(text)?.join(),
};
const FUMEN: ValueType<string> = {
  expected: () => t('a complete fumen code, starting with “v115@”'),
  parse: (text) => (readFumen(text) ? text : undefined),
};

export function PuzzleForm({ source, game, level }: Props): JSX.Element {
  const { queue, perfect = false, hint, direction } = level.settings;
  const [isOpen, open] = useState((level.board ?? queue ?? hint) !== undefined);
  const [dragged, setDragged] = useState<Drawing>();
  const well = wellSize(game, direction);
  const size = { rows: maxBoardRows(well.depth), columns: well.width };
  const board = boardFor(level, well);
  const drawing = [...Array<string>(size.rows - board.length).fill(EMPTY.repeat(well.width)), ...board];

  function unknownIn(text: string): string | undefined {
    const known = new Set([...STANDARD_SHAPE_NAMES, ...namesOf(source.draft.shapes)].map(nameKey));
    const unknown = QUEUE.parse(text)?.find((name) => !known.has(nameKey(name)));
    return unknown && t('Unknown shape “{unknown}”. Separate names with commas.', { unknown });
  }

  function misfitOf(code: string): string | undefined {
    const { board: rows = [], pieces = [] } = readFumen(code) ?? {};
    if (rows.length === 0)
      return QUEUE.parse(pieces.join())
        ? undefined
        : plural(
            pieces.length,
            'That code has {count} piece and no board.',
            'That code has {count} pieces and no board.',
          );
    const width = rows[0]?.length ?? 0;
    const height = rows.length;
    return width === size.columns && height <= size.rows
      ? undefined
      : t('That board is {width} by {height}, but this level allows {columns} by {rows}.', {
          width,
          height,
          columns: size.columns,
          rows: size.rows,
        });
  }

  function take(code: string): void {
    const { board: rows = [], pieces = [] } = readFumen(code) ?? {};
    source.edit(rows.length > 0 ? setBoard(source, level, rows) : setQueue(source, level, [...pieces]));
  }

  return (
    <details class="puzzle" open={isOpen} onToggle={({ currentTarget }) => open(currentTarget.open)}>
      <summary>{t('Starting board and puzzle')}</summary>
      {isOpen && (
        <div class="puzzle-parts">
          <div class="entry" style={{ '--columns': size.columns }}>
            <span class="caption">{t('Starting board')}</span>
            {fitsIn(level, well) ? (
              <CellGrid
                label={t('Board cells')}
                size={size}
                drawing={dragged ?? drawing}
                color="var(--arcade-gray)"
                preview={setDragged}
                commit={(drawn) => source.edit(setBoard(source, level, drawn))}
              />
            ) : (
              <>
                <span>
                  {t(
                    'The starting board no longer fits. It’s kept until you crop it or restore the board size.',
                  )}
                </span>
                <button onClick={() => source.edit(setBoard(source, level, board))}>
                  {t('Crop Board to Fit')}
                </button>
              </>
            )}
            {direction !== 'down' && <span class="muted">{t('Shown with the floor at the bottom.')}</span>}
          </div>
          <div class="puzzle-fields">
            <TypedField
              label={t('Queue')}
              hint={t('All pieces, in order. Makes the level a puzzle.')}
              placeholder="T,I,O"
              type={QUEUE_TEXT}
              value={queue?.join()}
              check={unknownIn}
              commit={(text) => source.edit(setQueue(source, level, QUEUE.parse(text)))}
              clear={() => source.edit(setQueue(source, level, undefined))}
            />
            <Switch
              label={t('Perfect clear')}
              hint={t('the board must end up empty')}
              on={perfect}
              change={(on) => source.edit(setLevel(source, level, 'perfect', on))}
            />
            <Solvable source={source} game={game} level={level} />
            <TypedField
              label={t('Hint')}
              hint={t('Shown below the board')}
              type={HINT}
              value={hint}
              commit={(text) => source.edit(setLevel(source, level, 'hint', text))}
              clear={() => source.edit(setLevel(source, level, 'hint', undefined))}
            />
            <TypedField
              label={t('Fumen code')}
              hint={t('Paste one to import its board, or its pieces if it has no board')}
              placeholder="v115@…"
              type={FUMEN}
              value={undefined}
              check={misfitOf}
              commit={take}
              clear={() => undefined}
            />
          </div>
        </div>
      )}
    </details>
  );
}
