import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Finding } from '../../../src/contract/coach';
import type { Outcome } from '../../../src/contract/game';
import { formatResult } from '../../../src/contract/result';
import { bidiIsolate, commaList, t } from '../../../src/primitives/words';
import type { Gives, Watching as Answer } from '../../../src/protocol/to-host';
import { isDealtBySeed } from '../../../src/runs/deal';
import { practicePlan } from '../../../src/runs/plan';
import { codeOf } from '../../../src/sharing/codes';
import { recordingIn, type Replay } from '../../../src/sharing/replay-file';
import type { GameView } from '../../kit/game-view';
import { browserTiming, inSlices, useTask } from '../../kit/timing';
import { PageFrame } from '../parts/Containers';
import { playSavedPuzzle } from '../state/coaching';
import { useShell } from '../state/hooks';
import type { Page } from '../state/screens';
import { Player, useReplayRun } from './Player';
import { ReviewPanel, useReviewing } from './ReviewPanel';

type Opened = Extract<Page, { name: 'replay' }>;
type Found = { readonly replay: Replay; readonly view: GameView };

/** Lists all of a run's stats, since the ending screen has room for only three. */
function summaryOf({ stats = [], footnote }: Partial<Outcome> = {}): string {
  return [...stats.map(([label, value]) => `${label}\u00a0${value}`), footnote].filter(Boolean).join(' · ');
}

export function ReplayPage({ opened }: { readonly opened: Opened }): JSX.Element | null {
  const shell = useShell();
  const { host, navigation } = shell;
  const [loaded, setLoaded] = useState<Found | Extract<Answer, { refusal: string }>>();
  useEffect(() => {
    void host
      .watch(opened.id)
      .then((found) =>
        setLoaded('refusal' in found ? found : { ...found, view: navigation.viewOf(found.replay.game) }),
      );
  }, [host, navigation, opened.id]);

  if (!loaded) return null;
  const daily = 'daily' in loaded ? loaded.daily : undefined;
  return 'refusal' in loaded ? (
    <PageFrame title={daily === undefined ? t('No Replay') : t('Play It First')} forReading>
      <p role="alert" class="refusals">
        {loaded.refusal}
      </p>
      {daily !== undefined && (
        <button class="primary" onClick={() => shell.go({ place: 'daily', game: daily })}>
          {t('Daily Challenge')}
        </button>
      )}
    </PageFrame>
  ) : (
    <Watching opened={opened} {...loaded} />
  );
}

function Watching({ opened, replay, view }: Found & { readonly opened: Opened }): JSX.Element {
  const shell = useShell();
  const { id, reviews } = opened;
  const { descriptor, game, coach } = view;
  const { player, result } = replay;
  const recording = useMemo(() => recordingIn(replay), [replay]);
  const { setup, seed } = recording;
  const run = useReplayRun(view, recording, opened);
  const reviewing = useReviewing(run, opened);
  const blindSpot = useMemo(() => coach.blindSpot?.(game.start(setup, seed)), [coach, game, setup, seed]);
  const isOtherDeal = useTask(useMemo(() => isDealtBySeed(game, recording), [game, recording])) === false;
  const isOver = useComputed(() => game.outcome(run.state.value) !== undefined).value;
  const shown = run.shown.value;
  const [puzzles, setPuzzles] = useState<ReadonlyMap<Finding, Gives<'keepPuzzle'> | undefined>>(new Map());
  const puzzle = shown && puzzles.get(shown);
  const puzzleTask = shown?.state !== undefined && coach.puzzleFrom?.(shown.state);

  async function race(): Promise<void> {
    if (descriptor.usesPacks) await shell.host.needPacks('all');
    shell.go({
      place: 'challenge',
      ...codeOf(descriptor, replay, shell.host.packs.value),
      rival: { name: player, result, replay: id },
    });
  }

  function review(): void {
    run.pause();
    run.scan(coach);
    shell.navigation.openPage({ ...opened, reviews: true, frame: undefined, finding: undefined });
  }

  function playFromHere(): void {
    const from = { replay: id, reviews, ...run.here };
    if (!isOver) shell.launcher.startRun(view, practicePlan(descriptor.id, setup, from));
  }

  function saveOrPlayPuzzle(): void {
    if (puzzle?.saved) {
      void playSavedPuzzle(shell, puzzle.saved);
      return;
    }
    if (!puzzleTask || puzzle) return;
    const setPuzzle = (answer?: Gives<'keepPuzzle'>): void =>
      setPuzzles((all) => new Map(all).set(shown, answer));
    setPuzzle({ words: t('Saving…') });
    inSlices(puzzleTask, browserTiming, (part) => {
      if (part) void shell.host.requests.ask('keepPuzzle', part).then(setPuzzle);
      else setPuzzle({ words: t('Can’t make a puzzle here because no line can be cleared.') });
    });
  }

  const head = (
    <>
      <h1>
        {commaList([
          descriptor.titleOf(replay.setup),
          ...(result ? [formatResult(result, descriptor.rankingOf(setup))] : []),
        ])}
        {player && <span class="muted"> {t('by {player}', { player: bidiIsolate(player) })}</span>}
      </h1>
      <p class="replay-stats" role="status">
        {puzzle?.words ?? summaryOf(run.outcome.value)}
      </p>
    </>
  );
  return (
    <Player
      {...{ view, run, head }}
      panel={reviews && <ReviewPanel {...reviewing} run={run} blindSpot={blindSpot} />}
      marked={reviewing.review[reviewing.kind]}
    >
      {!reviews && <button onClick={review}>{t('Review')}</button>}
      <button class={reviews ? 'primary' : undefined} aria-disabled={isOver} onClick={playFromHere}>
        {t('Practice Here')}
      </button>
      {puzzleTask && (
        <button onClick={saveOrPlayPuzzle}>{puzzle?.saved ? t('Play Puzzle') : t('Save as Puzzle')}</button>
      )}
      {!isOtherDeal && <button onClick={() => void race()}>{t('Race')}</button>}
      <button onClick={() => shell.host.post({ type: 'saveReplay', id })}>{t('Save…')}</button>
    </Player>
  );
}
