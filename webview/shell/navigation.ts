import { batch, computed, signal } from '@preact/signals';
import { dayOf } from '../../src/primitives/dates';
import type { Destination, Notice } from '../../src/protocol/to-host';
import { challengePlan } from '../../src/runs/challenge';
import { sameSlot, type Plan, type Run } from '../../src/runs/plan';
import { packs, runs } from './host';
import { LiveRun } from './run/live-run';
import { viewOf } from './views';

export type Screen =
  | { readonly name: 'home' }
  | { readonly name: 'menu'; readonly game: string; readonly mode?: string }
  /** The start menu of one fixed thing: a challenge, or a trial from the pack editor. */
  | { readonly name: 'plan'; readonly plan: Plan }
  | { readonly name: 'run'; readonly run: LiveRun }
  | { readonly name: 'crash'; readonly cause: string; readonly runId?: string };

/** Covers the screen until the player goes back. */
export type Page =
  | { readonly name: 'rules'; readonly game: string }
  | { readonly name: 'options'; readonly game?: string }
  | { readonly name: 'scores'; readonly game?: string; readonly table?: string; readonly entry?: string };

export interface Question {
  readonly title: string;
  readonly detail: string;
  readonly yes: string;
  readonly onYes: () => void;
}

export const screen = signal<Screen>({ name: 'home' });
/** Counts the screens shown, so that showing the same one again starts it afresh. */
export const visit = signal(0);
export const page = signal<Page | undefined>(undefined);
export const question = signal<Question | undefined>(undefined);
export const notice = signal<Notice | undefined>(undefined);

export const liveRun = computed(() => (screen.value.name === 'run' ? screen.value.run : undefined));

/** Where a rebuilt page, or the other surface, should carry on. */
export const whereabouts = computed((): Destination => {
  const shown = screen.value;
  if (shown.name === 'menu') return { place: 'menu', game: shown.game, mode: shown.mode };
  if (shown.name === 'plan') return destinationOf(shown.plan, 'menu');
  if (shown.name === 'run') return destinationOf(shown.run.header.plan, 'game');
  return page.value?.name === 'scores' ? { place: 'scores', game: page.value.game } : { place: 'home' };
});

function destinationOf(plan: Plan, place: 'menu' | 'game'): Destination {
  const { game, mode, challenge } = plan;
  if (plan.trial) return { place: 'trial', plan, start: false };
  // A daily challenge keeps its date though the day has changed, so its run is found by mode.
  if (challenge && (place === 'menu' || liveRun.value?.phase.value === 'over')) {
    return { place: 'challenge', game, seed: challenge.seed };
  }
  return { place, game, mode };
}

export function show(next: Screen): void {
  batch(() => {
    liveRun.value?.pause();
    liveRun.value?.close();
    screen.value = next;
    visit.value++;
    page.value = question.value = notice.value = undefined;
  });
}

export function openPage(opened: Page): void {
  liveRun.value?.pause();
  page.value = opened;
}

export function suspendedRun(slot: Pick<Plan, 'game' | 'mode'>): Run | undefined {
  return runs.value.find(({ plan }) => sameSlot(plan, slot));
}

export function openRun(saved: Run): LiveRun {
  const run = LiveRun.restore(viewOf(saved.plan.game), saved);
  show({ name: 'run', run });
  return run;
}

/** A run that the new one replaces still scores. */
export function startRun(plan: Plan): void {
  const view = viewOf(plan.game);
  liveRun.value?.pause();
  const replaced = suspendedRun(plan);
  if (replaced) LiveRun.restore(view, replaced).abandon();
  const run = LiveRun.begin(view, plan);
  show({ name: 'run', run });
  run.play();
}

export function resumeRun(run: LiveRun): void {
  notice.value = undefined;
  run.resume();
}

/** Resumes the plan's suspended run, or starts one. */
export function playPlan(plan: Plan): void {
  const saved = suspendedRun(plan);
  if (saved) resumeRun(openRun(saved));
  else startRun(plan);
}

/** Back to the run's start menu. The run stays suspended. */
export function leaveRun(): void {
  if (!liveRun.value) return;
  const { header, ending } = liveRun.value;
  const { plan } = header;
  // After a solved level the menu moves on to the next by itself.
  const mode = ending?.outcome.solved ? undefined : plan.mode;
  show(plan.trial || plan.challenge ? { name: 'plan', plan } : { name: 'menu', game: plan.game, mode });
}

export function go(destination: Destination): void {
  liveRun.value?.pause();
  switch (destination.place) {
    case 'home':
      return show({ name: 'home' });
    case 'scores':
      question.value = undefined;
      return openPage({ name: 'scores', game: destination.game });
    case 'menu':
      return show({ name: 'menu', game: destination.game, mode: destination.mode });
    case 'game': {
      const { game, mode } = destination;
      const saved = runs.value.find(({ plan }) => plan.game === game && plan.mode === (mode ?? plan.mode));
      if (saved) openRun(saved);
      else show({ name: 'menu', game, mode });
      return;
    }
    case 'challenge': {
      const { descriptor } = viewOf(destination.game);
      const plan = challengePlan(descriptor, destination.seed, dayOf(new Date()), packs.value);
      return show({ name: 'plan', plan });
    }
    case 'trial':
      return destination.start ? startRun(destination.plan) : show({ name: 'plan', plan: destination.plan });
  }
}
