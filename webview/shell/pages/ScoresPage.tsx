import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { itemAt } from '../../../src/primitives/lists';
import { lastGame, tablesOf } from '../../../src/records/listing';
import { Choices } from '../../kit/Choices';
import { useShell } from '../state/context';
import { PageFrame } from './PageFrame';
import { ScoreTable } from './ScoreTable';

interface ScoresPageProps {
  readonly game?: string;
  readonly table?: string;
  /** The result to point out. */
  readonly entry?: string;
}

export function ScoresPage(opened: ScoresPageProps): JSX.Element {
  const { host, navigation } = useShell();
  const [game, chooseGame] = useState(opened.game ?? lastGame(host.scores.value));
  const [key, chooseTable] = useState(opened.table);
  const { descriptor } =
    navigation.games.find((view) => view.descriptor.id === game) ?? itemAt(navigation.games, 0);
  const listing = host.listing.value;
  const tables = useMemo(() => tablesOf(descriptor, listing), [descriptor, listing]);
  useEffect(() => void host.needPacks('all'), [host]);
  const table =
    tables.find((listed) => listed.key === key) ??
    tables.find(({ mode }) => mode && mode.id === host.scores.value.lastPlayed[descriptor.id]?.mode) ??
    tables.find(({ entries }) => entries.length > 0) ??
    tables[0];

  return (
    <PageFrame title="Best Scores">
      <Choices
        class="tabs"
        label="Game"
        tabsOf="game-scores"
        items={navigation.games.map(({ descriptor: { id, title } }) => ({ id, content: title }))}
        chosen={descriptor.id}
        choose={chooseGame}
      />
      <div id="game-scores" role="tabpanel" aria-label={descriptor.title}>
        <Choices
          class="tabs minor"
          label="Table"
          tabsOf="score-table"
          items={tables.map(({ key: id, title }) => ({ id, content: title }))}
          chosen={table?.key}
          choose={chooseTable}
        />
        <div id="score-table" role="tabpanel" aria-label={table?.title}>
          {table && <ScoreTable table={table} highlighted={opened.entry} />}
        </div>
      </div>
      <button class="quiet muted" onClick={() => host.post({ type: 'command', name: 'resetScores' })}>
        Reset Scores…
      </button>
    </PageFrame>
  );
}
