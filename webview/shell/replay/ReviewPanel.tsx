import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Finding, type Review, reviewOf } from '../../../src/contract/coach';
import { t } from '../../../src/primitives/words';
import { Choices } from '../../kit/Choices';
import { useAutofocus } from '../../kit/focus';
import { Icon } from '../../kit/Icon';
import { belongsToEditor, consume } from '../../kit/keyboard';
import { useElapsed } from '../../kit/timing';
import type { ReplayRun } from '../run/replay-run';
import type { Page } from '../state/screens';

export interface Reviewing {
  readonly review: Review;
  /** The list that is being stepped through. */
  readonly kind: keyof Review;
  readonly choose: (kind: keyof Review) => void;
}

/** If a review takes longer than this, it shows the first mistake found so far. */
const FIRST_FINDING_DELAY_MS = 1000;

/**
 * Goes to the first mistake when a replay turns into a review, or back to the finding that the player left to
 * practice. A page that opens as a review just plays the run.
 */
export function useReviewing(
  run: ReplayRun,
  { reviews = false, frame, finding }: Extract<Page, { name: 'replay' }>,
): Reviewing {
  const [chosen, choose] = useState<keyof Review>();
  const [opening, open] = useState<Finding>();
  const [wasReplay] = useState(!reviews);
  const findings = run.findings.value;
  const isDone = !run.isScanning.value;
  const review = reviewOf(findings, opening);
  const isDue = useElapsed(FIRST_FINDING_DELAY_MS, wasReplay && reviews && !isDone) || isDone;
  const hasOnlySlips = isDone && review.mistakes.length === 0 && review.slips.length > 0;
  const kind = chosen ?? (hasOnlySlips || (opening && opening.cost === undefined) ? 'slips' : 'mistakes');
  const first =
    frame === undefined ? wasReplay && isDue && review[kind][0] : finding !== undefined && findings[finding];
  useLayoutEffect(() => {
    if (!first || opening) return;
    open(first);
    run.goTo(first);
  }, [run, first, opening]);
  return {
    review,
    kind,
    choose(other) {
      choose(other);
      if (review[other][0]) run.goTo(review[other][0]);
    },
  };
}

interface Props extends Reviewing {
  readonly run: ReplayRun;
  readonly blindSpot?: string;
}

export function ReviewPanel({ run, review, kind, choose, blindSpot }: Props): JSX.Element {
  const findings = review[kind];
  const shown = run.shown.value;
  const at = shown ? findings.indexOf(shown) : -1;

  function step(by: 1 | -1): void {
    const frame = run.frame.peek();
    const nearest = (): Finding | undefined =>
      by > 0
        ? findings.find((found) => found.frame > frame)
        : findings.findLast((found) => found.frame < frame);
    const next = (at >= 0 ? findings[at + by] : nearest()) ?? findings.at(by > 0 ? 0 : -1);
    if (next) run.goTo(next);
  }

  // The arrows step wherever the focus is, unless it is on something that has a use for them.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const by = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key];
      if (!by || belongsToEditor(event) || event.target instanceof HTMLSelectElement) return;
      consume(event);
      step(by);
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });

  function words(): readonly [title: string, detail?: string] {
    if (shown) return [shown.title, shown.detail];
    if (run.isScanning.value) return [t('Finding key moments…')];
    if (findings.length > 0) return [t('Jump to a marked moment to review it.')];
    return blindSpot ? [t('No mistakes found'), blindSpot] : [t('A clean run'), t('No mistakes found.')];
  }

  const [title, detail] = words();
  const tabs = [
    { id: 'mistakes', content: t('Mistakes ({count})', { count: review.mistakes.length }) },
    { id: 'slips', content: t('Finesse ({count})', { count: review.slips.length }) },
  ];
  const isIdle = findings.length === 0;
  return (
    <section class="card review" aria-label={t('Review')} aria-busy={run.isScanning.value}>
      <div class="review-moment" id="review-moment" ref={useAutofocus<HTMLDivElement>()}>
        <button
          class="icon"
          aria-label={t('Previous moment')}
          aria-disabled={isIdle}
          onClick={() => step(-1)}
        >
          <Icon name="previous" />
        </button>
        <div role="status">
          <strong>{title}</strong>
          <span class="muted">{detail}</span>
        </div>
        <button
          class="icon"
          data-autofocus
          aria-label={t('Next moment')}
          aria-disabled={isIdle}
          onClick={() => step(1)}
        >
          <Icon name="next" />
        </button>
      </div>
      <div class="review-lists">
        {review.slips.length > 0 && (
          <Choices
            class="tabs minor"
            label={t('Moments')}
            tabsOf="review-moment"
            items={tabs}
            chosen={kind}
            choose={(id) => choose(id === 'slips' ? id : 'mistakes')}
          />
        )}
        <span class="muted">
          {at >= 0 && t('{place} of {count}', { place: at + 1, count: findings.length })}
        </span>
      </div>
    </section>
  );
}
