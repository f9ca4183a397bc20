import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatResult, mainMeasure } from '../../../src/contract/result';
import { TICKS_PER_SECOND } from '../../../src/contract/time';
import { grouped } from '../../../src/primitives/text';
import { headwayAt, leadOver, NO_HEADWAY } from '../../../src/runs/pace';
import type { LiveRun } from '../run/live-run';
import { useShell } from '../state/context';

/** A quiet word on how the run stands: against a rival's result, and against the replay of a rival or of the player's best. */
export function Pace({ run }: { readonly run: LiveRun }): JSX.Element | null {
  const { host } = useShell();
  const { descriptor, game } = run.view;
  const { table, rival, setup } = run.header.plan;
  const ranking = descriptor.rankingOf(setup);
  const isRace = mainMeasure(ranking).of === 'ticks';
  const [lead, setLead] = useState<number>();

  useEffect(() => {
    const best = table === undefined ? undefined : host.scores.peek().tables[table]?.entries[0];
    const id = rival ? rival.replay : best?.rules === run.header.plan.rules ? best?.id : undefined;
    let stop: (() => void) | undefined;
    let isShown = true;
    if (id !== undefined)
      void host.watch(id).then((found) => {
        if (!isShown || 'refusal' in found) return;
        let headway = NO_HEADWAY;
        stop = run.state.subscribe((state) => {
          const before = headway;
          headway = headwayAt(before, run.ticks, game.progress(state));
          if (headway !== before) setLead(leadOver(found.curve, headway, isRace));
        });
      });
    return () => {
      isShown = false;
      stop?.();
    };
  }, [host, run, game, table, rival, isRace]);

  const target = rival?.result && `Beat ${formatResult(rival.result, ranking)}`;
  if (run.phase.value === 'over' || (lead === undefined && !target)) return null;
  const [size, side] = [Math.abs(lead ?? 0), (lead ?? 0) < 0 ? 'behind' : 'ahead of'];
  const amount = isRace ? `${(size / TICKS_PER_SECOND).toFixed(1)} s` : grouped(size);
  const meaning = `${amount} ${side} ${rival?.name ?? 'your best'}`;
  return (
    <span class="pace">
      {target}{' '}
      {lead !== undefined && (
        <span class={side} role="img" aria-label={meaning} title={meaning}>
          <i>{lead < 0 ? '▼' : '▲'}</i> {amount}
        </span>
      )}
    </span>
  );
}
