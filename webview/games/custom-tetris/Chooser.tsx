import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type LibraryPack, SOURCE_LABELS } from '../../../src/contract/library';
import type { CustomSetup } from '../../../src/games/blocks/model/setup';
import { numbered, numbersOf } from '../../../src/games/blocks/model/shapes';
import { chosenMode, type ModeChoice } from '../../../src/menus/menu';
import { groupBy, itemAt } from '../../../src/primitives/lists';
import { translatePackText, plural, t } from '../../../src/primitives/words';
import { type Choice, Choices } from '../../kit/Choices';
import type { ChooserProps } from '../../kit/game-view';
import { Icon } from '../../kit/Icon';
import { Meter } from '../../kit/Stats';
import { colorOf, useLook } from '../blocks/drawing/looks';
import { ShapePicture } from '../blocks/panels/ShapePicture';
import { BoardPicture } from './BoardPicture';
import { twistsOf } from './twists';
import './chooser.css';

const MAX_SHAPES_SHOWN = 10;
const MAX_TWISTS_SHOWN = 3;

function Shapes({ game, shapes: drawn }: CustomSetup): JSX.Element {
  const shapes = numbered(drawn);
  const { palette } = useLook();
  const used = new Set(game.levels.flatMap((level) => numbersOf(level.queue ?? level.shapes, shapes)));
  // The drawn ones are what sets a game apart, so they come first.
  const shown = [...used].sort((one, other) => other - one).slice(0, MAX_SHAPES_SHOWN);
  return (
    <span
      class="custom-tetris-shapes"
      role="img"
      aria-label={plural(used.size, '{count} shape', '{count} shapes')}
    >
      {shown.map((number) => {
        const shape = itemAt(shapes, number);
        return <ShapePicture key={number} rows={shape.rows} color={colorOf(shape, number, palette)} />;
      })}
      {used.size > shown.length && `+${used.size - shown.length}`}
    </span>
  );
}

/** A game or a puzzle, in a picture and a few facts. */
function Card({ mode, source }: { mode: ModeChoice<CustomSetup>; source?: string }): JSX.Element {
  const { game } = mode.setup;
  const twists = twistsOf(mode.setup).slice(0, MAX_TWISTS_SHOWN);
  return (
    <>
      <BoardPicture rows={game.rows} columns={game.columns} level={itemAt(game.levels, 0)} />
      <span class="custom-tetris-facts">
        <span class="custom-tetris-heading">
          <b>{mode.title}</b>
          <span>
            {[
              mode.suspended && t('Paused'),
              mode.best && t('Best {best}', { best: mode.best }),
              mode.solved && `✓ ${t('Solved')}`,
            ]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </span>
        {twists.length > 0 && <span>{twists.join(' · ')}</span>}
        <span class="muted">{[mode.summary, source].filter(Boolean).join(' · ')}</span>
        <Shapes {...mode.setup} />
      </span>
    </>
  );
}

type Puzzle = ModeChoice<CustomSetup>;

function choicesIn(chapter: string, puzzles: readonly Puzzle[]): Choice[] {
  const solved = puzzles.filter((puzzle) => puzzle.solved).length;
  const heading = (
    <div class="custom-tetris-chapter">
      <b>{chapter}</b>
      <Meter share={solved / puzzles.length} />
      <span class="muted">{t('{place} of {count}', { place: solved, count: puzzles.length })}</span>
    </div>
  );
  return puzzles.map(({ id, title, setup: { game }, solved, suspended }, index) => ({
    id,
    label: [
      title,
      chapter,
      solved && (solved === 'helped' ? t('solved with help') : t('solved')),
      suspended && t('paused'),
    ]
      .filter(Boolean)
      .join(', '),
    heading: index === 0 && heading,
    content: (
      <>
        <BoardPicture rows={game.rows} columns={game.columns} level={itemAt(game.levels, 0)} />
        {(suspended || solved) && <Icon name={suspended ? 'pause' : solved === 'helped' ? 'hint' : 'pass'} />}
      </>
    ),
  }));
}

interface PuzzlesProps extends Omit<ChooserProps<CustomSetup>, 'packs'> {
  /** The pack that each is from, unless it is built in. */
  readonly sources: ReadonlyMap<string, string>;
}

/** The chosen puzzle, which is at first the next to solve, and then each chapter as a row of boards. */
function Puzzles({ modes, sources, chosen, choose, play }: PuzzlesProps): JSX.Element {
  const items = useMemo(() => {
    const chapterOf = ({ id, setup }: Puzzle): string =>
      [translatePackText(setup.game.chapter ?? ''), sources.get(id)].filter(Boolean).join(' · ');
    return [...groupBy(modes, chapterOf)].flatMap(([chapter, puzzles]) => choicesIn(chapter, puzzles));
  }, [modes, sources]);
  return (
    <>
      <div class="card custom-tetris-chosen">
        <Card mode={chosen} />
      </div>
      <Choices
        class="custom-tetris-puzzles"
        label={t('Puzzle')}
        items={items}
        chosen={chosen.id}
        choose={choose}
        accept={play}
      />
    </>
  );
}

function sourceOf({ name, source }: LibraryPack): string {
  return source === 'built-in' ? '' : `${name} (${SOURCE_LABELS[source]})`;
}

export function Chooser({ modes, packs, chosen, choose, play }: ChooserProps<CustomSetup>): JSX.Element {
  const isAtPuzzles = chosen.level !== undefined;
  const { games, puzzles, sources, cards } = useMemo(() => {
    const sources = new Map(packs.flatMap((pack) => pack.playables.map(({ id }) => [id, sourceOf(pack)])));
    const games = modes.filter(({ level }) => !level);
    const cards = games.map((mode) => ({
      id: mode.id,
      content: <Card mode={mode} source={sources.get(mode.id)} />,
    }));
    return { games, puzzles: modes.filter(({ level }) => level), sources, cards };
  }, [modes, packs]);
  const tabs = [
    { id: 'games', content: t('Games') },
    {
      id: 'puzzles',
      content: `${t('Puzzles')} ${puzzles.filter(({ solved }) => solved).length}/${puzzles.length}`,
    },
  ];
  const open = (tab: string): void =>
    choose(chosenMode(tab === 'games' ? games : puzzles, undefined, undefined).id);
  return (
    <>
      <Choices
        class="tabs"
        label={t('Type')}
        tabsOf="custom-tetris-list"
        items={tabs}
        chosen={isAtPuzzles ? 'puzzles' : 'games'}
        choose={open}
      />
      <div id="custom-tetris-list" role="tabpanel" aria-label={isAtPuzzles ? t('Puzzles') : t('Games')}>
        {isAtPuzzles ? (
          <Puzzles modes={puzzles} sources={sources} chosen={chosen} choose={choose} play={play} />
        ) : (
          <Choices
            class="custom-tetris-games"
            label={t('Game')}
            items={cards}
            chosen={chosen.id}
            choose={choose}
            accept={play}
          />
        )}
      </div>
    </>
  );
}
