import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatResult } from '../../../src/contract/result';
import { nameOnRun, needsName, playerOf } from '../../../src/menus/listing';
import { t } from '../../../src/primitives/words';
import { focusWithin } from '../../kit/focus';
import { StatList } from '../../kit/Stats';
import { useElapsed } from '../../kit/timing';
import { Box } from '../parts/Containers';
import { Splits } from '../parts/Pace';
import { ResultName } from '../parts/ResultName';
import { useShell } from '../state/hooks';
import { Actions } from './Actions';
import { Share } from './Share';
import { Average, type Ended, Standing, useStanding } from './Standing';
import './ending.css';

/** Shows the name on the run. It starts as a text field for a player who has never been asked for one. */
function NameLine({ id }: { readonly id: string }): JSX.Element {
  const listing = useShell().host.listing.value;
  const [isKnown] = useState(playerOf(listing).isKnown);
  return (
    <div class="ending-name">
      <span class="muted">{t('Name')}</span>
      <ResultName
        entry={{ id, name: nameOnRun(listing, id) }}
        isOwn
        asks={!isKnown}
        onDone={() => focusWithin(document.querySelector('.ending .actions'))}
      />
    </div>
  );
}

/** The buttons wait at most this long for the result to be written, since a busy machine may be slow. */
const SCORE_TIMEOUT_MS = 3000;
const STATS_SHOWN = 3;

export function EndingBox({ run, outcome }: Ended): JSX.Element {
  const { host } = useShell();
  const { id, plan, seed } = run.header;
  const { result, stats, splits } = outcome;
  const isScored = run.isScored.value;
  const isSettled = useElapsed(SCORE_TIMEOUT_MS, !isScored) || isScored;
  const [asksName] = useState(needsName(host.listing.value, plan, outcome));
  const [sharePresses, setSharePresses] = useState(0);
  const isSharing = sharePresses > 0;
  const best = useStanding({ run, outcome })?.best;

  const marked = host.scores.value.progress[plan.game]?.solved[plan.mode];
  // Only the host knows whether the solution was shown, so an "unaided" message waits until the run is scored.
  const isUnaided = outcome.solved === 'unaided';
  const wasHelped = isUnaided && marked === 'helped';
  const isSpoiled = plan.sawSolution && outcome.won;
  const verdict = wasHelped
    ? t('You viewed the solution, so this is marked as solved with help.')
    : isSpoiled
      ? t('You viewed the solution, so this result doesn’t count.')
      : outcome.detail;
  const detail = isSettled || !isUnaided ? verdict : undefined;

  useLayoutEffect(() => {
    // A paused exercise can be resumed on a page that has no packs.
    if (plan.lessonOf) void host.needPacks('stored');
  }, [host, plan]);

  const isRecorded = seed !== undefined && !plan.trial;
  const [hasReplay, setHasReplay] = useState(isRecorded);
  useLayoutEffect(() => {
    if (isScored && isRecorded)
      void host.requests.ask('hasReplay', { id }).then((has) => setHasReplay(has ?? true));
  }, [host, id, isScored, isRecorded]);

  const share = isRecorded && !plan.sawSolution ? () => setSharePresses(sharePresses + 1) : undefined;
  useLayoutEffect(() => {
    // The name is in the link, so an empty field asks for it, and leaving a filled one saves it.
    const field = isSharing ? document.querySelector<HTMLInputElement>('.ending input.name') : null;
    if (field?.value) field.blur();
    else field?.focus();
  }, [isSharing]);

  return (
    <Box
      class={['ending', outcome.won && 'won', result && 'with-result'].filter(Boolean).join(' ')}
      title={isSpoiled ? t('Solved') : outcome.headline}
      // The name field does not wait for the input guard, since a name may contain the game's keys.
      ready={isSettled && (asksName || !run.guard.isUp.value)}
      buttons={<Actions run={run} outcome={outcome} hasReplay={hasReplay} share={share} />}
    >
      <div class="ending-verdict">
        {result && (
          <p class="ending-result">{formatResult(result, run.view.descriptor.rankingOf(plan.setup))}</p>
        )}
        {detail && <p class="muted">{detail}</p>}
        {!isSpoiled && <Standing run={run} outcome={outcome} />}
        {isScored && !isSpoiled && <Average run={run} outcome={outcome} />}
      </div>
      <div class="ending-more">
        {!isSharing && stats && <StatList stats={stats.slice(0, STATS_SHOWN)} />}
        {!isSharing && isScored && splits && splits.length > 1 && (
          <Splits splits={splits} against={best?.id} />
        )}
        {isScored && (asksName || isSharing) && <NameLine id={id} />}
        {isSharing && isSettled && (
          <Share run={run} outcome={outcome} hasReplay={hasReplay} presses={sharePresses} />
        )}
      </div>
    </Box>
  );
}
