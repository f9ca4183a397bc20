import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type LibraryPack, SOURCE_LABELS } from '../../../src/contract/library';
import type { CustomSetup } from '../../../src/games/blocks/setup';
import { numbered, numbersOf } from '../../../src/games/blocks/shapes';
import { itemAt } from '../../../src/primitives/lists';
import { capitalised, counted } from '../../../src/primitives/text';
import { type ModeChoice, chosenMode } from '../../../src/menus/menu';
import { Choices } from '../../kit/Choices';
import type { ChooserProps } from '../../kit/game-view';
import { colorOf, useLook } from '../blocks/looks';
import { ShapePicture } from '../blocks/ShapePicture';
import { BoardPicture } from './BoardPicture';
import './chooser.css';
import { twistsOf } from './twists';

const MOST_SHAPES_SHOWN = 10;
const MOST_TWISTS_SHOWN = 3;

function Shapes({ game, shapes: drawn }: CustomSetup): JSX.Element {
  const shapes = numbered(drawn);
  const { palette } = useLook();
  const used = new Set(game.levels.flatMap((level) => numbersOf(level.queue ?? level.shapes, shapes)));
  // The drawn ones are what sets a game apart, so they come first.
  const shown = [...used].sort((one, other) => other - one).slice(0, MOST_SHAPES_SHOWN);
  return (
    <span class="custom-tetris-shapes" role="img" aria-label={counted(used.size, 'shape')}>
      {shown.map((number) => {
        const shape = itemAt(shapes, number);
        return <ShapePicture key={number} rows={shape.rows} color={colorOf(shape, number, palette)} />;
      })}
      {used.size > shown.length && `+${used.size - shown.length}`}
    </span>
  );
}

function Card({ mode, source }: { mode: ModeChoice<CustomSetup>; source?: string }): JSX.Element {
  const { game } = mode.setup;
  const twists = twistsOf(mode.setup).slice(0, MOST_TWISTS_SHOWN);
  return (
    <>
      <BoardPicture rows={game.rows} columns={game.columns} level={itemAt(game.levels, 0)} />
      <span class="custom-tetris-facts">
        <span class="custom-tetris-heading">
          <b>{mode.title}</b>
          <span>
            {[mode.suspended && 'Paused', mode.best && `Best ${mode.best}`, mode.solved && '✓ Solved']
              .filter(Boolean)
              .join(' · ')}
          </span>
        </span>
        {twists.length > 0 && <span>{capitalised(twists.join(', '))}</span>}
        <span class="muted">{[game.chapter, mode.summary, source].filter(Boolean).join(' · ')}</span>
        <Shapes {...mode.setup} />
      </span>
    </>
  );
}

function sourceOf({ name, source }: LibraryPack): string {
  return source === 'built-in' ? '' : `${name} (${SOURCE_LABELS[source]})`;
}

export function Chooser({ modes, packs, chosen, choose, play }: ChooserProps<CustomSetup>): JSX.Element {
  const isAtPuzzles = chosen.level !== undefined;
  const [games, puzzles] = useMemo(() => {
    const sources = new Map(packs.flatMap((pack) => pack.playables.map(({ id }) => [id, sourceOf(pack)])));
    const cards = modes.map((mode) => ({
      id: mode.id,
      mode,
      content: <Card mode={mode} source={sources.get(mode.id)} />,
    }));
    return [cards.filter(({ mode }) => !mode.level), cards.filter(({ mode }) => mode.level)];
  }, [modes, packs]);
  const tabs = [
    { id: 'games', content: 'Games' },
    {
      id: 'puzzles',
      content: `Puzzles ${puzzles.filter(({ mode }) => mode.solved).length}/${puzzles.length}`,
    },
  ];
  const open = (tab: string): void =>
    choose(
      chosenMode(
        (tab === 'games' ? games : puzzles).map(({ mode }) => mode),
        undefined,
        undefined,
      ).id,
    );
  return (
    <>
      <Choices
        class="tabs"
        label="Kind"
        tabsOf="custom-tetris-list"
        items={tabs}
        chosen={isAtPuzzles ? 'puzzles' : 'games'}
        choose={open}
      />
      <div id="custom-tetris-list" role="tabpanel" aria-label={isAtPuzzles ? 'Puzzles' : 'Games'}>
        <Choices
          class="custom-tetris-games"
          label={isAtPuzzles ? 'Puzzle' : 'Game'}
          items={isAtPuzzles ? puzzles : games}
          chosen={chosen.id}
          choose={choose}
          accept={play}
        />
      </div>
    </>
  );
}
