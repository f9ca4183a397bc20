import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Descriptor } from '../../../src/contract/descriptor';
import { itemAt } from '../../../src/primitives/lists';
import { t } from '../../../src/primitives/words';
import { lastGame } from '../../../src/records/scores';
import { Choices } from '../../kit/Choices';
import { PageFrame } from '../parts/Containers';
import { useShell } from '../state/hooks';
import type { Page } from '../state/screens';
import './history.css';

export type ResultsPage = Extract<Page, { name: 'scores' | 'history' | 'team' }>;

const TITLES = { scores: t('Best Scores'), history: t('History'), team: t('Team Scores') } as const;

/** With more leaderboards than this, a dropdown replaces the tabs. */
const MAX_TABS = 4;

interface Props<Table> {
  readonly opened: ResultsPage;
  /** A game's tables. */
  readonly tablesFor: (descriptor: Descriptor) => readonly Table[];
  /** The games that have anything to show. The page opens on one of them. */
  readonly gamesWithResults: readonly string[];
  /** Picks the leaderboard to show first, unless another was requested. */
  readonly isFirst?: (table: Table, game: string) => unknown;
  /** `watch` opens a replay, from which Back leads here again. */
  readonly draw: (table: Table, watch: (id: string) => void, descriptor: Descriptor) => ComponentChildren;
  /** The message for a game that has no leaderboard. Undefined while the data is loading. */
  readonly empty?: (title: string) => string;
  readonly withEmpty?: ComponentChildren;
  readonly above?: ComponentChildren;
  readonly below?: ComponentChildren;
  /** Hides the game tabs, when no game has anything to show. */
  readonly hidesGames?: boolean;
}

/** What the pages of scores, history and team share: the way between them, and a tab for each game and table. */
export function Tables<Table extends { readonly key: string; readonly title: string }>({
  opened,
  tablesFor,
  gamesWithResults,
  isFirst,
  draw,
  empty,
  withEmpty,
  above,
  below,
  hidesGames,
}: Props<Table>): JSX.Element {
  const { host, navigation } = useShell();
  const [picked, chooseGame] = useState<string>();
  const wanted = opened.game ?? lastGame(host.scores.value);
  const game =
    picked ??
    (gamesWithResults.some((id) => id === wanted) || opened.table ? wanted : (gamesWithResults[0] ?? wanted));
  const [key, chooseTable] = useState(opened.table);
  const { descriptor } =
    navigation.games.find((view) => view.descriptor.id === game) ?? itemAt(navigation.games, 0);
  const tables = useMemo(() => tablesFor(descriptor), [tablesFor, descriptor]);
  const table =
    tables.find((listed) => listed.key === key) ??
    tables.find((listed) => isFirst?.(listed, descriptor.id)) ??
    tables[0];
  const watch = (id: string): void =>
    navigation.openPage({ name: 'replay', id, from: { ...opened, game: descriptor.id, table: table?.key } });
  useEffect(() => {
    if (!hidesGames) void host.needPacks('all');
  }, [host, hidesGames]);

  const pages = ['scores', 'history', 'team'] as const;
  const heading = (
    <nav class="other-pages" aria-label={t('Pages')}>
      {pages.map((name) =>
        name === opened.name ? (
          <h1 key={name}>{TITLES[name]}</h1>
        ) : (
          <button
            key={name}
            class="quiet muted"
            onClick={() => navigation.openPage({ name, game: descriptor.id })}
          >
            {TITLES[name]}
          </button>
        ),
      )}
    </nav>
  );
  const games = navigation.games.map(({ Tile, descriptor: { id, title } }) => ({
    id,
    content: (
      <>
        <span class="tile" aria-hidden="true" title={title}>
          <Tile />
        </span>
        <span>{title}</span>
      </>
    ),
  }));

  return (
    <PageFrame title={TITLES[opened.name]} heading={heading} forReading>
      {above}
      {!hidesGames && (
        <>
          <Choices
            class="tabs games"
            label={t('Game')}
            tabsOf="game-scores"
            items={games}
            chosen={descriptor.id}
            choose={chooseGame}
          />
          <div id="game-scores" role="tabpanel" aria-label={descriptor.title}>
            {table && <TableChoice tables={tables} chosen={table.key} choose={chooseTable} />}
            <div id="score-table" role="tabpanel" aria-label={table?.title ?? descriptor.title}>
              {table
                ? draw(table, watch, descriptor)
                : empty && (
                    <div class="history">
                      <Empty game={descriptor.id} words={empty(descriptor.title)} />
                      {withEmpty}
                    </div>
                  )}
            </div>
          </div>
        </>
      )}
      {below}
    </PageFrame>
  );
}

interface ChoiceProps {
  readonly tables: readonly { readonly key: string; readonly title: string }[];
  readonly chosen: string;
  readonly choose: (key: string) => void;
}

function TableChoice({ tables, chosen, choose }: ChoiceProps): JSX.Element {
  if (tables.length <= MAX_TABS) {
    const items = tables.map(({ key: id, title }) => ({ id, content: title }));
    return (
      <Choices
        class="tabs minor"
        label={t('Leaderboard')}
        tabsOf="score-table"
        items={items}
        chosen={chosen}
        choose={choose}
      />
    );
  }
  return (
    <select
      aria-label={t('Leaderboard')}
      value={chosen}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      {tables.map(({ key, title }) => (
        <option key={key} value={key}>
          {title}
        </option>
      ))}
    </select>
  );
}

function Empty({ game, words }: { readonly game: string; readonly words: string }): JSX.Element {
  const shell = useShell();
  const { Tile, descriptor } = shell.navigation.viewOf(game);
  return (
    <div class="card empty">
      <span class="tile" aria-hidden="true">
        <Tile />
      </span>
      <p>{words}</p>
      <button class="primary" onClick={() => shell.go({ place: 'game', game })}>
        {t('Play {title}', { title: descriptor.title })}
      </button>
    </div>
  );
}
