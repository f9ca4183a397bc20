import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Outcome } from '../../../src/contract/game';
import { formatResult, formatLead, mainMeasure } from '../../../src/contract/result';
import { TICKS_PER_SECOND } from '../../../src/contract/time';
import { formatDecimal, formatInteger, t } from '../../../src/primitives/words';
import {
  type ProgressCurve,
  needsRedraw,
  leadOver,
  START_POINT,
  tickOfReaching,
} from '../../../src/runs/pace';
import { nameOfRival } from '../../../src/runs/plan';
import type { LiveRun } from '../run/live-run';
import { useShell } from '../state/hooks';
import './pace.css';

/** Loads a run's progress curve from its replay. */
function useCurve(id: string | undefined): ProgressCurve | undefined {
  const { host } = useShell();
  const [curve, setCurve] = useState<ProgressCurve>();
  useEffect(() => {
    let isShown = true;
    if (id !== undefined) {
      void host.watch(id).then((found) => {
        if (isShown && 'curve' in found) setCurve(found.curve);
      });
    }
    return () => {
      isShown = false;
    };
  }, [host, id]);
  return curve;
}

const inSeconds = (ticks: number): string => formatDecimal(ticks / TICKS_PER_SECOND, 1);

/** Shows when a run reached each milestone, and how far ahead of or behind the run `against` that is. */
export function Splits({
  splits,
  against,
}: Pick<Outcome, 'splits'> & { readonly against?: string }): JSX.Element {
  const curve = useCurve(against);
  return (
    <dl class="splits" aria-label={t('Splits')}>
      {splits?.map(([ticks, mark]) => {
        const other = curve && tickOfReaching(curve, mark);
        return (
          <div key={mark}>
            <dt>{mark}</dt>
            <dd>{t('{seconds} s', { seconds: inSeconds(ticks) })}</dd>
            {other !== undefined && (
              <dd class={ticks > other ? 'behind' : 'ahead'}>
                {ticks > other ? '+' : '−'}
                {inSeconds(Math.abs(ticks - other))}
              </dd>
            )}
          </div>
        );
      })}
    </dl>
  );
}

/** Shows a rival's result to beat, and the run's lead over the replay of that rival or of the player's best. */
export function Pace({ run }: { readonly run: LiveRun }): JSX.Element | null {
  const { host } = useShell();
  const { descriptor } = run.view;
  const { table, rival, setup } = run.header.plan;
  const ranking = descriptor.rankingOf(setup);
  const isRace = mainMeasure(ranking).of === 'ticks';
  const [lead, setLead] = useState<number>();
  const best = table === undefined ? undefined : host.scores.peek().tables[table]?.entries[0];
  const bestCurve = useCurve(!rival && best?.rules === run.header.plan.rules ? best?.id : undefined);
  const curve = run.rival.curve.value ?? bestCurve;

  useEffect(() => {
    let shown = START_POINT;
    return (
      curve &&
      run.state.subscribe(() => {
        if (!needsRedraw(shown, run.pacePoint)) return;
        shown = run.pacePoint;
        setLead(leadOver(curve, shown, isRace));
      })
    );
  }, [run, curve, isRace]);

  const target = rival?.result && t('Beat {result}', { result: formatResult(rival.result, ranking) });
  if (run.phase.value === 'over' || (lead === undefined && !target)) return null;
  const size = Math.abs(lead ?? 0);
  const isAhead = (lead ?? 0) >= 0;
  const amount = isRace ? t('{seconds} s', { seconds: inSeconds(size) }) : formatInteger(size);
  const meaning = formatLead(rival ? nameOfRival(rival) : t('your best'), amount, isAhead);
  return (
    <span class="pace">
      <span class="pace-target">{target}</span>{' '}
      {lead !== undefined && (
        <span class={isAhead ? 'ahead' : 'behind'} role="img" aria-label={meaning} title={meaning}>
          <i>{lead < 0 ? '▼' : '▲'}</i> {amount}
        </span>
      )}
    </span>
  );
}
