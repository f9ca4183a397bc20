import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Descriptor } from '../../../src/contract/descriptor';
import { tablesOf } from '../../../src/menus/listing';
import { allOf, counted } from '../../../src/primitives/text';
import type { Unsynced } from '../../../src/records/synced';
import { splitTableKey } from '../../../src/runs/plan';
import { useShell } from '../state/context';
import { ScoreTable } from './ScoreTable';
import { type Opened, Tables, useTopic } from './Tables';

export function ScoresPage(opened: Opened): JSX.Element {
  const { host } = useShell();
  const listing = host.listing.value;
  const { watchable = [], unsynced } = useTopic('history') ?? {};
  const tablesFor = useCallback(
    (descriptor: Descriptor) => {
      const tables = tablesOf(descriptor, listing);
      const played = listing.scores.lastPlayed[descriptor.id]?.mode;
      const first =
        tables.find(({ mode, entries }) => mode && mode.id === played && entries.length > 0) ??
        tables.find(({ entries }) => entries.length > 0);
      return tables.map((table) => ({ ...table, levelName: descriptor.levelName, isFirst: table === first }));
    },
    [listing],
  );

  return (
    <Tables
      opened={opened}
      tablesFor={tablesFor}
      filled={Object.keys(listing.scores.tables).map((key) => splitTableKey(key).game)}
      isFirst={({ isFirst }) => isFirst}
      draw={(table, watch) =>
        table && (
          <ScoreTable
            table={table}
            levelName={table.levelName}
            highlighted={opened.entry}
            watchable={watchable}
            watch={watch}
          />
        )
      }
      below={
        <>
          {unsynced && <UnsyncedNote {...unsynced} />}
          <button class="quiet muted" onClick={() => host.post({ type: 'command', name: 'resetScores' })}>
            Reset Scores…
          </button>
        </>
      }
    />
  );
}

function UnsyncedNote({ bests, rows, levels }: Unsynced): JSX.Element | null {
  const counts = { 'best result': bests, 'solved level': levels, 'lower result': rows };
  const left = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  if (left.length === 0) return null;
  return (
    <p class="hints">
      {bests + levels === 0 && 'Every best result reaches your other machines. '}
      Settings Sync has no room for {allOf(left)}. A backup carries them all.
    </p>
  );
}
